// From files as people have them to the works that they hold.
import { base64 } from '@scure/base';
import { strFromU8, unzipSync } from 'fflate';
import { fragmentOf } from '../../formats/fragment';
import { InputError } from '../../formats/input-error';
import { checkSize, readEditLink, WORK_LIMITS, type Work, type WorkFile } from '../../formats/work';
import { isElf } from '../../toolchain/elf';
import { includesIn } from '../../toolchain/user-source';

export interface GivenFile {
  readonly name: string;
  readonly bytes: Uint8Array;
}

const ZIP_SIGNATURE = 'PK\x03\x04';
/** What is looked at in a folder or an archive. Anything else there is taken to be a report or the like. */
export const CODE_FILE = /\.(s|sx|asm|elf|o|hex|ihex)$/i;
const INCLUDED_FILE = /\.(inc|h|i|def|mac)$/i;

export function baseName(path: string): string {
  return path.replace(/^.*[/\\]/, '');
}

export function textOf({ bytes }: GivenFile): string {
  const text = strFromU8(bytes);
  if (!text.includes('\0')) return text.replace(/\r\n?/g, '\n');
  throw new InputError(
    'it is neither an ELF file nor text in UTF-8; if it is source, save it as UTF-8',
  );
}

function unzipped({ bytes }: GivenFile): GivenFile[] {
  let [size, count] = [0, 0];
  function isWanted({ name, originalSize }: { name: string; originalSize: number }): boolean {
    // macOS adds a shadow of each file, under a name that starts with a dot.
    if (baseName(name).startsWith('.') || !(CODE_FILE.test(name) || INCLUDED_FILE.test(name)))
      return false;
    checkSize((size += originalSize));
    if (++count > WORK_LIMITS.files)
      throw new InputError(`it holds over ${WORK_LIMITS.files} files`);
    return true;
  }
  try {
    return Object.entries(unzipSync(bytes, { filter: isWanted })).map(([name, each]) => ({
      name,
      bytes: each,
    }));
  } catch (error) {
    throw error instanceof InputError
      ? error
      : new InputError('it is a damaged or encrypted zip archive');
  }
}

/** Work that was handed in as a link, with or without words around it. */
export function workInLink(text: string): Work | undefined {
  const [address] = /#\/edit\?v=\d+&(amp;)?code=[^.]*\.?\w{0,8}/.exec(text) ?? [];
  const link = address === undefined ? undefined : readEditLink(fragmentOf(address));
  return link && 'work' in link ? link.work : undefined;
}

function mayInclude(includer: WorkFile, { name }: WorkFile): boolean {
  const wanted = baseName(name).toLowerCase();
  return includesIn(includer.text).some((each) => baseName(each).toLowerCase() === wanted);
}

function withIncludes(main: WorkFile, all: readonly WorkFile[]): WorkFile[] {
  const files = [main];
  for (const file of files)
    files.push(...all.filter((other) => !files.includes(other) && mayInclude(file, other)));
  return files;
}

/** The text files among those given, and the works that stand by themselves. */
export function sortFiles(
  given: readonly GivenFile[],
  as: string,
): { texts: WorkFile[]; works: Work[] } {
  checkSize(given.reduce((sum, { bytes }) => sum + bytes.length, 0));
  const isZip = ({ bytes }: GivenFile): boolean =>
    strFromU8(bytes.subarray(0, 4)) === ZIP_SIGNATURE;
  const files = given.flatMap((file) => (isZip(file) ? unzipped(file) : file));
  if (files.length > WORK_LIMITS.files)
    throw new InputError(`there are over ${WORK_LIMITS.files} files`);
  const [texts, works]: [WorkFile[], Work[]] = [[], []];
  for (const file of files) {
    const name = file.name.slice(-WORK_LIMITS.nameLength);
    if (isElf(file.bytes)) {
      works.push({ as, files: [{ name, text: base64.encode(file.bytes) }], elf: true });
      continue;
    }
    const text = textOf(file);
    // A source may cite its own link in a comment.
    const linked = CODE_FILE.test(name) || INCLUDED_FILE.test(name) ? undefined : workInLink(text);
    if (linked) works.push(linked);
    else texts.push({ name, text });
  }
  return { texts, works };
}

/** A work for each file that no other includes, with all that it includes. */
export function worksIn(given: readonly GivenFile[], as: string): Work[] {
  const { texts, works } = sortFiles(given, as);
  const unincluded = texts.filter(
    (file) => !texts.some((other) => other !== file && mayInclude(other, file)),
  );
  const code = unincluded.filter(({ name }) => !INCLUDED_FILE.test(name));
  const mains = code.length + works.length > 0 ? code : texts.slice(0, 1);
  if (mains.length + works.length === 0)
    throw new InputError('it holds no assembly, ELF or HEX file');
  return [...works, ...mains.map((main) => ({ as, files: withIncludes(main, texts) }))];
}
