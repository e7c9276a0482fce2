// Unknown integers. Each is a polynomial with a range, and dividing one makes an equation.
import { formatCount } from '../../../formats/units';
import {
  floorOf,
  isBit,
  LAST_VARIABLE,
  least,
  meet,
  most,
  nextVariable,
  number,
  plus,
  rangeOf,
  rangeProduct,
  single,
  soleVariable,
  sum,
  times,
  variablesOf,
  type Polynomial,
  type Range,
  type Variable,
} from './polynomial';
import { Unsettled, type Equation } from './problem';
import { polynomialOf, tableOf } from './truth-table';

export interface Quantity {
  readonly polynomial: Polynomial;
  readonly range: Range;
  /** If the polynomial is a variable that only names another: that other. */
  readonly meaning?: Polynomial;
}

/** What depends on no more bits than this is worked out exactly, row by row. */
const TABLE_BITS = 8;
/** A bit that depends on more is named, so that it counts as one in later tables. */
const UNNAMED_BITS = 2;
/** The rest are left for the proof's own. */
export const MOST_VARIABLES = LAST_VARIABLE - 4000;

export const exactly = (value: bigint): Quantity => ({
  polynomial: number(value),
  range: [value, value],
});

export function weighted(...terms: (readonly [bigint, Quantity])[]): Quantity {
  let [low, high] = [0n, 0n];
  for (const [weight, { range }] of terms) {
    low += weight * range[weight > 0n ? 0 : 1];
    high += weight * range[weight > 0n ? 1 : 0];
  }
  const polynomial = sum(terms.map(([weight, term]) => [weight, term.polynomial]));
  return { polynomial, range: [low, high] };
}

export function product(x: Quantity, y: Quantity): Quantity {
  return { polynomial: times(x.polynomial, y.polynomial), range: rangeProduct(x.range, y.range) };
}

export function fewBitsOf(...quantities: Quantity[]): Variable[] | undefined {
  const variables = variablesOf(...quantities.map(({ polynomial }) => polynomial));
  return variables.length <= TABLE_BITS && variables.every(isBit) ? variables : undefined;
}

/** Any function of quantities that depend on only a few bits. Undefined for others. */
export function tabulated(
  apply: (...values: bigint[]) => bigint,
  ...quantities: Quantity[]
): Quantity | undefined {
  const bits = fewBitsOf(...quantities);
  if (!bits) return undefined;
  const tables = quantities.map(({ polynomial }) => tableOf(polynomial, bits));
  const values = tables[0].map((_, row) => apply(...tables.map((table) => table[row])));
  return {
    polynomial: polynomialOf(values, bits),
    range: [values.reduce(least), values.reduce(most)],
  };
}

export class Arithmetic {
  readonly ranges: Range[] = [];
  readonly equations: Equation[] = [];

  fresh(range: Range): Variable {
    const variable = nextVariable(this.ranges, range);
    if (variable > MOST_VARIABLES)
      throw new Unsettled(`it passes the memory limit of ${formatCount(MOST_VARIABLES)} variables`);
    this.ranges[variable] = range;
    return variable;
  }

  name({ polynomial, range }: Quantity): Variable {
    const low = this.fresh(range);
    this.equations.push({ low, radix: 0n, value: polynomial });
    return low;
  }

  /** The same value, with a polynomial that is small enough to compute with. */
  kept(quantity: Quantity, bits: number): Quantity {
    const { polynomial, range } = quantity;
    if (range[0] === range[1]) return exactly(range[0]);
    const isSmall =
      (fewBitsOf(quantity)?.length ?? Infinity) <= (bits === 1 ? UNNAMED_BITS : TABLE_BITS);
    if (isSmall || soleVariable(polynomial) !== undefined) return quantity;
    return { polynomial: single(this.name(quantity)), range, meaning: polynomial };
  }

  /** By 2^bits, rounding down. `mostRemainder` is for a caller that knows one. */
  divide(
    dividend: Quantity,
    bits: number,
    mostRemainder = (1n << BigInt(bits)) - 1n,
  ): [remainder: Quantity, quotient: Quantity] {
    const radix = 1n << BigInt(bits);
    const range = meet(dividend.range, rangeOf(dividend.polynomial, this.ranges));
    const [lowest, highest] = range.map((end) => floorOf(end, radix));
    const less = (quotient: bigint): Quantity =>
      weighted([1n, { ...dividend, range }], [-radix, exactly(quotient)]);
    if (lowest === highest) return [less(lowest), exactly(lowest)];

    const quotient = tabulated((value) => floorOf(value, radix), dividend);
    const remainder = quotient && tabulated((value) => BigInt.asUintN(bits, value), dividend);
    if (quotient && remainder) return [remainder, quotient];

    // `high` counts from 0: up from the lowest quotient, or as a borrow, down from the highest.
    const [base, sign] = lowest < 0n ? [highest, -1n] : [lowest, 1n];
    const [low, high] = [mostRemainder, highest - lowest].map((end) => this.fresh([0n, end]));
    this.equations.push({ low, high, radix: sign * radix, value: less(base).polynomial });
    return [
      { polynomial: single(low), range: this.ranges[low] },
      { polynomial: plus(number(base), single(high), sign), range: [lowest, highest] },
    ];
  }
}
