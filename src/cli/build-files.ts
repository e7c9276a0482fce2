// Completes a work from the disk: what it includes, and what -I and --link name.
import { readdir } from 'node:fs/promises';
import { isAbsolute, join, relative, resolve, sep } from 'node:path';
import { base64 } from '@scure/base';
import { InputError } from '../formats/input-error';
import type { Work, WorkFile } from '../formats/work';
import { withMissingFiles } from '../lab/work/compile';
import { folderOf } from '../lab/work/folders';
import { bytesOf, textOf, Unreachable } from '../lab/work/given-file';
import { isElf } from '../toolchain/elf';
import { otherCaseOf } from '../toolchain/letter-case';
import type { BuildOptions } from './build-options';
import { fileAt, isFolder, liesIn, projectOf } from './disk';

export interface Place {
  /** The folder from which the names of a work's files start. An archive counts as one. */
  readonly top: string;
  /** For a file that was named alone: the folder from which it may include. */
  readonly project?: string;
}

const nameFrom = (top: string, location: string): string =>
  relative(top, location).replaceAll(sep, '/') || '.';

async function linkedFile(location: string, name: string): Promise<WorkFile> {
  try {
    const bytes = await bytesOf(await fileAt(location, name));
    return isElf(bytes)
      ? { name, text: base64.encode(bytes), elf: true }
      : { name, text: textOf(bytes) };
  } catch (error) {
    if (error instanceof InputError) throw new Unreachable(`--link ${location}: ${error.message}`);
    throw error;
  }
}

/** Throws an InputError for a folder or a file that is not there. */
export async function checkBuildOptions({ includeFolder, link }: BuildOptions): Promise<void> {
  for (const folder of includeFolder ?? []) {
    if (!(await isFolder(folder))) throw new Unreachable(`-I ${folder}: there is no such folder`);
  }
  for (const location of link ?? []) await linkedFile(location, location);
}

/** The name as the disk has it, so that the assembler can say if its letter case is wrong. */
async function nameOnDisk(folder: string, name: string): Promise<string> {
  const inner = folderOf(name);
  const listed = await readdir(join(folder, inner));
  const wanted = name.slice(inner.length);
  return inner + (listed.includes(wanted) ? wanted : (otherCaseOf(wanted, listed) ?? wanted));
}

/** Adds what the work includes from its project and from the include folders, and from no other. */
async function withIncludes(
  work: Work,
  { top, project }: Place,
  folders: readonly string[],
): Promise<Work> {
  const allowed = [...(project === undefined ? [] : [project]), ...folders];
  if (allowed.length === 0) return work;
  const names = new Map<string, string>();
  async function readFrom(folder: string, asked: string): Promise<string> {
    const name = await nameOnDisk(folder, asked);
    const location = join(folder, name);
    const inside = await Promise.all(allowed.map((each) => liesIn(each, location)));
    if (isAbsolute(name) || !inside.includes(true)) throw new Unreachable(name);
    names.set(asked, name);
    return textOf(await bytesOf(await fileAt(location, name)));
  }
  // Paths may start at the project's top, as ours do. An edited copy there must win over our file.
  const { files } = await withMissingFiles(work, (asked) =>
    readFrom(top, asked).catch(() => readFrom(project ?? top, asked)),
  );
  return {
    ...work,
    files: files.map((file) => ({ ...file, name: names.get(file.name) ?? file.name })),
  };
}

export async function withBuildFiles(
  given: Work,
  place: Place,
  { includeFolder: folders = [], define = [], link = [] }: BuildOptions,
): Promise<Work> {
  const top = resolve(place.top);
  const named = folders.map((folder) => nameFrom(top, folder));
  const flags = {
    ...(define.length > 0 && { defines: [...(given.defines ?? []), ...define] }),
    ...(named.length > 0 && { includeFolders: [...(given.includeFolders ?? []), ...named] }),
  };
  let work = await withIncludes({ ...given, ...flags }, place, folders);
  for (const location of link) {
    const file = await linkedFile(location, nameFrom(top, location));
    // It includes from its own project, which the hand-in may not.
    const alone = { ...work, files: [file], elf: undefined };
    const { files } = await withIncludes(alone, { top, project: projectOf(location) }, folders);
    const has = ({ name }: WorkFile): boolean => work.files.some((each) => each.name === name);
    work = {
      ...work,
      files: [...work.files, ...files.filter((each) => !has(each))],
      link: [...new Set([...(work.link ?? []), file.name])],
    };
  }
  return work;
}
