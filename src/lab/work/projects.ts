// Sorts the files of a folder or an archive by whose they are. docs/workbench.md gives the rules.
import type { Outline } from '../../toolchain/link/outline';
import { branchOf, commonFolder, foldersAround, homeOf } from './folders';
import { BINARY_FILE, isNote, SOURCE_FILE, type GivenFile } from './given-file';
import { groupBy, type IncludeFinder, type Reach } from './includes';
import { programsAmong, stemOf } from './linking';

export interface Project {
  /** The main file first. */
  readonly files: readonly GivenFile[];
  /** Those of the files that are linked with it. The others are included. */
  readonly linked: readonly GivenFile[];
}

export interface Sorted {
  readonly projects: readonly Project[];
  /** In a class, each student's folder. */
  readonly students: readonly string[];
}

/** `candidates` are those of `all` that could be a work: sources, binaries, archives and links. */
export async function sortIntoProjects(
  all: readonly GivenFile[],
  candidates: readonly GivenFile[],
  finder: IncludeFinder,
): Promise<Sorted> {
  const root = commonFolder(candidates.map(({ path }) => homeOf(path)));
  const branches = new Map(all.map((file) => [file, branchOf(root, file.path)]));
  const branchesOf = (files: readonly GivenFile[]): Set<string> =>
    new Set(files.flatMap((file) => branches.get(file) ?? []));

  // A folder that a file beside it includes from is part of that work, unless this is a class.
  const separate = branchesOf(candidates);
  for (const loose of candidates.filter((file) => !branches.get(file))) {
    const reach: Reach = (_, by) => by === 'path' || separate.size < 2;
    for (const branch of branchesOf(await finder.filesOf(loose, reach))) separate.delete(branch);
  }
  const isClass = separate.size > 1;
  const owners = isClass ? branchesOf(all) : separate;
  const ownerOf = (file: GivenFile): string | undefined =>
    owners.has(branches.get(file) ?? '/') ? branches.get(file) : undefined;

  const mains = await mainsAmong(candidates, (main) => {
    const home = homeOf(main.path);
    return finder.filesOf(
      main,
      (file) => ownerOf(file) === ownerOf(main) && file.path.startsWith(home),
    );
  });

  const homes = new Set(mains.map(({ path }) => homeOf(path)));
  const sources = mains.filter(({ path }) => SOURCE_FILE.test(path));
  const stems = new Set(sources.map(({ path }) => stemOf(path)));
  const authors = new Set(sources.map(ownerOf));
  // What a student built from the source, or a note with a link to it, is no second hand-in.
  const isCopy = (file: GivenFile): boolean =>
    BINARY_FILE.test(file.path)
      ? stems.has(stemOf(file.path))
      : isNote(file.path) && authors.has(ownerOf(file));

  const units = new Map<GivenFile, GivenFile[]>();
  for (const main of mains) {
    if (ownerOf(main) !== undefined && isCopy(main)) continue;
    const home = homeOf(main.path);
    const reach: Reach = (file, by) => {
      if (ownerOf(file) !== ownerOf(main)) return false;
      const holder = foldersAround(file.path).find((folder) => homes.has(folder)) ?? '';
      return holder === home || (by === 'path' && home.startsWith(holder));
    };
    units.set(main, await finder.filesOf(main, reach));
  }
  // In a class, a file outside the students' folders is a hand-in of its own.
  const authorOf = (file: GivenFile): string => (isClass ? (ownerOf(file) ?? file.path) : '');
  const projects = await linkedProjects(units, authorOf, finder);
  return { projects, students: isClass ? [...owners] : [] };
}

/** `units` has the files of each source or binary, with itself first. */
async function linkedProjects(
  units: ReadonlyMap<GivenFile, readonly GivenFile[]>,
  authorOf: (file: GivenFile) => string,
  finder: IncludeFinder,
): Promise<Project[]> {
  const filesOf = (unit: GivenFile): readonly GivenFile[] => units.get(unit) ?? [];
  const links = new Map<GivenFile, GivenFile[]>();
  for (const group of groupBy([...units.keys()], (file) => [authorOf(file)]).values()) {
    const outlines = new Map<GivenFile, Outline>();
    for (const unit of group.length > 1 ? group : []) {
      const outline = await finder.outlineOf(filesOf(unit));
      if (outline) outlines.set(unit, outline);
    }
    const programs = programsAmong(outlines, (main, { path }) =>
      path.startsWith(homeOf(main.path)),
    );
    for (const [main, linked] of programs) links.set(main, linked);
  }
  const called = new Set([...links.values()].flat());
  const calledStems = new Set([...called].map(({ path }) => stemOf(path)));
  const isPart = (file: GivenFile): boolean =>
    called.has(file) || (BINARY_FILE.test(file.path) && calledStems.has(stemOf(file.path)));
  return [...units.keys()]
    .filter((unit) => !isPart(unit))
    .map((main) => {
      const linked = links.get(main) ?? [];
      return { files: [...new Set([main, ...linked].flatMap(filesOf))], linked };
    });
}

/** Those that no other includes, and one of each group that only include each other. */
async function mainsAmong(
  candidates: readonly GivenFile[],
  filesOf: (main: GivenFile) => Promise<GivenFile[]>,
): Promise<GivenFile[]> {
  const mains = new Set<GivenFile>();
  const included = new Set<GivenFile>();
  for (const candidate of candidates) {
    if (included.has(candidate)) continue;
    mains.add(candidate);
    for (const file of (await filesOf(candidate)).slice(1)) {
      mains.delete(file);
      included.add(file);
    }
  }
  return [...mains];
}
