// Finds what a source includes among the files of a whole class, never in someone else's folder.
import { PROGRAMS } from '../../catalog';
import { InputError } from '../../formats/input-error';
import { baseName } from '../../formats/path';
import type { Outline } from '../../toolchain/link/outline';
import { includeCandidates, normalisePath } from '../../toolchain/user/files';
import type { UserToolchain } from '../../toolchain/user-toolchain';
import { foldersAround, homeOf } from './folders';
import { ARCHIVE_FILE, textOf, type GivenFile } from './given-file';
import { outlineOf } from './linking';

/** Whether an include may lead to a file, by its path or by its name alone. */
export type Reach = (file: GivenFile, by: 'path' | 'name') => boolean;

export function groupBy<Item>(
  items: readonly Item[],
  keys: (item: Item) => string[],
): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    for (const key of keys(item)) {
      if (groups.has(key)) groups.get(key)?.push(item);
      else groups.set(key, [item]);
    }
  }
  return groups;
}

export class IncludeFinder {
  /** Both in lower case, since the files may come from a system that ignores case. */
  private readonly byPath: Map<string, GivenFile[]>;
  private readonly byFolderAndName: Map<string, GivenFile[]>;
  private readonly names = new Map<GivenFile, string[]>();

  constructor(
    files: readonly GivenFile[],
    private readonly toolchain: UserToolchain,
    private readonly read: (file: GivenFile) => Promise<Uint8Array>,
  ) {
    this.byPath = groupBy(files, ({ path }) => [path.toLowerCase()]);
    this.byFolderAndName = groupBy(files, ({ path }) =>
      foldersAround(path).map((folder) => folder + baseName(path).toLowerCase()),
    );
  }

  /** The file and all that it includes, at any depth. */
  async filesOf(main: GivenFile, reach: Reach): Promise<GivenFile[]> {
    const home = homeOf(main.path);
    const files = new Set([main]);
    for (const file of files) {
      for (const name of await this.namesIn(file)) {
        const paths = [
          ...[file, main].map(({ path }) => includeCandidates(path, name)[0]),
          normalisePath(home + name),
        ];
        const found = this.at(paths, file, reach) ?? this.named(name, home, file, reach);
        for (const each of found) files.add(each);
      }
    }
    return [...files];
  }

  /** `files` are what `filesOf` gave. */
  outlineOf(files: readonly GivenFile[]): Promise<Outline | undefined> {
    return outlineOf(files, this.toolchain, this.read);
  }

  private at(paths: string[], from: GivenFile, reach: Reach): GivenFile[] | undefined {
    const alike = paths
      .flatMap((path) => this.byPath.get(path.toLowerCase()) ?? [])
      .filter((file) => file !== from && reach(file, 'path'));
    const found = alike.find(({ path }) => paths.includes(path)) ?? alike.at(0);
    return found && [found];
  }

  /** For files that have lost their folders. The assembler complains if there are several. */
  private named(name: string, home: string, from: GivenFile, reach: Reach): GivenFile[] {
    if (PROGRAMS.some(({ source }) => source === name)) return [];
    const alike = this.byFolderAndName.get(home + baseName(name).toLowerCase()) ?? [];
    return alike.filter((file) => file !== from && reach(file, 'name'));
  }

  private async namesIn(file: GivenFile): Promise<string[]> {
    const names = this.names.get(file) ?? (await this.readNames(file));
    this.names.set(file, names);
    return names;
  }

  private async readNames(file: GivenFile): Promise<string[]> {
    if (ARCHIVE_FILE.test(file.path)) return [];
    try {
      return this.toolchain.includesIn(textOf(await this.read(file)));
    } catch (error) {
      // It is reported with the work that needs it.
      if (error instanceof InputError) return [];
      throw error;
    }
  }
}
