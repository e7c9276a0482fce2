// From a work's files to an image.
import { base64 } from '@scure/base';
import { InputError } from '../../formats/input-error';
import { checkSize, WORK_LIMITS, type Work, type WorkFile } from '../../formats/work';
import type { Sources } from '../../toolchain/expander';
import type { Image } from '../../toolchain/image';
import type { ReadSource } from '../../toolchain/includes';
import { isIntelHex } from '../../toolchain/intel-hex';
import { includeCandidates } from '../../toolchain/user/files';
import type { Library } from '../library';
import { toolchainFor } from './chip';

/** Adds the files that the work includes but lacks, as far as `read` has them. */
export async function withMissingFiles(work: Work, read: ReadSource): Promise<Work> {
  const toolchain = await toolchainFor(work);
  const files = [...work.files];
  const tried = new Set<string>();
  const has = (path: string): boolean => files.some(({ name }) => name === path);
  for (const file of work.elf ? [] : files) {
    for (const included of toolchain.includesIn(file.text)) {
      const paths = includeCandidates(file.name, included);
      for (const name of paths) {
        if (paths.some(has) || tried.has(name) || tried.size === 2 * WORK_LIMITS.files) continue;
        tried.add(name);
        const text = await read(name).catch(() => undefined);
        if (text !== undefined && files.length < WORK_LIMITS.files) files.push({ name, text });
      }
    }
  }
  return { ...work, files };
}

/** Users may include our macro files, by the paths that our routines use. */
export function shippedFiles(library: Library): ReadSource {
  return (path) =>
    /^[a-z\d]+(\/[\w-]+)+\.(inc|S)$/.test(path)
      ? library.read(path)
      : Promise.reject(new Error(path));
}

export interface Compiled {
  readonly image: Image;
  readonly sources: Sources;
  /** For a binary: its disassembly, which stands in for the source. */
  readonly listing?: WorkFile;
  readonly start?: number;
}

function decodeElf(text: string): Uint8Array {
  try {
    return base64.decode(text);
  } catch {
    throw new InputError('its ELF file is damaged');
  }
}

/** Throws an AssemblyError or an InputError. */
export async function compile(work: Work): Promise<Compiled> {
  const { files, elf } = work;
  const toolchain = await toolchainFor(work);
  checkSize(files.reduce((sum, { text }) => sum + text.length, 0) * (elf ? 3 / 4 : 1));
  const [main] = files;
  if (!elf && !isIntelHex(main.text)) {
    const sources = new Map(files.map(({ name, text }) => [name, text]));
    return { image: toolchain.assemble(main.name, sources), sources };
  }
  const name = `${main.name}.lst`;
  const { image, listing, start } = elf
    ? toolchain.readElf(name, decodeElf(main.text))
    : toolchain.readIntelHex(name, main.text);
  return { image, start, sources: new Map([[name, listing]]), listing: { name, text: listing } };
}
