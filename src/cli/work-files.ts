// The hand-ins that a word on the command line stands for: a file, a folder, an archive or a link.
import { readdir } from 'node:fs/promises';
import { basename, dirname, isAbsolute, join, resolve, sep } from 'node:path';
import { InputError } from '../formats/input-error';
import type { Work } from '../formats/work';
import type { Claim } from '../lab/work/chip';
import { folderOf, homeOf } from '../lab/work/folders';
import { bytesOf, textOf, Unreachable } from '../lab/work/given-file';
import { HandInReader, type HandIn } from '../lab/work/hand-ins';
import { worksInLinks } from '../lab/work/links';
import { withMissingFiles } from '../lab/work/compile';
import { otherCaseOf } from '../toolchain/letter-case';
import { fileAt, filesIn, isFolder, liesIn } from './disk';

/** The name as the disk has it, so that the assembler can say if its letter case is wrong. */
async function nameOnDisk(folder: string, name: string): Promise<string> {
  const inner = folderOf(name);
  const listed = await readdir(join(folder, inner));
  const wanted = name.slice(inner.length);
  return inner + (listed.includes(wanted) ? wanted : (otherCaseOf(wanted, listed) ?? wanted));
}

/** Adds what a file that was named alone includes, from its own project and from no other. */
async function withFilesBeside(main: string, work: Work): Promise<Work> {
  const home = homeOf(resolve(main).replaceAll(sep, '/'));
  const names = new Map<string, string>();
  async function readFrom(folder: string, asked: string): Promise<string> {
    const name = await nameOnDisk(folder, asked);
    const location = join(folder, name);
    if (isAbsolute(name) || !(await liesIn(home, location))) throw new Unreachable(name);
    names.set(asked, name);
    return textOf(await bytesOf(await fileAt(location, name)));
  }
  // Paths may start at the project's top, as ours do. An edited copy there must win over our file.
  const { files } = await withMissingFiles(work, (asked) =>
    readFrom(dirname(main), asked).catch(() => readFrom(home, asked)),
  );
  return {
    ...work,
    files: files.map(({ name, text }) => ({ name: names.get(name) ?? name, text })),
  };
}

async function inFile(location: string, claim: Claim): Promise<HandIn[]> {
  const path = basename(location);
  const handIns = await new HandInReader(claim).picked([await fileAt(location, path)]);
  const [{ work }] = handIns;
  // An archive or a link brings all that it has.
  if (handIns.length > 1 || work instanceof InputError || work.files[0].name !== path) {
    return handIns.map((each) => ({ ...each, name: location + each.name.slice(path.length) }));
  }
  return [{ name: location, work: await withFilesBeside(location, work) }];
}

async function inFolder(folder: string, claim: Claim): Promise<HandIn[]> {
  const handIns = await new HandInReader(claim).inFolder(filesIn(folder));
  return handIns.map(({ name, work }) => ({ name: join(folder, name), work }));
}

export async function handInsIn(word: string, claim: Claim): Promise<HandIn[]> {
  const linked = worksInLinks(word);
  if (linked.length > 0 || word.includes('#/edit?')) {
    const [work = new Unreachable('it holds no code; put the whole link in quotes')] = linked;
    return [{ name: `link ending ${word.replace(/[\s>]/g, '').slice(-8)}`, work }];
  }
  try {
    return await ((await isFolder(word)) ? inFolder : inFile)(word, claim);
  } catch (error) {
    if (error instanceof InputError) return [{ name: word, work: error }];
    throw error;
  }
}
