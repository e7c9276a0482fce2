// The steps of a proof so far, with the ranges and identities that replaying them will give.
import {
  isPoint,
  isWithin,
  LAST_VARIABLE,
  meet,
  nextVariable,
  number,
  plus,
  rangeOf,
  single,
  soleVariable,
  specialised,
  type Polynomial,
  type Range,
  type Variable,
} from '../trusted/polynomial';
import { assumedRanges, identityOf, Unsettled, type Problem } from '../trusted/problem';
import type { Cases, Combination, Step } from '../trusted/replay';
import type { Effort } from './effort';

export const ONE = number(1n);
/** The reason for a bound that the polynomial's own terms give. */
export const EVIDENT: Cases = { scale: 1n, combination: [] };

/** A polynomial that is 0. Few are used in the end, so the reason is written down only on demand. */
export interface Lemma {
  readonly polynomial: Polynomial;
  readonly because: () => Combination;
}

/** The steps so far show that no valid input takes this path. */
export class Impossible extends Error {}

export const scaled = (factor: bigint, combination: Combination): Combination =>
  combination.map(([multiplier, identity]) => [plus(new Map(), multiplier, factor), identity]);

export class Ledger {
  readonly steps: Step[] = [];
  readonly ranges: Range[];
  readonly identities: Polynomial[];
  /** Those whose range has shrunk, until their consequences are drawn. */
  readonly narrowed: Variable[];

  constructor(
    problem: Problem,
    readonly effort: Effort,
  ) {
    this.ranges = assumedRanges(problem);
    this.identities = problem.equations.map(identityOf);
    this.narrowed = problem.assumptions.map(([bit]) => bit);
  }

  isFixed(variable: Variable): boolean {
    return isPoint(this.ranges[variable]);
  }

  now(polynomial: Polynomial): Polynomial {
    this.effort.spend(polynomial.size);
    return specialised(polynomial, this.ranges);
  }

  lemmaAt(identity: number): Lemma {
    return { polynomial: this.now(this.identities[identity]), because: () => [[ONE, identity]] };
  }

  /** The caller has worked out that the combination comes to this polynomial. */
  lemma(polynomial: Polynomial, combination: () => Combination): Lemma {
    let identity: number | undefined;
    return {
      polynomial,
      because: () => [[ONE, (identity ??= this.derive(polynomial, combination()))]],
    };
  }

  derive(polynomial: Polynomial, combination: Combination): number {
    this.effort.keep(combination.length + polynomial.size);
    this.steps.push({ derive: combination });
    return this.identities.push(polynomial) - 1;
  }

  /** Returns the variable that has the range. If it is new, the last identity is its definition. */
  bound(polynomial: Polynomial, claimed: Range, because: Cases): Variable {
    const { ranges } = this;
    const range = meet(claimed, rangeOf(this.now(polynomial), ranges));
    const variable = soleVariable(polynomial) ?? nextVariable(ranges, range);
    if (variable < ranges.length && isWithin(ranges[variable], claimed)) return variable;
    this.effort.keep(polynomial.size);
    this.steps.push({ bound: polynomial, range: claimed, because });
    if (range[0] > range[1]) throw new Impossible();
    if (variable > LAST_VARIABLE) throw new Unsettled('the proof passes the limit on variables');
    if (variable < ranges.length) this.narrowed.push(variable);
    else this.identities.push(plus(single(variable), polynomial, -1n));
    ranges[variable] = range;
    return variable;
  }

  /** Shows that a polynomial is 0, and gives it as a lemma. */
  vanishes(polynomial: Polynomial, because: Cases): Lemma {
    const count = this.identities.length;
    this.bound(polynomial, [0n, 0n], because);
    const isDefined = this.identities.length > count;
    return {
      polynomial: this.now(polynomial),
      because: () => (isDefined ? [[number(-1n), count]] : []),
    };
  }

  /** Ends the proof, given a lemma whose range leaves out 0. */
  contradict(lemma: Lemma): never {
    this.bound(ONE, [0n, 0n], { scale: 0n, combination: lemma.because() });
    throw new Error('1 is not 0.');
  }
}
