// Replays a proof. It has two rules, both of which hold for all integers, so whatever steps it is
// handed, it accepts only what is true.
import {
  LAST_VARIABLE,
  meet,
  nextVariable,
  plus,
  rangeOf,
  single,
  soleVariable,
  specialised,
  sum,
  type Polynomial,
  type Range,
  type Variable,
} from './polynomial';
import { assumedRanges, identityOf, type Problem } from './problem';

/**
 * Identities, by number, each with a multiplier. An identity is a polynomial that is 0, and so is
 * any such sum. The first are the problem's equations, and each step may add one.
 */
export type Combination = readonly (readonly [multiplier: Polynomial, identity: number])[];

/**
 * Why a polynomial P is in a range. Either a bit is 0 or 1, or `scale`·P plus a combination can be
 * bounded term by term. With a scale of 0, the bound must show that this case cannot arise.
 */
export type Cases =
  | { readonly bit: Variable; readonly cases: readonly [Cases, Cases] }
  | { readonly scale: bigint; readonly combination: Combination };

export type Step =
  | { readonly derive: Combination }
  /** A variable gets the narrower range. Any other polynomial gets a new variable, equal to it. */
  | { readonly bound: Polynomial; readonly range: Range; readonly because: Cases };

export interface Proof {
  readonly steps: readonly Step[];
  /** For each goal: what to add to it, so that its modulus divides every coefficient. */
  readonly conclusions: readonly Combination[];
}

function replay({ steps, conclusions }: Proof, problem: Problem): boolean {
  const ranges = assumedRanges(problem);
  const identities = problem.equations.map(identityOf);

  function combined(start: Polynomial, scale: bigint, combination: Combination): Polynomial {
    const terms = combination.map(([multiplier, at]) => [multiplier, identities[at]] as const);
    return specialised(sum([[scale, start], ...terms]), ranges);
  }

  function holds(polynomial: Polynomial, range: Range, because: Cases): boolean {
    if ('scale' in because) {
      const { scale, combination } = because;
      const [low, high] = rangeOf(combined(polynomial, scale, combination), ranges);
      if (scale === 0n) return low > 0n || high < 0n;
      // P is an integer, so to be above one less than a bound is to reach it.
      return scale > 0n && low > scale * (range[0] - 1n) && high < scale * (range[1] + 1n);
    }
    const whole = ranges[because.bit];
    if (whole[0] < 0n || whole[1] > 1n) return false;
    const holdsInBoth = [0n, 1n].every((value, at) => {
      ranges[because.bit] = [value, value];
      return holds(specialised(polynomial, ranges), range, because.cases[at]);
    });
    ranges[because.bit] = whole;
    return holdsInBoth;
  }

  for (const step of steps) {
    if ('derive' in step) {
      identities.push(combined(new Map(), 0n, step.derive));
      continue;
    }
    const polynomial = specialised(step.bound, ranges);
    if (!holds(polynomial, step.range, step.because)) return false;
    const range = meet(step.range, rangeOf(polynomial, ranges));
    // No value is left for it, so no valid input takes this path.
    if (range[0] > range[1]) return true;
    const variable = soleVariable(step.bound) ?? nextVariable(ranges, range);
    if (variable > LAST_VARIABLE) return false;
    if (variable >= ranges.length) identities.push(plus(single(variable), step.bound, -1n));
    ranges[variable] = range;
  }
  return problem.goals.every(({ polynomial, modulus }, at) =>
    [...combined(polynomial, 1n, conclusions[at]).values()].every((each) => each % modulus === 0n),
  );
}

export function isProof(proof: Proof, problem: Problem): boolean {
  try {
    return replay(proof, problem);
  } catch (error) {
    // It cites a variable or an identity that there is not.
    if (error instanceof TypeError) return false;
    throw error;
  }
}
