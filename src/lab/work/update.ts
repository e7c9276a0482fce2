// Picked files that belong to the open work: newer versions of its files, and what it includes or
// calls but lacks.
import { utf8ToBytes } from '@noble/hashes/utils.js';
import { base64 } from '@scure/base';
import { InputError } from '../../formats/input-error';
import { baseName } from '../../formats/path';
import { checkSize, WORK_LIMITS, type Work, type WorkFile } from '../../formats/work';
import { isElf } from '../../toolchain/elf';
import { needs, outlineOfObject, soleExports, type Outline } from '../../toolchain/link/outline';
import { includeCandidates } from '../../toolchain/user/files';
import type { UserToolchain } from '../../toolchain/user-toolchain';
import { filesInArchive, isArchive } from './archive';
import { toolchainFor } from './chip';
import type { PickedFile } from './files';
import {
  ARCHIVE_FILE,
  BINARY_FILE,
  bytesOf,
  fileOf,
  INCLUDED_FILE,
  isHidden,
  SOURCE_FILE,
  textOf,
  type GivenFile,
} from './given-file';
import { outlineOf, providersAmong } from './linking';
import { bytesIn, decodeElf, isBinary } from './units';

export interface Update {
  readonly files: WorkFile[];
  readonly link?: string[];
  /** The names of the work's files that were picked again, changed or not. */
  readonly replaced: readonly string[];
  readonly added: readonly string[];
  /** Code that was picked too, but that the work does not include. */
  readonly unused: readonly string[];
}

/** How many parts two paths share at their ends, in any case: 2 for `lib/abi.inc` and `x/lib/abi.inc`. */
function likeness(one: string, other: string): number {
  const [ones, others] = [one, other].map((path) => path.toLowerCase().split(/[/\\]/).reverse());
  const differing = ones.findIndex((part, index) => part !== others[index]);
  if (differing >= 0) return differing;
  // The very same path beats a longer one that ends in it.
  return ones.length === others.length ? Infinity : ones.length;
}

/** Those that are most like `path`, if any has its file name. */
function nearest<Item>(
  path: string,
  items: readonly Item[],
  pathOf: (item: Item) => string,
): Item[] {
  const scores = items.map((item) => likeness(path, pathOf(item)));
  const best = scores.reduce((most, score) => Math.max(most, score), 1);
  return items.filter((_, index) => scores[index] === best);
}

async function unpacked(picked: readonly PickedFile[]): Promise<GivenFile[]> {
  const files: GivenFile[] = [];
  for (const { name, bytes } of picked) {
    if (!isArchive(name, bytes)) files.push(fileOf(name, bytes));
    else for await (const file of filesInArchive(bytes)) files.push(file);
  }
  return files.filter(({ path }) => !isHidden(path));
}

const textIn = async (file: GivenFile): Promise<string> => textOf(await bytesOf(file));

/** By the name of each file of the work, the given files that could be its newer version. */
function versionsOf({ files }: Work, given: readonly GivenFile[]): Map<string, GivenFile[]> {
  const meant = (file: GivenFile): WorkFile[] => nearest(file.path, files, ({ name }) => name);
  const versions = files.map((file) => {
    const found = nearest(file.name, given, ({ path }) => path);
    return [file.name, found.filter((each) => meant(each).includes(file))] as const;
  });
  return new Map(versions.filter(([, found]) => found.length > 0));
}

function checkCount(files: readonly WorkFile[]): void {
  if (files.length <= WORK_LIMITS.files) return;
  throw new InputError(`the work would be over the limit of ${WORK_LIMITS.files} files`);
}

/** Adds to `files` what they include and lack, at any depth, and takes that out of `spare`. */
async function addIncludes(
  toolchain: UserToolchain,
  work: Work,
  files: WorkFile[],
  spare: Set<GivenFile>,
): Promise<void> {
  for (const file of files) {
    for (const included of isBinary(work, file) ? [] : toolchain.includesIn(file.text)) {
      const paths = includeCandidates(file.name, included, work.includeFolders);
      if (files.some(({ name }) => paths.includes(name))) continue;
      const found = nearest(included, [...spare], ({ path }) => path);
      if (found.length !== 1) continue;
      const [given] = found;
      // A picked file has lost its folder, and the assembler finds it by its name alone.
      const name = given.path.includes('/') ? paths[0] : given.path;
      files.push({ name: name.slice(-WORK_LIMITS.nameLength), text: await textIn(given) });
      spare.delete(given);
      checkCount(files);
    }
  }
}

/** What the files offer and want, all together. */
function outlineOfWork(toolchain: UserToolchain, work: Work, files: readonly WorkFile[]): Outline {
  const helperFiles = new Set(toolchain.helpers.values());
  const own = files.filter(({ name }) => !helperFiles.has(name));
  const outlines = [
    toolchain.outlineOf(own.filter((file) => !isBinary(work, file)).map(({ text }) => text)),
    ...own.flatMap((file) => (isBinary(work, file) && outlineOfObject(decodeElf(file))) || []),
  ];
  const all = (part: keyof Outline): string[] => outlines.flatMap((outline) => [...outline[part]]);
  const exports = new Set(all('exports'));
  const uses = new Set(all('uses').filter((name) => !exports.has(name)));
  return { exports, shared: new Set(all('shared')), uses };
}

/**
 * Moves from `spare` to `files` the sources and objects that define what the work lacks, with their
 * includes, and answers their names. One that another spare file calls is part of that one's work.
 */
async function addDefinitions(
  toolchain: UserToolchain,
  work: Work,
  files: WorkFile[],
  spare: Set<GivenFile>,
): Promise<string[]> {
  const outlines = new Map<GivenFile, Outline>();
  const headers = [
    ...files.map(({ name, text }) => fileOf(name, utf8ToBytes(text))),
    ...spare,
  ].filter(({ path }) => INCLUDED_FILE.test(path));
  for (const file of spare) {
    // A header's macro may be what makes its globals.
    const includes = SOURCE_FILE.test(file.path)
      ? toolchain.includesIn(await textIn(file).catch(() => ''))
      : [];
    const included = includes.flatMap((name) => nearest(name, headers, ({ path }) => path));
    const outline = await outlineOf([file, ...included], toolchain, bytesOf);
    if (outline) outlines.set(file, outline);
  }
  const providers = providersAmong(outlines);
  const [grown, left, names] = [[...files], new Set(spare), [] as string[]];
  const joined: Outline[] = [];
  while (providers.length > 0) {
    const ours = outlineOfWork(toolchain, work, grown);
    const taken = new Set(soleExports(ours));
    const [given, outline] =
      [...outlines].find(
        ([file, theirs]) =>
          left.has(file) &&
          providers.includes(file) &&
          needs(ours, theirs) &&
          !soleExports(theirs).some((name) => taken.has(name)),
      ) ?? [];
    if (!given || !outline) break;
    const [name, bytes] = [given.path.slice(-WORK_LIMITS.nameLength), await bytesOf(given)];
    grown.push(
      isElf(bytes)
        ? { name, text: base64.encode(bytes), elf: true }
        : { name, text: textOf(bytes) },
    );
    checkCount(grown);
    left.delete(given);
    names.push(name);
    joined.push(outline);
    await addIncludes(toolchain, work, grown, left);
  }
  const others = [...outlines].filter(([file]) => left.has(file));
  if (others.some(([, other]) => joined.some((outline) => needs(other, outline)))) return [];
  files.push(...grown.slice(files.length));
  for (const file of spare) if (!left.has(file)) spare.delete(file);
  return names;
}

/** Whether any of `sources` includes one of the files that are called `names`. */
async function anyIncludes(
  toolchain: UserToolchain,
  sources: readonly GivenFile[],
  names: readonly string[],
): Promise<boolean> {
  for (const source of sources) {
    const includes = toolchain.includesIn(await textIn(source).catch(() => ''));
    if (includes.some((included) => names.some((name) => likeness(included, name) > 0)))
      return true;
  }
  return false;
}

/** Undefined if the files are works of their own. Throws an InputError if one cannot be taken. */
export async function updateOf(
  work: Work,
  picked: readonly PickedFile[],
): Promise<Update | undefined> {
  const toolchain = await toolchainFor(work);
  const given = await unpacked(picked);
  const versions = versionsOf(work, given);
  // Several files for one name are the hand-ins of a class.
  if ([...versions.values()].some(({ length }) => length > 1)) return undefined;

  const files: WorkFile[] = [];
  for (const file of work.files) {
    const version = versions.get(file.name)?.[0];
    const bytes = version && (await bytesOf(version));
    if (bytes && isBinary(work, file) && !isElf(bytes)) return undefined;
    const text = bytes && (isBinary(work, file) ? base64.encode(bytes) : textOf(bytes));
    files.push({ ...file, text: text ?? file.text });
  }
  const taken = [...versions.values()].flat();
  const spare = new Set(given.filter((file) => !taken.includes(file)));
  await addIncludes(toolchain, work, files, spare);
  const joined = await addDefinitions(toolchain, work, files, spare);
  const link = joined.length > 0 ? [...(work.link ?? []), ...joined] : work.link;
  const replaced = [...versions.keys()];
  const added = files.slice(work.files.length).map(({ name }) => name);

  const otherWorks = [...spare].filter(({ path }) =>
    [SOURCE_FILE, BINARY_FILE, ARCHIVE_FILE].some((kind) => kind.test(path)),
  );
  // A zip with a main file is a whole hand-in, and many students give that file the same name.
  const isHandIn =
    versions.has(files[0].name) && picked.some(({ name, bytes }) => isArchive(name, bytes));
  const belongs =
    added.length > 0
      ? !(await anyIncludes(toolchain, otherWorks, [...replaced, ...added]))
      : replaced.length > 0 && otherWorks.length === 0 && !isHandIn;
  if (!belongs) return undefined;

  const twice = taken.find((file, index) => taken.indexOf(file) !== index);
  if (twice) {
    const names = replaced.filter((name) => versions.get(name)?.includes(twice));
    throw new InputError(`${twice.path} could be ${names.join(' or ')}; zip it with its folder`);
  }
  checkSize(bytesIn({ ...work, files }));
  const unused = [...otherWorks, ...[...spare].filter(({ path }) => INCLUDED_FILE.test(path))];
  return { files, link, replaced, added, unused: unused.map(({ path }) => baseName(path)) };
}
