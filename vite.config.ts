import react from '@vitejs/plugin-react';
import type { UserConfig } from 'vite';
import { defineConfig } from 'vitest/config';

const SITE: UserConfig = { build: { outDir: 'dist/site', cssCodeSplit: false } };

/** With its libraries inside, so that the package has nothing to install. */
const COMMAND: UserConfig = {
  ssr: { noExternal: true },
  build: {
    ssr: true,
    rolldownOptions: { input: ['src/cli/main.ts', 'src/cli/thread.ts'] },
    outDir: 'dist/cli',
    copyPublicDir: false,
  },
};

/** Bundled like the product, because a loader that runs TypeScript directly slows every closure. */
const BENCHMARK: UserConfig = {
  ssr: { noExternal: ['avr8js'] },
  build: {
    ssr: 'scripts/bench/main.ts',
    outDir: 'node_modules/.cache/bench',
    copyPublicDir: false,
  },
};

export default defineConfig(({ mode }) => ({
  ...(mode === 'command' ? COMMAND : mode === 'bench' ? BENCHMARK : SITE),
  base: './',
  plugins: [react()],
  worker: { format: 'es' },
  test: {
    testTimeout: 300_000,
    projects: [
      {
        extends: true,
        test: { name: 'unit', include: ['tests/**/*.test.ts'], exclude: ['tests/reference/**'] },
      },
      { extends: true, test: { name: 'reference', include: ['tests/reference/**/*.test.ts'] } },
    ],
  },
}));
