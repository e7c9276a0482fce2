import { execFileSync } from 'node:child_process';

/** The system's Chromium, or the browser that CHROMIUM names, kept off the network. */
export const LAUNCH_OPTIONS = {
  executablePath: process.env.CHROMIUM ?? execFileSync('which', ['chromium']).toString().trim(),
  args: ['--disable-background-networking', '--disable-component-update', '--disable-sync'],
};

export const PAGE_OPTIONS = {
  viewport: { width: 1280, height: 720 },
  locale: 'en-US',
  // Or every new profile would start to copy the whole site, in the middle of what is being timed.
  serviceWorkers: 'block',
} as const;
