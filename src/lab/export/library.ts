import type { ExportedFile } from '../../machine/export';
import { loadProcessor } from '../../targets';
import type { Library } from '../library';
import { VERSION } from '../provenance';
import { licensed } from './comments';

/** The Arduino library. It is for every chip of the default target's kind, and nothing in it is measured. */
export async function exportLibrary({ read }: Library): Promise<ExportedFile[]> {
  const target = await loadProcessor();
  const files = await (await target.exporter()).library?.(read, VERSION);
  if (!files) throw new Error(`The ${target.name} has no library.`);
  return files.map(licensed);
}
