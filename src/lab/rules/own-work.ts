// Whether a hand-in is one of our routines in disguise. docs/assignments.md gives the method.
import { variantsOf } from '../../catalog';
import { isFor, onTarget, operationIdOf } from '../../catalog/types';
import { formatPercent } from '../../formats/units';
import { siteStack } from '../../toolchain/image';
import { ownBuild, type Build, type Library } from '../library';
import { shippedFiles } from '../work/compile';
import { load } from '../work/load';
import { plainBytes, workFrom } from '../work/starts';
import { instructionsOf, runsOf } from './fingerprint';

/** The share of our routine's runs of instructions that makes a copy. */
const COPIED_SHARE = 0.8;
/** A routine with fewer runs can hardly be written in another way. */
const FEWEST_RUNS = 10;
/** Anyone may use the macros for saving registers and the like. */
const FREE_FOLDER = /(^|\/)lib\//;

async function includedFile(
  library: Library,
  build: Build,
  main: string,
): Promise<string | undefined> {
  const { sites } = build.program.image;
  const used = instructionsOf(build).flatMap((address) => {
    const site = sites.get(address);
    return site
      ? siteStack(site)
          .map(({ file }) => file)
          .reverse()
      : [];
  });
  for (const file of new Set(used)) {
    if (file === main || FREE_FOLDER.test(file)) continue;
    const ours = await shippedFiles(library)(file).catch(() => undefined);
    if (ours !== undefined && ours === build.sources.get(file)) return file;
  }
  return undefined;
}

/** By id: our routines for the same operation and chip, and the plain start at its size. */
async function originalsOf(
  library: Library,
  { routine, target }: Build,
): Promise<Map<string, Build>> {
  const operationId = operationIdOf(routine.id);
  const originals = new Map<string, Build>();
  for (const each of variantsOf(operationId))
    if (isFor(each.id, target)) originals.set(each.id, await library.build(each));
  const plain = `${operationId}/plain`;
  if (plainBytes(onTarget(plain, target.id))) {
    const start = await load(library, routine.id, await workFrom(library, plain));
    originals.set(plain, ownBuild(target, routine, start));
  }
  return originals;
}

/** Why it is not the student's own, if it is not. */
export async function whyNotOwnWork(
  library: Library,
  build: Build,
  main: string,
): Promise<string | undefined> {
  const included = await includedFile(library, build, main);
  if (included) return `It runs code from our file ${included}.`;
  const theirs = runsOf(build);
  let nearest = { id: '', share: 0 };
  for (const [id, original] of await originalsOf(library, build)) {
    const ours = [...runsOf(original)];
    const share = ours.filter((run) => theirs.has(run)).length / ours.length;
    if (ours.length >= FEWEST_RUNS && share > nearest.share) nearest = { id, share };
  }
  if (nearest.share < COPIED_SHARE) return undefined;
  return `Names aside, it holds ${formatPercent(nearest.share, 1)} of our ${nearest.id}.`;
}
