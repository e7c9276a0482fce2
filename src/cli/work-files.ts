// The hand-ins that a word on the command line stands for: a file, a folder, an archive or a link.
import { basename, dirname, join, resolve } from 'node:path';
import { InputError } from '../formats/input-error';
import type { Work } from '../formats/work';
import type { Claim } from '../lab/work/chip';
import { Unreachable } from '../lab/work/given-file';
import { HandInReader, type HandIn } from '../lab/work/hand-ins';
import { worksInLinks } from '../lab/work/links';
import { checkBuildOptions, withBuildFiles, type Place } from './build-files';
import type { BuildOptions } from './build-options';
import { fileAt, filesIn, isFolder, projectOf } from './disk';

interface Found extends HandIn {
  readonly place: Place;
}

async function inFile(location: string, claim: Claim): Promise<Found[]> {
  const path = basename(location);
  const handIns = await new HandInReader(claim).picked([await fileAt(location, path)]);
  const [{ work }] = handIns;
  // An archive or a link brings all that it has.
  if (handIns.length > 1 || work instanceof InputError || work.files[0].name !== path) {
    const place = { top: location };
    return handIns.map((each) => ({
      ...each,
      name: location + each.name.slice(path.length),
      place,
    }));
  }
  const place = { top: dirname(location), project: projectOf(location) };
  return [{ name: location, work, place }];
}

async function inFolder(folder: string, claim: Claim): Promise<Found[]> {
  const handIns = await new HandInReader(claim).inFolder(filesIn(folder));
  return handIns.map(({ name, work }) => {
    const location = join(folder, name);
    const isOnDisk = !(work instanceof InputError) && name.endsWith(work.files[0].name);
    return { name: location, work, place: { top: isOnDisk ? projectOf(location) : location } };
  });
}

async function foundIn(word: string, claim: Claim): Promise<Found[]> {
  const linked: (Work | InputError)[] = worksInLinks(word);
  if (linked.length === 0 && !word.includes('#/edit?')) {
    return ((await isFolder(word)) ? inFolder : inFile)(word, claim);
  }
  const [work = new Unreachable('it holds no code; put the whole link in quotes')] = linked;
  const name = `link ending ${word.replace(/[\s>]/g, '').slice(-8)}`;
  return [{ name, work, place: { top: 'link' } }];
}

async function completed({ name, work, place }: Found, options: BuildOptions): Promise<HandIn> {
  if (work instanceof InputError) return { name, work };
  try {
    return { name, work: await withBuildFiles(work, place, options) };
  } catch (error) {
    if (error instanceof InputError) return { name, work: error };
    throw error;
  }
}

/** The options apply to every hand-in. */
export async function handInsIn(
  word: string,
  claim: Claim,
  options: BuildOptions = {},
): Promise<HandIn[]> {
  try {
    await checkBuildOptions(options);
    const found = await foundIn(word, claim);
    // A lecturer's file that lies among the hand-ins is not one of them.
    const given = new Set(options.link?.map((path) => resolve(path)));
    const own = found.filter(({ name }) => !given.has(resolve(name)));
    const handIns: HandIn[] = [];
    for (const each of own.length > 0 ? own : found) handIns.push(await completed(each, options));
    return handIns;
  } catch (error) {
    if (error instanceof InputError) return [{ name: word, work: error }];
    throw error;
  }
}
