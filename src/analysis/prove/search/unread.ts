// The first pass of a search, over what the code drops and so must know the value of.
import {
  isBit,
  number,
  plus,
  single,
  sum,
  times,
  variablesOf,
  type Polynomial,
  type Variable,
} from '../trusted/polynomial';
import { tableOf } from '../trusted/truth-table';
import { hasWord, hasWords, type Residue } from './form';
import type { Knowledge } from './knowledge';
import { scaled } from './ledger';
import { residueOf } from './residue';
import type { Settler } from './settle';

/** How many equations, and how many terms, the reason for a low word's value may take. */
const LOW_WORD_DEPTH = 200;
const COMPARISON_DEPTH = 4;
const MOST_COMBINED = 8;
/** It lets a low word's residue reach down through eight more bytes. */
const SCALE = 1n << 64n;

/**
 * Montgomery's method chooses a multiple of p whose low word cancels the product's, or equals it,
 * and then drops that word. Two words that are congruent modulo the radix are equal.
 */
function settleLowWord(knowledge: Knowledge, low: Variable, radix: bigint): void {
  function twinIn({ terms }: Residue): Polynomial | undefined {
    const [word] = terms.size === 1 ? variablesOf(terms) : [];
    if (terms.size === 0) return number(0n);
    const isOneWord = word < low && plus(terms, single(word), -SCALE).size === 0;
    return isOneWord && knowledge.ranges[word][1] < radix ? single(word) : undefined;
  }
  const isDone = (form: Residue): boolean =>
    Math.max(form.length, form.terms.size) > LOW_WORD_DEPTH || Boolean(twinIn(form));
  const modulus = SCALE * radix;
  const residue = residueOf(knowledge, times(SCALE, single(low)), modulus, isDone);
  const twin = twinIn(residue);
  if (!twin) return;
  const difference = plus(single(low), twin, -1n);
  const combination = residue.combination();
  const added = combination.map(([by, at]) => [by, knowledge.identities[at]] as const);
  const exact = knowledge.now(sum([[SCALE, difference], ...added]));
  const multiple = new Map([...exact].map(([key, value]) => [key, value / modulus]));
  const none = knowledge.vanishes(multiple, {
    scale: modulus,
    combination: scaled(-1n, combination),
  });
  const reason = [...combination, ...scaled(-modulus, none.because())];
  knowledge.learn(knowledge.vanishes(difference, { scale: SCALE, combination: reason }));
}

/** Whether to flip the latest of these bits always flips a polynomial in them. */
function isParity(polynomial: Polynomial, bits: readonly Variable[]): boolean {
  const table = tableOf(polynomial, bits);
  const half = table.length / 2;
  return table.slice(0, half).every((value, row) => value !== table[half + row]);
}

/** In the order of the run: each result that nothing reads, and the carries that are combined. */
export function settleUnread(knowledge: Knowledge, settler: Settler, isThorough: boolean): void {
  const { uses, equations } = knowledge;
  for (const { high } of equations)
    if (
      high !== undefined &&
      isBit(high) &&
      knowledge.isComparison(high) &&
      !knowledge.isDetermined(high)
    )
      settler.settleNearby(high, COMPARISON_DEPTH);
  const restricted = new Set<string>();
  for (const { low, high, radix, value } of equations) {
    const combined = variablesOf(
      new Map([...value].filter(([key]) => key.length > 1 && !hasWord(key))),
    );
    const sign = high === undefined && isBit(low) && !hasWords(value) ? low : undefined;
    const key = [sign, ...combined].join();
    if (combined.length > 0 && combined.length <= MOST_COMBINED && !restricted.has(key)) {
      restricted.add(key).add([undefined, ...combined].join());
      const bits = sign === undefined ? combined : variablesOf(value);
      settler.restrict(bits, isThorough || (sign !== undefined && isParity(value, bits)), sign);
    }
    if (high === undefined || knowledge.isDetermined(high)) continue;
    if (!uses[low] && uses[high] && radix > 2n && !knowledge.isDetermined(low))
      settleLowWord(knowledge, low, radix);
    else if (uses[low] && !uses[high] && isBit(high)) settler.settle(high);
  }
}
