import react from '@vitejs/plugin-react';
import type { Plugin, UserConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig } from 'vitest/config';
import { assembledImages } from './scripts/assembled-images.ts';
import { LongFirst } from './scripts/test-order.ts';
import { workerChunks } from './scripts/worker-chunks.ts';

/** A new version waits until it is asked for, so that an open page never mixes two. */
const OFFLINE = VitePWA({
  registerType: 'prompt',
  injectRegister: false,
  manifest: false,
  workbox: {
    globPatterns: ['**/*.{html,js,css,svg,woff2,S,inc,v,vh,json,h,ino,md,txt}'],
    clientsClaim: true,
    navigateFallback: null,
  },
});

/** Some services want the preview picture's whole address, which only the publisher knows. */
const PREVIEW: Plugin = {
  name: 'preview-address',
  transformIndexHtml: {
    order: 'pre',
    handler: (html) =>
      html.replace('%SITE_URL%', (process.env.SITE_URL ?? '.').replace(/\/?$/, '/')),
  },
};

const SITE: UserConfig = {
  plugins: [react(), PREVIEW, workerChunks(), assembledImages(), OFFLINE],
  build: {
    outDir: 'dist/site',
    cssCodeSplit: false,
    // avr8js does not declare that its timers and ports, which we never use, can be left out.
    rolldownOptions: { treeshake: { moduleSideEffects: [{ test: /avr8js/, sideEffects: false }] } },
    // Only the entry preloads: workers import on demand too, and have no document for the links.
    modulePreload: {
      resolveDependencies: (_, files, { hostId }) => (/(^|\/)index[.-]/.test(hostId) ? files : []),
    },
  },
};

/** Outside the page, what it fetches on demand is already there, and that needs no warning. */
const WHOLE_CATALOG = { checks: { ineffectiveDynamicImport: false } };

/** With its libraries inside, so that the package has nothing to install. */
const COMMAND: UserConfig = {
  ssr: { noExternal: true },
  build: {
    ssr: true,
    rolldownOptions: {
      input: ['src/cli/main.ts', 'src/cli/thread.ts'],
      ...WHOLE_CATALOG,
    },
    outDir: 'dist/cli',
    copyPublicDir: false,
  },
};

/** Bundled like the product, because a loader that runs TypeScript directly slows every closure. */
const BENCHMARK: UserConfig = {
  ssr: { noExternal: ['avr8js'] },
  build: {
    ssr: 'scripts/bench/main.ts',
    rolldownOptions: WHOLE_CATALOG,
    outDir: 'node_modules/.cache/bench',
    copyPublicDir: false,
  },
};

export default defineConfig(({ mode }) => ({
  ...(mode === 'command' ? COMMAND : mode === 'bench' ? BENCHMARK : SITE),
  base: './',
  test: {
    testTimeout: 300_000,
    hookTimeout: 300_000,
    // The default leaves a core idle, which on two cores is half.
    maxWorkers: '100%',
    // Node loads these itself. Vitest would make each use of an import a call, at half the speed.
    server: {
      deps: { external: [/\/src\/(?!ui)\w+\//] },
    },
    execArgv: ['--import', 'tsx'],
    setupFiles: ['tests/support/stack-traces.ts'],
    globalSetup: 'tests/support/scratch.ts',
    // So a worker assembles each routine once for all of its files.
    isolate: false,
    sequence: { sequencer: LongFirst },
    projects: [
      {
        extends: true,
        test: {
          name: 'unit',
          include: ['tests/**/*.test.ts'],
          exclude: ['tests/reference/**'],
        },
      },
      { extends: true, test: { name: 'sweeps', include: ['tests/**/*.sweep.ts'] } },
      { extends: true, test: { name: 'reference', include: ['tests/reference/**/*.test.ts'] } },
    ],
  },
}));
