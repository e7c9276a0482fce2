// Looks for the proof of one problem. Nothing in this folder is trusted: trusted/replay.ts checks it.
import { isBit, variablesOf, type Polynomial, type Variable } from '../trusted/polynomial';
import type { Goal, Problem } from '../trusted/problem';
import type { Proof } from '../trusted/replay';
import type { Effort } from './effort';
import { hasWords, type Residue } from './form';
import { Knowledge } from './knowledge';
import { Impossible } from './ledger';
import { residueOf } from './residue';
import { Settler, type Settled } from './settle';
import { settleUnread } from './unread';

const ROUNDS = 2;
/** Enough equations for a row of products. */
const ROW_DEPTH = 40;

export interface Finding {
  readonly proof?: Proof;
  /** Without a proof: the first goal that is open, and what is left of it. */
  readonly open?: { readonly goal: Goal; readonly residue: Polynomial };
  readonly knowledge: Knowledge;
  readonly zeros: ReadonlyMap<Variable, Settled>;
}

/** `left` is what remains of the goals. */
type Tactic = (knowledge: Knowledge, settler: Settler, left: readonly Polynomial[]) => void;

const openIn = (knowledge: Knowledge, left: readonly Polynomial[]): Variable[] =>
  variablesOf(...left).filter((each) => !knowledge.isDetermined(each));

const settleComparisons: Tactic = (knowledge, settler, left) => {
  for (const each of openIn(knowledge, left))
    if (isBit(each) && knowledge.isComparison(each)) settler.settle(each);
};

const relateBits: Tactic = (_, settler, left) => {
  if (!left.some(hasWords)) settler.relate(variablesOf(...left));
};

const doubtBranches: Tactic = (_, settler) => {
  for (const bit of settler.given.toReversed()) settler.settle(bit);
};

const settleAllLeft: Tactic = (knowledge, settler, left) => {
  for (const each of openIn(knowledge, left)) {
    if (isBit(each)) settler.settle(each);
    else settler.settleNearby(each, Infinity);
  }
};

/** A carry may be 0 only because an earlier one is, though that one is read. */
const settleEarlier: Tactic = (knowledge, settler, left) => {
  const last = variablesOf(...left).at(-1) ?? -1;
  for (const { high = Infinity } of knowledge.equations)
    if (high <= last && isBit(high) && !knowledge.isDetermined(high))
      settler.settleNearby(high, ROW_DEPTH);
};

/** From the cheapest and likeliest on. */
const TACTICS: readonly Tactic[] = [
  settleComparisons,
  relateBits,
  doubtBranches,
  (knowledge) => knowledge.fixWords(),
  (knowledge, settler) => settleUnread(knowledge, settler, true),
  settleAllLeft,
  relateBits,
  settleEarlier,
];

function closeGoals(knowledge: Knowledge, settler: Settler, goals: readonly Goal[]): Residue[] {
  const anew = ({ polynomial, modulus }: Goal): Residue =>
    residueOf(knowledge, polynomial, modulus);
  // What has been learnt may finish the old residue, or open a better way from the start, or close one.
  const again = (old: Residue, at: number): Residue => {
    const further = residueOf(knowledge, old.terms, old.modulus).after(old);
    const fresh = further.terms.size === 0 ? further : anew(goals[at]);
    return fresh.terms.size <= further.terms.size ? fresh : further;
  };
  const { steps } = knowledge;
  settleUnread(knowledge, settler, false);
  let left = goals.map(anew);
  for (let [round, before] = [0, -1]; round < ROUNDS && steps.length > before; round++) {
    before = steps.length;
    for (const tactic of TACTICS) {
      const terms = left.map((residue) => residue.terms);
      if (terms.every(({ size }) => size === 0)) return left;
      const count = steps.length;
      settler.refresh();
      tactic(knowledge, settler, terms);
      if (steps.length > count) left = left.map(again);
    }
  }
  return left;
}

/** `argumentBits` tells how far below a carry its number may reach. */
export function search(problem: Problem, effort: Effort, argumentBits: number): Finding {
  const knowledge = new Knowledge(problem, effort);
  const { steps, ranges } = knowledge;
  try {
    knowledge.propagate();
    const given = ranges.flatMap((_, each) => (isBit(each) && knowledge.isFixed(each) ? each : []));
    const settler = new Settler(knowledge, given, 1n << BigInt(argumentBits + 64));
    const left = closeGoals(knowledge, settler, problem.goals);
    const found = { knowledge, zeros: settler.zeros };
    const at = left.findIndex(({ terms }) => terms.size > 0);
    if (at >= 0) return { ...found, open: { goal: problem.goals[at], residue: left[at].terms } };
    const conclusions = left.map((residue) => residue.combination());
    return { ...found, proof: { steps, conclusions } };
  } catch (error) {
    if (!(error instanceof Impossible)) throw error;
    return { knowledge, zeros: new Map(), proof: { steps, conclusions: [] } };
  }
}
