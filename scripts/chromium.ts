import { execFileSync } from 'node:child_process';

/** The system's Chromium, or the browser that CHROMIUM names, kept off the network. */
export const LAUNCH_OPTIONS = {
  executablePath: process.env.CHROMIUM ?? execFileSync('which', ['chromium']).toString().trim(),
  args: ['--disable-background-networking', '--disable-component-update', '--disable-sync'],
};
