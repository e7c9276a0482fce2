// Which of the files that were brought together make one program.
import { InputError } from '../../formats/input-error';
import { isElf } from '../../toolchain/elf';
import { needs, outlineOfObject, soleExports, type Outline } from '../../toolchain/link/outline';
import type { UserToolchain } from '../../toolchain/user-toolchain';
import { homeOf } from './folders';
import { BINARY_FILE, SOURCE_FILE, textOf, type GivenFile } from './given-file';

export const stemOf = (path: string): string => homeOf(path) + path.replace(/^.*\/|\.\w+$/g, '');

/** `files` are a source and what it includes, or an object. Undefined if it cannot be linked. */
export async function outlineOf(
  files: readonly GivenFile[],
  toolchain: UserToolchain,
  read: (file: GivenFile) => Promise<Uint8Array>,
): Promise<Outline | undefined> {
  const [first] = files;
  if (!SOURCE_FILE.test(first.path) && !BINARY_FILE.test(first.path)) return undefined;
  try {
    const bytes = await read(first);
    if (isElf(bytes)) return outlineOfObject(bytes);
    if (!SOURCE_FILE.test(first.path)) return undefined;
    return toolchain.outlineOf((await Promise.all(files.map(read))).map(textOf));
  } catch (error) {
    // It is reported with the work that needs it.
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/**
 * Those that may be linked into another's program. Files that define the same global are rivals,
 * such as two versions or two students' answers, and neither is.
 */
export function providersAmong(outlines: ReadonlyMap<GivenFile, Outline>): GivenFile[] {
  const isSource = ({ path }: GivenFile): boolean => SOURCE_FILE.test(path);
  const stems = new Set([...outlines.keys()].filter(isSource).map(({ path }) => stemOf(path)));
  const originals = [...outlines].filter(
    ([file]) => isSource(file) || !stems.has(stemOf(file.path)),
  );
  const counts = new Map<string, number>();
  for (const name of originals.flatMap(([, outline]) => soleExports(outline))) {
    counts.set(name, (counts.get(name) ?? 0) + 1);
  }
  return originals
    .filter(([, outline]) => soleExports(outline).every((name) => counts.get(name) === 1))
    .map(([file]) => file);
}

/** For each file that no other calls, the files that it needs, at any depth, in their given order. */
export function programsAmong(
  outlines: ReadonlyMap<GivenFile, Outline>,
  mayLink: (main: GivenFile, provider: GivenFile) => boolean,
): Map<GivenFile, GivenFile[]> {
  const providers = providersAmong(outlines);
  const outline = (file: GivenFile): Outline => outlines.get(file) as Outline;
  const programs = new Map<GivenFile, GivenFile[]>();
  const called = new Set<GivenFile>();
  for (const main of outlines.keys()) {
    if (called.has(main)) continue;
    // An object and the source that it was built from are never one program.
    const allowed = providers.filter(
      (file) =>
        mayLink(main, file) &&
        !soleExports(outline(file)).some((name) => soleExports(outline(main)).includes(name)),
    );
    const reached = new Set([main]);
    for (const user of reached) {
      for (const file of allowed) if (needs(outline(user), outline(file))) reached.add(file);
    }
    const linked = allowed.filter((file) => file !== main && reached.has(file));
    for (const file of linked) {
      programs.delete(file);
      called.add(file);
    }
    programs.set(main, linked);
  }
  return programs;
}
