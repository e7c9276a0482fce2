import { InputError } from '../formats/input-error';
import { listOf } from '../formats/units';
import type { TargetInfo } from '../machine/target';
import { TARGETS } from '../targets';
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

/** The same variant of the same operation, as it is written for each architecture. */
function namesakes(routines: readonly Routine[], name: string): Routine[] {
  return routines.filter(({ id }) => withoutTarget(id) === name);
}

/** Those for which one of these routines has the same name. Not all need have room for it. */
export function targetsAmong(routines: readonly Routine[], id: string): TargetInfo[] {
  const written = namesakes(routines, withoutTarget(id));
  return TARGETS.filter((target) => written.some((each) => isFor(each.id, target)));
}

/** Throws an InputError if there is such a routine, but no such chip, or none for that chip. */
export function routineAmong(routines: readonly Routine[], typed: string): Routine | undefined {
  const name = withoutTarget(typed).trim().toLowerCase();
  const candidates = isOwn(name)
    ? routines.filter((routine) => !routine.circuit && contractOf(routine) === operationIdOf(name))
    : namesakes(routines, name);
  if (candidates.length === 0) return undefined;
  const target = targetOf(typed);
  const id = onTarget(name, target.id);
  if (isOwn(name)) return ownRoutine(id, candidates);
  const routine = candidates.find((each) => isFor(each.id, target));
  if (routine) return routine.id === id ? routine : { ...routine, id };
  const others = listOf(candidates.map((each) => each.id));
  throw new InputError(`${name} is not written for the ${target.name}; we have ${others}`);
}
