import { readdirSync } from 'node:fs';

/** What the generators in scripts/generate/ write, by path under public/asm/. */
export async function generatedFiles(): Promise<[path: string, text: string][]> {
  const folder = new URL('generate/', import.meta.url);
  const files: [string, string][] = [];
  for (const name of readdirSync(folder)) {
    const generator = (await import(new URL(name, folder).href)) as {
      default: Record<string, string>;
    };
    files.push(...Object.entries(generator.default));
  }
  return files;
}
