// Why each carry that a proved routine drops is always 0.
import type { Addition, Origins } from './origins';
import type { Finding } from './search';
import { hasWord } from './search/form';
import { least, rangeOf, specialised, variablesOf } from './trusted/polynomial';

export interface Part {
  readonly kind: 'high half' | 'carry' | 'value';
  readonly name: string;
  readonly most: bigint;
}

export type Reason =
  /** The instruction's own addends are too small. */
  | { readonly kind: 'addends'; readonly parts: readonly Part[]; readonly bits: number }
  /** It is the top of a longer sum. */
  | { readonly kind: 'sum'; readonly most: bigint; readonly bits: number }
  /** No one bound tells the story. */
  | { readonly kind: 'cases' };

const mostOf = (reason: Reason): bigint =>
  reason.kind === 'addends'
    ? reason.parts.reduce((sum, { most }) => sum + most, 0n)
    : reason.kind === 'sum'
      ? reason.most
      : 0n;

function reasonFor(addition: Addition, { knowledge, zeros }: Finding): Reason | undefined {
  const { ranges } = knowledge;
  const { polynomial } = addition.carry.quantity;
  // Working out a carry that nothing read may have made variables that the proof has not seen.
  const isSeen = variablesOf(polynomial).every((each) => each < knowledge.end);
  if (!isSeen || specialised(polynomial, ranges).size > 0) return undefined;
  const parts = addition.addends.flatMap(({ word, from, isHighHalf }): Part[] => {
    const { polynomial: own, range } = word.quantity;
    const most = least(range[1], rangeOf(specialised(own, ranges), ranges)[1]);
    const kind = isHighHalf ? 'high half' : from.bits === 1 ? 'carry' : 'value';
    return most === 0n
      ? []
      : [{ kind, most, name: from.kind === 'constant' ? 'the constant' : from.name }];
  });
  const own: Reason = { kind: 'addends', parts, bits: addition.bits };
  const settled = zeros.get(variablesOf(polynomial)[0]);
  if (!settled) return mostOf(own) >> BigInt(addition.bits) === 0n ? own : { kind: 'cases' };

  // The sum's own words have plus signs, and all that went into it has minus signs.
  const terms = [...settled.lemma.polynomial];
  const lowest = terms
    .filter(([key, value]) => value > 0n && hasWord(key))
    .reduce((low, [, value]) => least(low, value), settled.modulus);
  const most = -rangeOf(new Map(terms.filter(([, value]) => value < 0n)), ranges)[0] / lowest;
  const bits = (settled.modulus / lowest).toString(2).length - 1;
  const isPlain = lowest << BigInt(bits) === settled.modulus && most >> BigInt(bits) === 0n;
  if (!isPlain || terms.some(([key, value]) => value > 0n && key.length > 1))
    return { kind: 'cases' };
  return { kind: 'sum', most, bits };
}

/** One reason for an instruction that has run twice: the one with the looser bound, if it covers both. */
function looser(one: Reason, other: Reason): Reason {
  if (one.kind === 'cases' || other.kind === 'cases') return { kind: 'cases' };
  if (one.kind !== other.kind) return one.kind === 'sum' ? one : other;
  if (one.bits !== other.bits) return { kind: 'cases' };
  return mostOf(one) >= mostOf(other) ? one : other;
}

/** Nobody wonders why a count of a few carries fits, or a sum with 0. */
function isObvious(reason: Reason): boolean {
  if (reason.kind !== 'addends' || reason.parts.some(({ kind }) => kind === 'high half'))
    return false;
  return reason.parts.length < 2 || mostOf(reason) >> BigInt(reason.bits - 1) === 0n;
}

/** By address, for each instruction whose carry is dropped, and is 0, whenever it runs. */
export function zeroCarries(
  paths: readonly { finding: Finding; origins: Origins }[],
): Map<number, Reason> {
  const reasons = new Map<number, Reason>();
  const others = new Set(paths.flatMap(({ origins }) => [...origins.carrying]));
  for (const { finding, origins } of paths) {
    for (const addition of origins.dropping) {
      const { address } = addition;
      const reason = reasonFor(addition, finding);
      if (reason) reasons.set(address, looser(reasons.get(address) ?? reason, reason));
      else others.add(address);
    }
  }
  for (const [address, reason] of reasons)
    if (others.has(address) || isObvious(reason)) reasons.delete(address);
  return reasons;
}
