import { execFileSync } from 'node:child_process';

/** One of the system's builds of Chromium, or the browser that CHROMIUM names, kept off the network. */
export function launchOptions(program = 'chromium'): { executablePath: string; args: string[] } {
  return {
    executablePath: process.env.CHROMIUM ?? execFileSync('which', [program]).toString().trim(),
    args: ['--disable-background-networking', '--disable-component-update', '--disable-sync'],
  };
}

export const PAGE_OPTIONS = {
  viewport: { width: 1280, height: 720 },
  locale: 'en-US',
  // Or every new profile would start to copy the whole site, in the middle of what is being timed.
  serviceWorkers: 'block',
} as const;
