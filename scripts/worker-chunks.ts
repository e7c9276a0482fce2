import type { Plugin } from 'vite';

const SUFFIX = '?worker-url';

/**
 * `import url from './worker.ts?worker-url'` builds the worker in the page's own graph. Vite's way
 * bundles each worker apart, so a visitor would fetch the catalog once for the page and once for each.
 */
export function workerChunks(): Plugin {
  return {
    name: 'worker-chunks',
    enforce: 'pre',
    load(id) {
      if (!id.endsWith(SUFFIX)) return undefined;
      const path = id.slice(0, -SUFFIX.length);
      if (this.environment.mode === 'dev')
        return `export default ${JSON.stringify(`/@fs/${path}`)}`;
      return `export default import.meta.ROLLUP_FILE_URL_${this.emitFile({ type: 'chunk', id: path })}`;
    },
  };
}
