// From a work's files to an image.
import { checkSize, WORK_LIMITS, type Work, type WorkFile } from '../../formats/work';
import { AssemblyError } from '../../toolchain/errors';
import type { Sources } from '../../toolchain/expander';
import type { Image } from '../../toolchain/image';
import type { ReadSource } from '../../toolchain/includes';
import { isIntelHex } from '../../toolchain/intel-hex';
import { outlineOfObject } from '../../toolchain/link/outline';
import { BRING_DEFINITION } from '../../toolchain/link/unit';
import { undefinedSymbolIn } from '../../toolchain/symbols';
import { includeCandidates } from '../../toolchain/user/files';
import type { UserToolchain } from '../../toolchain/user-toolchain';
import type { Library } from '../library';
import { toolchainFor } from './chip';
import { bytesIn, decodeElf, isBinary, unitsOf } from './units';

const MOST_TRIED = 10 * WORK_LIMITS.files;

/** Our files with the helpers that a file calls in the compiler's libraries. */
function helperFilesFor(work: Work, file: WorkFile, toolchain: UserToolchain): string[] {
  const helpers = [...toolchain.helpers];
  const isObject = isBinary(work, file);
  // Hardly any source names one, and this is quicker than an outline.
  const mayCall = (): boolean =>
    (file.text.match(/\b(?:__|mem)\w+/g) ?? []).some((word) => toolchain.helpers.has(word));
  if (helpers.length === 0 || !(isObject || mayCall())) return [];
  const outline = isObject ? outlineOfObject(decodeElf(file)) : toolchain.outlineOf([file.text]);
  return [...new Set(helpers.filter(([name]) => outline?.uses.has(name)).map(([, path]) => path))];
}

/** Adds the files that the work includes or takes helpers from, as far as `read` has them. */
export async function withMissingFiles(work: Work, read: ReadSource): Promise<Work> {
  const toolchain = await toolchainFor(work);
  const files = [...work.files];
  const tried = new Set<string>();
  const has = (path: string): boolean => files.some(({ name }) => name === path);
  for (const file of files) {
    const includes = isBinary(work, file) ? [] : toolchain.includesIn(file.text);
    const wanted = [
      ...includes.map((name) => includeCandidates(file.name, name, work.includeFolders)),
      ...helperFilesFor(work, file, toolchain).map((path) => [path]),
    ];
    for (const paths of wanted) {
      for (const name of paths) {
        if (paths.some(has) || tried.has(name) || tried.size === MOST_TRIED) continue;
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
  /** For binaries: their disassembly, which stands in for the source. */
  readonly listing?: WorkFile;
  readonly start?: number;
}

/** A name that is called, or declared to be elsewhere, is likelier in another file than misspelt. */
function withAdviceToLink(error: AssemblyError, symbol: string, sources: Sources): AssemblyError {
  const name = symbol.replaceAll('.', '\\.');
  const asGlobal = new RegExp(String.raw`(\.extern|\.globa?l|call|\bjal)[ \t]+#?${name}\b`, 'i');
  if (![...sources.values()].some((text) => asGlobal.test(text))) return error;
  return new AssemblyError(error.site, `${error.reason}; ${BRING_DEFINITION}`);
}

function compileBinary(work: Work, toolchain: UserToolchain): Compiled {
  const [main] = work.files;
  const name = `${main.name}.lst`;
  const { image, listing, start } = isBinary(work, main)
    ? toolchain.readElf(name, decodeElf(main))
    : toolchain.readIntelHex(name, main.text);
  return { image, start, sources: new Map([[name, listing]]), listing: { name, text: listing } };
}

/** Throws an AssemblyError or an InputError. */
export async function compile(work: Work): Promise<Compiled> {
  const toolchain = await toolchainFor(work);
  checkSize(bytesIn(work));
  const units = unitsOf(work);
  const [main] = units;
  const texts = work.files.filter((file) => !isBinary(work, file));
  const sources = new Map(texts.map(({ name, text }) => [name, text]));
  function linked(): Compiled {
    const inputs = units.map((file) => ({
      name: file.name,
      object: isBinary(work, file) ? decodeElf(file) : undefined,
    }));
    const { image, listing } = toolchain.link(inputs, sources, work);
    if (listing) sources.set(listing.name, listing.text);
    return { image, sources, listing };
  }
  if (units.length > 1) return linked();
  const hasHelpers = [...toolchain.helpers.values()].some((path) => sources.has(path));
  if (isBinary(work, main)) {
    return hasHelpers && outlineOfObject(decodeElf(main))
      ? linked()
      : compileBinary(work, toolchain);
  }
  if (isIntelHex(main.text)) return compileBinary(work, toolchain);
  try {
    return { image: toolchain.assemble(main.name, sources, work), sources };
  } catch (error) {
    if (!(error instanceof AssemblyError)) throw error;
    if (hasHelpers && toolchain.helpers.has(/^"(\w+)"/.exec(error.reason)?.[1] ?? ''))
      return linked();
    const symbol = undefinedSymbolIn(error.reason);
    throw symbol === undefined ? error : withAdviceToLink(error, symbol, sources);
  }
}
