import { findRoutine } from '../../src/catalog';
import type { Work } from '../../src/formats/work';
import { ownBuild, processorFor, type Build } from '../../src/lab/library';
import { routineIdOf } from '../../src/lab/work/chip';
import { load } from '../../src/lab/work/load';
import { library } from './library';

export async function buildOf(work: Work): Promise<Build> {
  const id = routineIdOf(work);
  const own = await load(library, id, work);
  return ownBuild(await processorFor(own), findRoutine(id), own);
}
