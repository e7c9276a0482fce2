import { defineConfig } from '@playwright/test';
import { launchOptions, PAGE_OPTIONS } from './scripts/chromium';

const PORT = Number(process.env.PORT ?? 4390);

// The tests drive the production build, as `carrylab serve` serves it.
export default defineConfig({
  testDir: 'tests/browser',
  globalSetup: './tests/support/scratch.ts',
  reporter: 'list',
  workers: 2,
  fullyParallel: true,
  timeout: 90_000,
  expect: { timeout: 20_000 },
  use: {
    baseURL: `http://127.0.0.1:${PORT}/`,
    ...PAGE_OPTIONS,
    // The same engine, without the windows that the whole browser makes for each test.
    launchOptions: launchOptions('chromium-headless-shell'),
  },
  webServer: { command: `node dist/cli/main.js serve --port ${PORT}`, port: PORT },
});
