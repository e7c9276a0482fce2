// A product of polynomials as a table: for each coefficient of the result, the terms that make it.
import type { Trace } from '../../analysis/flow/trace';
import { wordsOf } from '../../catalog/types';

/** The product of the coefficients i and j. Two-byte coefficients take several muls. */
export interface Term {
  readonly i: number;
  readonly j: number;
  readonly begun: number;
  readonly finished: number;
}

export interface TermTable {
  /** The names of the result and the two factors. */
  readonly names: readonly [string, string, string];
  readonly count: number;
  /** In order of time. */
  readonly terms: readonly Term[];
}

export function termsOf({ args, products, coefficientwise }: Trace): TermTable | undefined {
  if (!coefficientwise) return undefined;
  const terms = new Map<string, Term>();
  for (const { i, j, cycle, added } of products) {
    const begun = terms.get(`${i} ${j}`)?.begun ?? cycle;
    const finished = Math.max(cycle, added[0] ?? 0, added[1] ?? 0);
    terms.set(`${i} ${j}`, { i, j, begun, finished });
  }
  const count = wordsOf(args[0].type);
  // Fewer than a square's are stray products, as at the start of an inversion.
  if (terms.size < (count * (count + 1)) / 2) return undefined;
  const [{ left, right }] = products;
  return {
    names: [args[0].name, left.name, right.name],
    count,
    terms: [...terms.values()],
  };
}
