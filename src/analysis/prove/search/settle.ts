// Tries to show that a carry is a constant, or a function of earlier bits.
import {
  floorOf,
  meet,
  number,
  plus,
  rangeOf,
  soleVariable,
  variablesOf,
  type Range,
  type Variable,
} from '../trusted/polynomial';
import { Factoring } from './bounds';
import { hasWord, hasWords } from './form';
import type { Knowledge } from './knowledge';
import { ONE, scaled, type Lemma } from './ledger';
import { Rows } from './rows';
import { snapshotOf, Snapshots, type Snapshot } from './snapshots';
import { Sweep } from './sweep';

const MOST_BITS = 12;
/** A table of so few bits is quick, and is worth keeping even if it determines nothing. */
const FEW_BITS = 6;
/** For the bits that explain those in question. */
const SPARE_BITS = 4;
/** Most carries are settled by their first few cuts, so a table is made at these counts. */
const EARLY_TABLES = [1, 2, 4];
/** The cuts of another bit's sweep that serve as facts. */
const FACTS_OF_A_BIT = 3;

/** Where a sweep has found that its carry is 0. */
export interface Settled {
  readonly lemma: Lemma;
  readonly modulus: bigint;
}

export class Settler {
  readonly zeros = new Map<Variable, Settled>();
  private readonly factoring: Factoring;
  private readonly factsByBit = new Map<Variable, Snapshot[]>();
  /** By carry: the cuts of its last sweep, if that did not settle it. */
  private readonly unsettled = new Map<Variable, readonly Snapshot[]>();

  /** `given` are the bits that the path assumes. */
  constructor(
    private readonly knowledge: Knowledge,
    readonly given: readonly Variable[],
    private readonly unit: bigint,
  ) {
    this.factoring = new Factoring(knowledge, () => given.flatMap((bit) => this.factsOf(bit)));
  }

  /** Facts that were found before more was known may now reach further. */
  refresh(): void {
    this.factsByBit.clear();
  }

  /** By bounds alone, and from no more than so many equations. */
  settleNearby(carry: Variable, depth: number): void {
    const sweep = this.sweepFrom(carry);
    if (!sweep) return;
    const cuts = sweep.cuts();
    while (!cuts.next().done && !this.settlesAtOnce(sweep, carry) && sweep.form.length <= depth);
  }

  /** For a bit that is fixed already, this may show that the path is impossible. */
  settle(carry: Variable): void {
    const { knowledge } = this;
    const sweep = this.sweepFrom(carry);
    if (!sweep) return;
    const snapshots = new Snapshots(knowledge, sweep);
    const { kept } = snapshots;
    const settles = (rows?: Rows): rows is Rows =>
      rows !== undefined && (knowledge.isFixed(carry) ? rows.count === 0 : rows.determines(carry));
    for (const cut of sweep.cuts()) {
      if (this.settlesAtOnce(sweep, carry)) return;
      if (!snapshots.offer(cut) || !EARLY_TABLES.includes(kept.length)) continue;
      const rows = this.tabulate([carry], kept, FEW_BITS);
      if (settles(rows)) return knowledge.learnRelation(rows.conclude());
    }
    this.unsettled.set(carry, kept);
    const few = this.tabulate([carry], kept, FEW_BITS);
    const many = settles(few) ? few : this.tabulate([carry], kept, MOST_BITS);
    const rows = settles(many) ? many : few;
    if (rows?.isNewsOf(rows.bits)) knowledge.learnRelation(rows.conclude());
  }

  /**
   * Code that combines a few carries may rely on some of their values never arising together. This
   * learns which. Unless `isThorough`, it is content with anything that the nearest cuts show.
   * `sign` is a bit that is made of them.
   */
  restrict(all: readonly Variable[], isThorough: boolean, sign?: Variable): void {
    const { knowledge } = this;
    const bits = all.filter((bit) => !knowledge.isFixed(bit));
    const latest = bits.findLast((bit) => knowledge.equationOf(bit)?.high === bit);
    const sweep = latest === undefined ? undefined : this.sweepFrom(latest);
    if (!sweep || latest === undefined || knowledge.isDetermined(latest)) return;
    const snapshots = new Snapshots(knowledge, sweep);
    const learns = (): boolean => {
      const wanted = sign === undefined || knowledge.isFixed(sign) ? bits : [...bits, sign];
      const rows = this.tabulate(
        wanted,
        snapshots.kept,
        Math.min(MOST_BITS, wanted.length + SPARE_BITS),
      );
      const others = bits.filter((bit) => bit !== latest);
      const slope =
        sign !== undefined && wanted.includes(sign) && rows?.slopeOf(latest, sign, others);
      if (rows && slope)
        knowledge.learnProxy(latest, { sign, slope }, rows.conclude([...others, sign, latest]));
      else if (rows?.isNewsOf(bits)) knowledge.learnRelation(rows.conclude(bits));
      else return false;
      return true;
    };
    for (const cut of sweep.cuts()) {
      if (this.settlesAtOnce(sweep, latest)) return;
      const isDue = snapshots.offer(cut) && snapshots.kept.length === FACTS_OF_A_BIT;
      if (isDue && !isThorough && learns()) return;
    }
    learns();
  }

  /** Learns which values these bits can take together. */
  relate(bits: readonly Variable[]): void {
    const snapshots = bits
      .toReversed()
      .flatMap((bit) => this.unsettled.get(bit) ?? this.factsOf(bit));
    const rows = this.tabulate(
      bits,
      [...snapshots, ...this.given.flatMap((bit) => this.factsOf(bit))],
      MOST_BITS,
    );
    if (rows && rows.count < 2 ** rows.bits.length)
      this.knowledge.learnRelation(rows.conclude(bits));
  }

  private sweepFrom(carry: Variable): Sweep | undefined {
    const { knowledge } = this;
    const at = knowledge.definitions[carry];
    if (at === undefined || knowledge.equations[at].high !== carry) return undefined;
    return new Sweep(knowledge, at, this.unit);
  }

  /** Where the terms leave the carries only one value. */
  private settlesAtOnce(sweep: Sweep, carry: Variable): boolean {
    const { knowledge } = this;
    const { modulus, carries, range } = sweep.form;
    const allowed: Range = [-floorOf(range[1], modulus), floorOf(-range[0], modulus)];
    if (allowed[1] - allowed[0] > 1n && carries.size > 8) return false;
    const [least, most] = meet(allowed, rangeOf(carries, knowledge.ranges));
    if (least < most || (least === most && knowledge.isFixed(carry))) return false;
    const lemma = snapshotOf(knowledge, sweep);
    const polynomial = new Map(carries);
    knowledge.bound(polynomial, allowed, {
      scale: modulus,
      combination: scaled(-1n, lemma.because()),
    });
    if (soleVariable(polynomial) === undefined) {
      const at = knowledge.identities.length - 1;
      knowledge.learn({
        polynomial: plus(number(least), polynomial, -1n),
        because: () => [[ONE, at]],
      });
    }
    knowledge.propagate();
    if (knowledge.ranges[carry][1] === 0n) this.zeros.set(carry, { lemma, modulus });
    return true;
  }

  /** What the first few cuts of a bit's own sweep say of it. */
  private factsOf(bit: Variable): Snapshot[] {
    const known = this.factsByBit.get(bit);
    if (known) return known;
    const sweep = this.sweepFrom(bit);
    if (!sweep) return [];
    const snapshots = new Snapshots(this.knowledge, sweep);
    for (const cut of sweep.cuts())
      if (snapshots.offer(cut) && snapshots.kept.length === FACTS_OF_A_BIT) break;
    this.factsByBit.set(bit, snapshots.kept);
    return snapshots.kept;
  }

  /** For each branch that went by several carries, those, if they compare any of these words. */
  private conditionsOn(snapshots: readonly Snapshot[]): Variable[][] {
    const { knowledge } = this;
    const isShared = ({ polynomial }: Snapshot): boolean =>
      [...polynomial.keys()].some(
        (key) => hasWord(key) && snapshots.some((each) => each.polynomial.has(key)),
      );
    return this.given.flatMap((bit) => {
      const equation = knowledge.equationOf(bit);
      if (!equation || equation.high !== undefined || hasWords(equation.value)) return [];
      const bits = variablesOf(knowledge.now(equation.value));
      return bits.some((each) => this.factsOf(each).some(isShared)) ? [bits] : [];
    });
  }

  /** Adds to the bits all that explain them. A fact is taken for its latest bit, or it would lead forwards. */
  private explained(
    start: Iterable<Variable>,
    mostBits: number,
  ): { bits: Set<Variable>; facts: Set<Lemma> } {
    const { knowledge, given } = this;
    const bits = new Set([...start].filter((bit) => !knowledge.isFixed(bit)));
    const facts = new Set<Lemma>();
    for (const bit of bits) {
      for (const fact of knowledge.bitFacts.get(bit) ?? []) {
        const all = variablesOf(fact.polynomial);
        const free = all.filter((each) => !knowledge.isFixed(each));
        const fresh = free.filter((each) => !bits.has(each));
        const isOwn = free.at(-1) === bit || all.some((each) => given.includes(each));
        if (fresh.length > 0 && (!isOwn || bits.size + fresh.length > mostBits)) continue;
        for (const each of fresh) bits.add(each);
        facts.add(fact);
      }
    }
    return { bits, facts };
  }

  private tabulate(
    wanted: readonly Variable[],
    all: readonly Snapshot[],
    mostBits: number,
  ): Rows | undefined {
    const { knowledge } = this;
    if (wanted.length > mostBits) return undefined;
    const chosen = new Set(wanted.filter((bit) => !knowledge.isFixed(bit)));
    const freshIn = ({ bits }: Snapshot): Variable[] =>
      bits.filter((bit) => !knowledge.isFixed(bit) && !chosen.has(bit));
    const snapshots = all
      .toSorted((x, y) => freshIn(x).length - freshIn(y).length)
      .filter((snapshot) => {
        const fresh = freshIn(snapshot);
        if (chosen.size + fresh.length > mostBits) return false;
        for (const bit of fresh) chosen.add(bit);
        return true;
      });
    for (const bits of this.conditionsOn(snapshots))
      if (new Set([...chosen, ...bits]).size <= mostBits) for (const bit of bits) chosen.add(bit);
    const { bits, facts: bitFacts } = this.explained(chosen, mostBits);
    const facts = [...bits, ...this.given]
      .filter((bit) => wanted.length > 1 || bit !== wanted[0])
      .flatMap((bit) => this.factsOf(bit))
      .map((fact) => ({ ...fact, polynomial: knowledge.now(fact.polynomial) }));
    const rows = new Rows(
      knowledge,
      this.factoring,
      [...bits].sort((x, y) => x - y),
      bitFacts,
    );
    for (const fact of facts) rows.strike(fact);
    for (const snapshot of snapshots) rows.strike(snapshot, facts);
    return rows;
  }
}
