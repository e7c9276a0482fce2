// The cuts of a sweep that are kept, to strike rows with.
import { factorsOf, isBit, variablesOf, type Range, type Variable } from '../trusted/polynomial';
import type { Knowledge } from './knowledge';
import type { Lemma } from './ledger';
import type { Cut, Sweep } from './sweep';

/** Terms that are this many times wider than the modulus strike no row. */
const TOO_WIDE = 32n;
/** So many are kept however they compare, as they may share words with what else is known. */
const NEAREST = 5;
/** Of more, most are carries on their way up, which bounds serve as well. */
const FEW_BITS = 1;
const SHORT = 200;

export interface Snapshot extends Lemma {
  /** Those that are worth a column of a truth table. */
  readonly bits: readonly Variable[];
}

export function snapshotOf(knowledge: Knowledge, { form }: Sweep): Snapshot {
  const { length, terms, carries } = form;
  knowledge.effort.spend(2 * terms.size);
  const hasFewBits = variablesOf(terms).filter(isBit).length <= FEW_BITS;
  const isSwitch = (bit: Variable): boolean =>
    hasFewBits || knowledge.isComparison(bit) || knowledge.equationOf(bit)?.high === undefined;
  const switches = [...terms.keys()].flatMap((key) =>
    factorsOf(key).filter((each) => isBit(each) && (key.length > 1 || isSwitch(each))),
  );
  return {
    ...knowledge.lemma(form.whole(), () => form.combination(length)),
    bits: [...new Set([...variablesOf(carries), ...switches])],
  };
}

export class Snapshots {
  readonly kept: Snapshot[] = [];
  /** By what the carries were: the tightest bounds on the terms so far. */
  private readonly tightest = new Map<string, Range>();
  private length = 0;

  constructor(
    private readonly knowledge: Knowledge,
    private readonly sweep: Sweep,
  ) {}

  /** Returns whether it is kept. */
  offer({ isBoundary, isFactorNext }: Cut): boolean {
    const { range, modulus, carries, length, terms } = this.sweep.form;
    const [low, high] = range;
    if (!isBoundary || length === this.length || high - low > TOO_WIDE * modulus) return false;
    // A copy of a long form must be paid for by the equations since the last one.
    if (!isFactorNext && terms.size > SHORT && length - this.length < terms.size / 4) return false;
    const key = [...carries].join();
    const [least, most] = this.tightest.get(key) ?? [low - 1n, high + 1n];
    if (low <= least && high >= most && !isFactorNext && this.kept.length >= NEAREST) return false;
    this.tightest.set(key, [low > least ? low : least, high < most ? high : most]);
    this.length = length;
    this.kept.push(snapshotOf(this.knowledge, this.sweep));
    return true;
  }
}
