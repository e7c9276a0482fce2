// What is left to show of one path through a routine, once it has been run on unknown inputs.
import {
  plus,
  single,
  type Polynomial,
  type Range,
  type Ranges,
  type Variable,
} from './polynomial';

/** `low + radix·high = value`, which defines `low` and `high` from earlier variables. */
export interface Equation {
  readonly low: Variable;
  readonly high?: Variable;
  /** Negative where `high` is a borrow. */
  readonly radix: bigint;
  readonly value: Polynomial;
}

/** A polynomial that must be a multiple of `modulus`. */
export interface Goal {
  readonly polynomial: Polynomial;
  readonly modulus: bigint;
  /** To follow "that": "r = a·b". */
  readonly says: string;
}

export interface Problem {
  readonly ranges: Ranges;
  readonly equations: readonly Equation[];
  /** Bits that say that the inputs are valid, and which way each branch went. */
  readonly assumptions: readonly (readonly [bit: Variable, value: bigint])[];
  readonly goals: readonly Goal[];
}

/** A proof cannot go on. The address, if there is one, is of the instruction that it has reached. */
export class Unsettled extends Error {
  constructor(
    message: string,
    readonly address?: number,
  ) {
    super(message);
  }
}

/** The polynomial that an equation says is 0. */
export function identityOf({ low, high, radix, value }: Equation): Polynomial {
  const left = high === undefined ? single(low) : plus(single(low), single(high), radix);
  return plus(left, value, -1n);
}

export function assumedRanges({ ranges, assumptions }: Problem): Range[] {
  const assumed = ranges.slice();
  for (const [bit, value] of assumptions) assumed[bit] = [value, value];
  return assumed;
}

function areEqual(x: Polynomial, y: Polynomial): boolean {
  return x.size === y.size && [...x].every(([monomial, value]) => y.get(monomial) === value);
}

function areAlike<Item>(
  xs: readonly Item[],
  ys: readonly Item[],
  isAlike: (x: Item, y: Item) => boolean,
): boolean {
  return xs.length === ys.length && xs.every((x, at) => at in ys && isAlike(x, ys[at]));
}

/** Buffers at other addresses mostly give the very same problem, which needs no second proof. */
export function isSameProblem(one: Problem, other: Problem): boolean {
  const isSamePair = (x: readonly unknown[], y: readonly unknown[]): boolean =>
    x[0] === y[0] && x[1] === y[1];
  return (
    areAlike(one.assumptions, other.assumptions, isSamePair) &&
    areAlike(one.ranges, other.ranges, isSamePair) &&
    areAlike(
      one.goals,
      other.goals,
      (x, y) => x.modulus === y.modulus && areEqual(x.polynomial, y.polynomial),
    ) &&
    areAlike(
      one.equations,
      other.equations,
      (x, y) =>
        x.low === y.low && x.high === y.high && x.radix === y.radix && areEqual(x.value, y.value),
    )
  );
}
