// Looks for the proof of one problem. Nothing in this folder is trusted: trusted/replay.ts checks it.
import {
  isBit,
  plus,
  single,
  sum,
  variablesOf,
  type Polynomial,
  type Variable,
} from '../trusted/polynomial';
import type { Goal, Problem } from '../trusted/problem';
import type { Proof } from '../trusted/replay';
import { tableOf } from '../trusted/truth-table';
import type { Effort } from './effort';
import { hasWord, hasWords, type Residue } from './form';
import { Knowledge } from './knowledge';
import { Impossible, scaled } from './ledger';
import { residueOf } from './residue';
import { Settler, type Settled } from './settle';

const ROUNDS = 2;
/** How many equations back the reason for a low word of 0 may lie. */
const LOW_WORD_DEPTH = 200;
const COMPARISON_DEPTH = 4;
const MOST_COMBINED = 8;

export interface Finding {
  readonly proof?: Proof;
  /** Without a proof: the first goal that is open, and what is left of it. */
  readonly open?: { readonly goal: Goal; readonly residue: Polynomial };
  readonly knowledge: Knowledge;
  readonly zeros: ReadonlyMap<Variable, Settled>;
}

/** Montgomery's method adds a multiple of p that makes a low word 0, and then drops that word. */
function settleLowWord(knowledge: Knowledge, low: Variable, radix: bigint): void {
  const scale = 1n << 64n;
  const start = plus(new Map(), single(low), scale);
  const residue = residueOf(knowledge, start, scale * radix, LOW_WORD_DEPTH);
  if (residue.terms.size > 0) return;
  const combination = residue.combination();
  const exact = knowledge.now(
    sum([[1n, start], ...combination.map(([by, at]) => [by, knowledge.identities[at]] as const)]),
  );
  // The low word is a multiple of the radix, and is below it.
  const multiple = new Map([...exact].map(([key, value]) => [key, value / (scale * radix)]));
  const isZero = knowledge.vanishes(multiple, {
    scale: scale * radix,
    combination: scaled(-1n, combination),
  });
  const reason = [...combination, ...scaled(-scale * radix, isZero.because())];
  knowledge.bound(single(low), [0n, 0n], { scale, combination: reason });
  knowledge.propagate();
}

/** Whether to flip the latest of these bits always flips a polynomial in them. */
function isParity(polynomial: Polynomial, bits: readonly Variable[]): boolean {
  const table = tableOf(polynomial, bits);
  const half = table.length / 2;
  return table.slice(0, half).every((value, row) => value !== table[half + row]);
}

/** In the order of the run: each result that nothing reads, and the carries that are combined. */
function settleUnread(knowledge: Knowledge, settler: Settler, isThorough: boolean): void {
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
    if (!uses[low] && uses[high] && radix > 2n) settleLowWord(knowledge, low, radix);
    else if (uses[low] && !uses[high] && isBit(high)) settler.settle(high);
  }
}

export function search(problem: Problem, effort: Effort, argumentBits: number): Finding {
  const knowledge = new Knowledge(problem, effort);
  const given: Variable[] = [];
  const settler = new Settler(knowledge, given, 1n << BigInt(argumentBits + 64));
  const { zeros } = settler;
  const residues = (): Residue[] =>
    problem.goals.map(({ polynomial, modulus }) => residueOf(knowledge, polynomial, modulus));
  try {
    knowledge.propagate();
    knowledge.ranges.forEach((_, variable) => {
      if (isBit(variable) && knowledge.isFixed(variable)) given.push(variable);
    });
    settleUnread(knowledge, settler, false);
    let left = residues();
    const suspects = (): Variable[] => variablesOf(...left.map(({ terms }) => terms)).filter(isBit);
    const settleAll = (bits: readonly Variable[]): void => {
      for (const bit of bits) settler.settle(bit);
    };
    const relate = (): void => {
      if (!left.some(({ terms }) => hasWords(terms))) settler.relate(suspects());
    };
    // From the cheapest and likeliest on.
    const tactics = [
      () =>
        settleAll(
          suspects().filter((bit) => knowledge.isComparison(bit) && !knowledge.isDetermined(bit)),
        ),
      relate,
      () => settleAll(given.toReversed()),
      () => knowledge.fixWords(),
      () => settleUnread(knowledge, settler, true),
      () => settleAll(suspects().filter((bit) => !knowledge.isDetermined(bit))),
      relate,
    ];
    let [count, before] = [knowledge.steps.length, -1];
    for (let round = 0; round < ROUNDS && count > before; round++) {
      before = count;
      for (const tactic of tactics) {
        if (left.every(({ terms }) => terms.size === 0)) break;
        tactic();
        if (knowledge.steps.length > count) left = residues();
        count = knowledge.steps.length;
      }
    }
    const at = left.findIndex(({ terms }) => terms.size > 0);
    if (at >= 0)
      return { knowledge, zeros, open: { goal: problem.goals[at], residue: left[at].terms } };
    const conclusions = left.map((residue) => residue.combination());
    return { knowledge, zeros, proof: { steps: knowledge.steps, conclusions } };
  } catch (error) {
    if (!(error instanceof Impossible)) throw error;
    return { knowledge, zeros, proof: { steps: knowledge.steps, conclusions: [] } };
  }
}
