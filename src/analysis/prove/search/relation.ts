// Which combinations of a few bits can arise, and the one simplest polynomial for each function of them.
import {
  addTerm,
  factorsOf,
  monomialOf,
  monomialProduct,
  type Monomial,
  type Polynomial,
  type Variable,
} from '../trusted/polynomial';
import { monomialAt, tableOf } from '../trusted/truth-table';
import type { Lemma } from './ledger';

/** By row. It is undefined on rows that cannot arise. */
type Partial = readonly (bigint | undefined)[];

/**
 * Coefficients, by the row of their monomial, of a polynomial that has these values. It uses the
 * last bit only where that is free to be 0 or 1, so it is the same for all that agree on the rows.
 */
function interpolate(values: Partial): bigint[] {
  if (values.every((value) => !value)) return values.map(() => 0n);
  if (values.length === 1) return [values[0] ?? 0n];
  const half = values.length / 2;
  const [off, on] = [values.slice(0, half), values.slice(half)];
  const slope = interpolate(
    on.map((value, row) =>
      value === undefined || off[row] === undefined ? undefined : value - off[row],
    ),
  );
  const slopes = [...slope];
  for (let bit = 1; bit < half; bit *= 2)
    for (let row = bit; row < half; row = (row + 1) | bit) slopes[row] += slopes[row ^ bit];
  const base = on.map(
    (value, row) => off[row] ?? (value === undefined ? undefined : value - slopes[row]),
  );
  return [...interpolate(base), ...slope];
}

export class Relation {
  constructor(
    readonly bits: readonly Variable[],
    readonly possible: readonly boolean[],
    /** It is 1 on each row that cannot arise, and 0 on the others. */
    readonly impossibility: Lemma,
  ) {}

  /** Whether the bits before it leave this one no choice. */
  determines(bit: Variable): boolean {
    const mask = 1 << this.bits.indexOf(bit);
    const seen = new Set(this.possible.flatMap((is, row) => (is ? [row & (2 * mask - 1)] : [])));
    return [...seen].every((row) => !seen.has(row ^ mask));
  }

  /** What to add to these terms to make them simplest. It is 0 on every row that can arise. */
  correctionFor(terms: Polynomial): Polynomial {
    const { bits, possible } = this;
    const byCofactor = new Map<Monomial, Map<Monomial, bigint>>();
    for (const [monomial, coefficient] of terms) {
      let [own, cofactor] = ['', ''];
      for (const factor of factorsOf(monomial)) {
        if (bits.includes(factor)) own += monomialOf(factor);
        else cofactor += monomialOf(factor);
      }
      byCofactor.set(
        cofactor,
        (byCofactor.get(cofactor) ?? new Map<Monomial, bigint>()).set(own, coefficient),
      );
    }
    const correction = new Map<Monomial, bigint>();
    for (const [cofactor, part] of byCofactor) {
      const values = tableOf(part, bits).map((value, row) => (possible[row] ? value : undefined));
      interpolate(values).forEach((coefficient, row) => {
        if (coefficient === 0n) return;
        addTerm(correction, monomialProduct(monomialAt(row, bits), cofactor), coefficient);
      });
      for (const [own, coefficient] of part)
        addTerm(correction, monomialProduct(own, cofactor), -coefficient);
    }
    return correction;
  }
}
