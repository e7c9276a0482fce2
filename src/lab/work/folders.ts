// Which folder is whose. A folder is written with a slash at its end, and the top one as ''.
import { PROGRAMS } from '../../catalog';
import { PROCESSORS } from '../../targets';

/** Names that projects give their parts, and that no student has. */
const PART_NAMES = [
  'src|sources?|code|asm|inc|includes?|headers?|libs?|common|macros|tests?',
  'build|out|bin|obj|debug|release|docs?|reports?',
  ...new Set(PROCESSORS.map(({ architecture }) => architecture)),
];
const PART = new RegExp(`(?<=^|/)(${PART_NAMES.join('|')})/$`, 'i');

export function folderOf(path: string): string {
  return path.slice(0, path.lastIndexOf('/') + 1);
}

/** The folder itself first, and the top one last. */
export function foldersAround(path: string): string[] {
  const folder = folderOf(path);
  return folder === '' ? [''] : [folder, ...foldersAround(folder.slice(0, -1))];
}

/** A work that was begun from one of our routines has our folders too. */
function withoutOurFolder(folder: string): string {
  const ours = new Set(PROGRAMS.map(({ source }) => folderOf(source)));
  return foldersAround(folder).findLast((outer) => ours.has(folder.slice(outer.length))) ?? folder;
}

/** The folder of the project that a file is part of: `ada/` for `ada/src/mul.S`. */
export function homeOf(path: string): string {
  let home = withoutOurFolder(folderOf(path));
  while (PART.test(home)) home = home.replace(PART, '');
  return home;
}

/** The innermost folder that holds all of the given ones. */
export function commonFolder(folders: readonly string[]): string {
  const holdsAll = (outer: string): boolean => folders.every((each) => each.startsWith(outer));
  return foldersAround(folders[0] ?? '').find(holdsAll) ?? '';
}

/** The folder directly in `root` that leads to a file's home, if that is not `root` itself. */
export function branchOf(root: string, path: string): string | undefined {
  const home = homeOf(path);
  if (!home.startsWith(root) || home === root) return undefined;
  return home.slice(0, home.indexOf('/', root.length) + 1);
}
