// The chip that a user's work is for.
import { ownId } from '../../catalog/operations/own';
import { onTarget } from '../../catalog/types';
import type { Work } from '../../formats/work';
import { DEFAULT_TARGET, loadProcessor, PROCESSORS } from '../../targets';
import type { UserToolchain } from '../../toolchain/user-toolchain';

/** What a work says of itself besides its files. */
export type Claim = Pick<Work, 'as' | 'chip'>;

export function chipOf({ chip }: Pick<Work, 'chip'>): string {
  return chip ?? DEFAULT_TARGET.id;
}

/** A link or a draft from a newer Carrylab may name a chip that this one lacks. */
export function hasKnownChip(work: Pick<Work, 'chip'>): boolean {
  return PROCESSORS.some(({ id }) => id === chipOf(work));
}

export function hasSameClaim(one: Claim, other: Claim): boolean {
  return one.as === other.as && chipOf(one) === chipOf(other);
}

/** The default is left out, so that one work has one form in drafts and links. */
export function chipField(targetId: string): Pick<Work, 'chip'> {
  return { chip: targetId === DEFAULT_TARGET.id ? undefined : targetId };
}

/** The id under which Explore and Compare run it. */
export function routineIdOf(work: Work): string {
  return onTarget(ownId(work.as, work.files[0].name), chipOf(work));
}

/** Throws an InputError if there is no such chip. */
export async function toolchainFor({ chip }: Pick<Work, 'chip'>): Promise<UserToolchain> {
  return (await loadProcessor(chip)).userToolchain();
}
