// Users' files and folders on the disk.
import { readdir, readFile, realpath, stat } from 'node:fs/promises';
import { join, resolve, sep } from 'node:path';
import { homeOf } from '../lab/work/folders';
import { isHidden, Unreachable, type GivenFile } from '../lab/work/given-file';

function unreachable(error: unknown): Unreachable {
  const { code, message } = error as NodeJS.ErrnoException;
  return new Unreachable(`it cannot be read: ${code === 'ENOENT' ? 'it is not there' : message}`);
}

function unreadableFile(path: string, error: unknown): GivenFile {
  return { path, size: 0, read: () => Promise.reject(unreachable(error)) };
}

/** The file at `location`, under the name `path`. Any trouble shows when it is read. */
export async function fileAt(location: string, path: string): Promise<GivenFile> {
  try {
    const facts = await stat(location);
    if (!facts.isFile()) throw new Error('it is not a regular file');
    const read = (): Promise<Uint8Array> =>
      readFile(location).catch((error: unknown) => Promise.reject(unreachable(error)));
    return { path, size: facts.size, read };
  } catch (error) {
    return unreadableFile(path, error);
  }
}

export async function isFolder(location: string): Promise<boolean> {
  return (await stat(location).catch(() => undefined))?.isDirectory() ?? false;
}

/** The folder of the project that a file is part of. */
export function projectOf(location: string): string {
  return homeOf(resolve(location).replaceAll(sep, '/'));
}

/** Whether it is in the folder even after following symbolic links. */
export async function liesIn(folder: string, location: string): Promise<boolean> {
  const real = await Promise.all([realpath(folder), realpath(location)]).catch(() => undefined);
  return real !== undefined && real[1].startsWith(join(real[0], sep));
}

/**
 * All files at any depth. Symbolic links directly in the folder are its owner's, and are followed.
 * Those further in came with a hand-in, and may lead only to its own files.
 */
export async function* filesIn(root: string, folder = ''): AsyncGenerator<GivenFile> {
  const entries = await readdir(join(root, folder), { withFileTypes: true }).catch(
    (error: Error) => error,
  );
  if (entries instanceof Error) {
    yield unreadableFile(folder || '/', entries);
    return;
  }
  for (const entry of entries.filter(({ name }) => !isHidden(name))) {
    const path = folder + entry.name;
    const location = join(root, path);
    const isForeignLink = entry.isSymbolicLink() && folder !== '';
    if (isForeignLink && !(await liesIn(join(root, folder.split('/')[0]), location))) {
      yield unreadableFile(path, new Error('it is a symbolic link that leads out of its hand-in'));
    } else if (!entry.isFile() && (await isFolder(location))) {
      if (!isForeignLink) yield* filesIn(root, `${path}/`);
    } else {
      yield await fileAt(location, path);
    }
  }
}
