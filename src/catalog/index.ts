import { InputError, quote } from '../formats/input-error';
import type { TargetInfo } from '../machine/target';
import { DEFAULT_TARGET } from '../targets';
import { declaredOperation } from './declared';
import { MANIFESTS } from './generated/manifests';
import { routineAmong } from './lookup';
import { isOwn, ownRoutine } from './operations/own';
import {
  contractOf,
  isFor,
  onTarget,
  operationIdOf,
  targetOf,
  withoutTarget,
  type Routine,
} from './types';

export const CATALOG: readonly Routine[] = MANIFESTS.flatMap(({ routines }) => routines);

/** Those that are written in assembly. */
export const PROGRAMS: readonly Routine[] = CATALOG.filter(({ circuit }) => !circuit);

/** Each `family/operation` that a user's code can claim. */
export const OPERATION_IDS: readonly string[] = [...new Set(PROGRAMS.map(contractOf))];

/** On every processor. */
export function variantsOf(operationId: string): Routine[] {
  return PROGRAMS.filter((routine) => contractOf(routine) === operationId);
}

/**
 * The variant `fast`, or else the last for a stock chip, as a family lists its variants towards its
 * best. It is for another architecture only if we have none for the target's.
 */
export function bestOf(operationId: string, target: TargetInfo = DEFAULT_TARGET): Routine {
  const all = variantsOf(operationId);
  const native = all.filter(({ id }) => isFor(id, target));
  const variants = native.length > 0 ? native : all;
  const stock = variants.filter(({ hardware, nomul }) => !hardware && !nomul);
  return stock.find(({ id }) => withoutTarget(id).endsWith('/fast')) ?? stock.at(-1) ?? variants[0];
}

/** How many parts of what was typed begin some part of the id. */
function sharedParts(id: string, typed: string): number {
  const begins = (start: string): boolean => id.split('/').some((part) => part.startsWith(start));
  return typed.split('/').filter(Boolean).filter(begins).length;
}

export function findRoutine(typed: string): Routine {
  const wanted = withoutTarget(typed).trim().toLowerCase();
  const routine = routineAmong(CATALOG, typed);
  if (routine) return routine;
  const declared = isOwn(wanted) && declaredOperation(operationIdOf(wanted));
  if (declared) return ownRoutine(onTarget(wanted, targetOf(typed).id), [], declared);
  const best = Math.max(1, ...CATALOG.map(({ id }) => sharedParts(id, wanted)));
  const near = CATALOG.map(({ id }) => id).filter((id) => sharedParts(id, wanted) === best);
  near.sort((left, right) => left.length - right.length);
  const hint = near.length > 0 ? `; near it are ${near.slice(0, 4).join(', ')}` : '';
  throw new InputError(`there is no routine ${quote(typed)}${hint}`);
}
