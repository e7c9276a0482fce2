// The works that a word on the command line stands for: a file, a folder, an archive or a link.
import { readdir, readFile, stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { InputError } from '../formats/input-error';
import { checkSize, type Work } from '../formats/work';
import { CODE_FILE, textOf, workInLink, worksIn, type GivenFile } from '../lab/work/files';
import { withMissingFiles } from '../lab/work/load';

export interface Submission {
  readonly file: string;
  /** Or why there is none. */
  readonly work: Work | InputError;
}

/** The user named something that is not there, as against a file that is there and is bad. */
export class Unreachable extends InputError {}

async function readGiven(path: string): Promise<GivenFile> {
  try {
    const facts = await stat(path);
    if (!facts.isFile()) throw new Error('it is not a regular file');
    checkSize(facts.size);
    return { name: basename(path), bytes: await readFile(path) };
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new Unreachable(`it cannot be read: ${(error as Error).message}`);
  }
}

async function submissionsInFile(path: string, as: string): Promise<Submission[]> {
  const works = worksIn([await readGiven(path)], as);
  const beside = async (name: string): Promise<string> =>
    textOf(await readGiven(join(dirname(path), name)));
  return Promise.all(
    works.map(async (work) => ({
      file: works.length > 1 ? `${path}:${work.files[0].name}` : path,
      work: await withMissingFiles(work, beside),
    })),
  );
}

async function codeIn(folder: string): Promise<string[]> {
  const paths = await readdir(folder, { recursive: true });
  const wanted = paths.filter(
    (path) => (CODE_FILE.test(path) || /\.zip$/i.test(path)) && !/(^|[/\\])\./.test(path),
  );
  if (wanted.length === 0) throw new Unreachable('it holds no assembly, ELF or HEX file');
  return wanted.sort().map((path) => join(folder, path));
}

export async function* submissionsIn(word: string, as: string): AsyncGenerator<Submission> {
  const isLink = word.includes('#/edit?');
  const file = isLink ? `link ending ${word.trim().slice(-8)}` : word;
  try {
    if (isLink) {
      const work = workInLink(word);
      if (!work) throw new Unreachable('it holds no code; put the whole link in quotes');
      yield { file, work };
    } else if ((await stat(word).catch(() => undefined))?.isDirectory()) {
      for (const path of await codeIn(word)) yield* submissionsIn(path, as);
    } else {
      yield* await submissionsInFile(word, as);
    }
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    yield { file, work: error };
  }
}
