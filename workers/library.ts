import { Library } from '../src/lab/library';

/** `assemblyUrl` comes from the page, which alone knows the site's base path. */
export function libraryAt(assemblyUrl: string): Library {
  return new Library(async (path) => {
    const response = await fetch(new URL(path, assemblyUrl)).catch(() => undefined);
    if (response?.ok) return response.text();
    throw new Error(`${path} could not be fetched (${response?.status ?? 'no connection'})`);
  });
}
