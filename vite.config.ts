import react from '@vitejs/plugin-react';
import { defineConfig } from 'vitest/config';

// `vite build` makes the site; `vite build --ssr` makes the command, with its libraries inside.
export default defineConfig(({ isSsrBuild }) => ({
  base: './',
  plugins: [react()],
  worker: { format: 'es' },
  ssr: isSsrBuild ? { noExternal: true } : {},
  build: isSsrBuild
    ? { outDir: 'dist/cli', copyPublicDir: false, rolldownOptions: { input: 'src/cli/main.ts' } }
    : { outDir: 'dist/site' },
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
