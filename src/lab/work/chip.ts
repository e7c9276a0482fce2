// The chip that a user's work is for.
import { findRoutine } from '../../catalog';
import { ownId } from '../../catalog/operations/own';
import { onTarget, targetOf, withoutTarget, type Operation } from '../../catalog/types';
import { CALLING_KEYS, flagsOf, OPERATION_KEYS, type Declaration } from '../../formats/declaration';
import type { Work } from '../../formats/work';
import { DEFAULT_TARGET, loadProcessor, PROCESSORS } from '../../targets';
import type { UserToolchain } from '../../toolchain/user-toolchain';
import { claimedOperationId } from '../declare/operation';

/** What a work says of itself besides its files and how they are built. */
export type Claim = Declaration & Pick<Work, 'rules'>;

export function chipOf({ chip }: Pick<Work, 'chip'>): string {
  return chip ?? DEFAULT_TARGET.id;
}

/** A link or a draft from a newer Carrylab may name a chip that this one lacks. */
export function hasKnownChip(work: Pick<Work, 'chip'>): boolean {
  return PROCESSORS.some(({ id }) => id === chipOf(work));
}

export function hasSameClaim(one: Claim, other: Claim): boolean {
  const keys = [...OPERATION_KEYS, ...CALLING_KEYS];
  return flagsOf(one, keys) === flagsOf(other, keys) && chipOf(one) === chipOf(other);
}

/** The default is left out, so that one work has one form in drafts and links. */
export function chipField(targetId: string): Pick<Work, 'chip'> {
  return { chip: targetId === DEFAULT_TARGET.id ? undefined : targetId };
}

/** The id under which Explore and Compare run it. Throws an InputError if its claim cannot hold. */
export function routineIdOf(work: Work): string {
  return onTarget(ownId(claimedOperationId(work), work.files[0].name), chipOf(work));
}

/** Throws an InputError if there is no such chip. */
export async function toolchainFor({ chip }: Pick<Work, 'chip'>): Promise<UserToolchain> {
  return (await loadProcessor(chip)).userToolchain();
}

/** The id, with a number after its name if other code has taken it. */
export function freeId(wanted: string, taken: object): string {
  let id = wanted;
  for (let copy = 2; id in taken; copy++)
    id = onTarget(`${withoutTarget(wanted)}-${copy}`, targetOf(wanted).id);
  return id;
}

/** Throws an InputError if the declaration cannot hold. */
export function operationOf(claim: Claim): Operation {
  return findRoutine(routineIdOf({ ...claim, files: [{ name: '', text: '' }] })).operation;
}
