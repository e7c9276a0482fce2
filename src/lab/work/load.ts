// From a user's work to something that runs.
import { bestOf, PROGRAMS, findRoutine, OPERATION_IDS } from '../../catalog';
import { declaredOperation } from '../../catalog/declared';
import { targetOf } from '../../catalog/types';
import { OPERATION_KEYS, partOf } from '../../formats/declaration';
import { InputError } from '../../formats/input-error';
import type { Work } from '../../formats/work';
import { loadProcessor } from '../../targets';
import { AssemblyError, DoesNotFit } from '../../toolchain/errors';
import { callingOf } from '../declare/calling';
import { claimedOperationId } from '../declare/operation';
import { readInputs } from '../inputs';
import type { Library, OwnBuild } from '../library';
import { sample } from '../survey';
import { chipField, chipOf, routineIdOf, toolchainFor } from './chip';
import { compile, shippedFiles, withMissingFiles, type Compiled } from './compile';
import { entryOf } from './entry';

/** A run counts as stuck at this many times our best, which leaves room for unoptimised C. */
const BUDGET = { timesBest: 200, least: 2_000_000, most: 200_000_000 };

const bestCycles = new Map<string, number>();

async function usualCyclesOf(library: Library, operationId: string): Promise<number> {
  if (!OPERATION_IDS.includes(operationId)) return declaredOperation(operationId)?.usualCycles ?? 0;
  const best = bestOf(operationId);
  const cycles =
    bestCycles.get(best.id) ??
    sample(await library.build(best), readInputs(best, {}).values).cycles;
  bestCycles.set(best.id, cycles);
  return cycles;
}

export async function link(
  library: Library,
  work: Work,
  { image, sources, start, listing }: Compiled,
): Promise<OwnBuild> {
  const operationId = claimedOperationId(work);
  const processor = await loadProcessor(chipOf(work));
  const calling = callingOf(work, findRoutine(routineIdOf(work)).operation, processor);
  const clues = { operationId, mainFile: work.files[0].name, symbol: work.symbol, start };
  const entry = entryOf(image, clues, await toolchainFor(work));
  const cycles = await usualCyclesOf(library, operationId);
  const budget = Math.min(BUDGET.most, Math.max(BUDGET.least, BUDGET.timesBest * cycles));
  // Code that was begun from a routine for a peripheral keeps that peripheral.
  const hardware = PROGRAMS.find(({ id }) => id === work.start)?.hardware;
  return {
    target: processor.id,
    image,
    sources,
    entry,
    budget,
    hardware,
    call: work.call,
    calling,
    isBinary: listing !== undefined,
  };
}

/** For the chip that the id names. Throws an InputError, for any fault in the source too. */
export async function load(library: Library, id: string, given: Work): Promise<OwnBuild> {
  const claim = {
    ...partOf({ as: findRoutine(id).id }, OPERATION_KEYS),
    ...chipField(targetOf(id).id),
  };
  const work = await withMissingFiles({ ...given, ...claim }, shippedFiles(library));
  try {
    return await link(library, work, await compile(work));
  } catch (error) {
    if (error instanceof DoesNotFit) throw new InputError(`${work.files[0].name} ${error.message}`);
    throw error instanceof AssemblyError ? new InputError(error.message) : error;
  }
}
