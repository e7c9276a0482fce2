// From a user's work to something that runs.
import { bestOf, PROGRAMS, findRoutine, OPERATION_IDS } from '../../catalog';
import { operationIdOf, targetOf, withoutTarget } from '../../catalog/types';
import { InputError, quote } from '../../formats/input-error';
import type { Work } from '../../formats/work';
import { findTarget } from '../../targets';
import { AssemblyError, DoesNotFit } from '../../toolchain/errors';
import { readInputs } from '../inputs';
import type { Library, OwnBuild } from '../library';
import { sample } from '../survey';
import { chipField, chipOf, toolchainFor } from './chip';
import { compile, shippedFiles, withMissingFiles, type Compiled } from './compile';
import { entryOf } from './entry';

/** A run counts as stuck at this many times our best, which leaves room for unoptimised C. */
const BUDGET = { timesBest: 200, least: 2_000_000, most: 200_000_000 };

/** `family/operation`, also from the id of any of its routines. */
export function findOperationId(typed: string): string {
  const name = withoutTarget(typed).trim().toLowerCase();
  const wanted = PROGRAMS.find(({ id }) => id === name)?.contract ?? operationIdOf(name);
  if (OPERATION_IDS.includes(wanted)) return wanted;
  const near = OPERATION_IDS.filter((id) =>
    id.split('/').some((part) => wanted.split('/').includes(part)),
  );
  const hint = (near.length > 0 ? near : OPERATION_IDS).slice(0, 6).join(', ');
  throw new InputError(`there is no operation ${quote(typed)}; some are ${hint}`);
}

const bestCycles = new Map<string, number>();

export async function link(
  library: Library,
  work: Work,
  { image, sources, start }: Compiled,
): Promise<OwnBuild> {
  const operationId = findOperationId(work.as);
  const clues = { operationId, mainFile: work.files[0].name, symbol: work.symbol, start };
  const entry = entryOf(image, clues, await toolchainFor(work));
  const best = bestOf(operationId);
  const cycles =
    bestCycles.get(best.id) ??
    sample(await library.build(best), readInputs(best, {}).values).cycles;
  bestCycles.set(best.id, cycles);
  const budget = Math.min(BUDGET.most, Math.max(BUDGET.least, BUDGET.timesBest * cycles));
  // Code that was begun from a routine for a peripheral keeps that peripheral.
  const hardware = PROGRAMS.find(({ id }) => id === work.start)?.hardware;
  return {
    target: findTarget(chipOf(work)).id,
    image,
    sources,
    entry,
    budget,
    hardware,
    call: work.call,
  };
}

/** For the chip that the id names. Throws an InputError, for any fault in the source too. */
export async function load(library: Library, id: string, given: Work): Promise<OwnBuild> {
  const claim = { as: findRoutine(id).id, ...chipField(targetOf(id).id) };
  const work = await withMissingFiles({ ...given, ...claim }, shippedFiles(library));
  try {
    return await link(library, work, await compile(work));
  } catch (error) {
    if (error instanceof DoesNotFit) throw new InputError(`${work.files[0].name} ${error.message}`);
    throw error instanceof AssemblyError ? new InputError(error.message) : error;
  }
}

/** A shipped routine as a work of its own, which later changes to our files cannot break. */
export async function workFrom(library: Library, id: string): Promise<Work> {
  const routine = findRoutine(id);
  const { sources } = await library.build(routine);
  const names = [
    routine.source,
    ...[...sources.keys()].filter((name) => name !== routine.source).sort(),
  ];
  const files = names.map((name) => ({ name, text: sources.get(name) ?? '' }));
  const chip = chipField(targetOf(routine.id).id);
  return { as: findOperationId(routine.id), ...chip, files, start: withoutTarget(routine.id) };
}
