// What the prover says of a routine. Plain data, for the page and the command alike.
import type { Mark, Problem } from '../check/findings';

export interface Proof {
  readonly verdict: 'proved' | 'refuted' | 'unknown';
  /** Whole sentences, which stand alone. */
  readonly reason: string;
  /** Whether constant time is proved too. */
  readonly constantTime: boolean;
  /** Of a proof: what it takes for granted, a sentence each. */
  readonly assumptions: readonly string[];
  /** Of a refutation: the failure, with its input. */
  readonly problem?: Problem;
  /** Where it is unknown: the instruction that it could not settle. */
  readonly mark?: Mark;
}

export const NOT_COVERED =
  'Proofs cover sums, differences and products of integers, and the same with reductions modulo a number.';

export function unknown(reason: string, mark?: Mark): Proof {
  return { verdict: 'unknown', reason, constantTime: false, assumptions: [], mark };
}

export function refuted(problem: Problem): Proof {
  const { message: reason } = problem;
  return { verdict: 'refuted', reason, constantTime: false, assumptions: [], problem };
}
