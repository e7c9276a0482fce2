// Strikes from the truth table of a few bits each row on which some lemma cannot be 0.
import {
  factorsOf,
  isBit,
  rangeOf,
  specialised,
  variablesOf,
  type Monomial,
  type Polynomial,
  type Variable,
} from '../trusted/polynomial';
import type { Cases, Combination } from '../trusted/replay';
import { polynomialOf } from '../trusted/truth-table';
import { isProductOfWords, lessFact, tightened, type Factoring } from './bounds';
import { hasWord, hasWords } from './form';
import type { Knowledge } from './knowledge';
import { EVIDENT, type Lemma } from './ledger';
import { Relation } from './relation';

/** A lemma is bounded anew for each value of the bits that multiply its words. */
const MOST_SWITCHES = 4;

interface Reason {
  readonly lemma: Lemma;
  /** The columns that it depends on, as a mask. */
  readonly reads: number;
}

export class Rows {
  /** By row: why it cannot arise. */
  private readonly reasons: (Reason | undefined)[];
  private possible: number[];
  private readonly possibleBefore: readonly number[];

  constructor(
    private readonly knowledge: Knowledge,
    private readonly factoring: Factoring,
    readonly bits: readonly Variable[],
    known: Iterable<Lemma>,
  ) {
    this.reasons = new Array<Reason | undefined>(2 ** bits.length).fill(undefined);
    this.possible = this.reasons.map((_, row) => row);
    for (const lemma of known) this.strike(lemma);
    this.possibleBefore = this.possible;
  }

  get count(): number {
    return this.possible.length;
  }

  /** Whether the other bits leave this one no choice. */
  determines(bit: Variable): boolean {
    const mask = this.maskOf([bit]);
    return this.possible.every((row) => this.reasons[row ^ mask] !== undefined);
  }

  /** 1 or −1, if a carry is that many times a sign, plus a function of `others`. */
  slopeOf(carry: Variable, sign: Variable, others: readonly Variable[]): bigint | undefined {
    const [ofCarry, ofSign, ofOthers] = [[carry], [sign], others].map((bits) => this.maskOf(bits));
    const isSet = (row: number, mask: number): number => Number((row & mask) !== 0);
    const count = (key: (row: number) => number): number => new Set(this.possible.map(key)).size;
    const cases = count((row) => row & ofOthers);
    if (count((row) => row & (ofOthers | ofSign)) === cases) return undefined;
    return [1n, -1n].find(
      (slope) =>
        count(
          (row) => 4 * (row & ofOthers) + isSet(row, ofCarry) - Number(slope) * isSet(row, ofSign),
        ) === cases,
    );
  }

  /** `facts` are lemmas about words that may share some with it. */
  strike(lemma: Lemma, facts: readonly Lemma[] = []): void {
    const { knowledge } = this;
    const polynomial = knowledge.now(lemma.polynomial);
    if (!hasWords(polynomial)) return this.strikeWhere(0, 0, { ...lemma, polynomial });
    const inWords = [...polynomial.keys()].filter((key) => key.length > 1 && hasWord(key));
    const switches = this.bits.filter((bit) =>
      inWords.some((key) => key.includes(String.fromCharCode(bit))),
    );
    if (switches.length > MOST_SWITCHES) return;
    const mask = this.maskOf(switches);
    const unconditional = facts.filter((fact) => !this.hasBits(fact.polynomial));
    const words = new Set(variablesOf(polynomial).filter((each) => !isBit(each)));
    const related = facts.filter(
      (fact) =>
        !unconditional.includes(fact) &&
        variablesOf(fact.polynomial).some((each) => words.has(each)),
    );
    const patterns = new Set<number>();
    for (const row of this.possible)
      if (patterns.add(row & mask).size === 2 ** switches.length) break;
    for (const pattern of patterns) {
      const inCase = (each: Lemma): Lemma => ({
        ...each,
        polynomial: this.given(mask, pattern, each.polynomial),
      });
      const own = inCase({ ...lemma, polynomial });
      const hasProducts = [...own.polynomial.keys()].some(isProductOfWords);
      const factored = hasProducts ? this.factoring.factored(own) : undefined;
      const best = factored ?? own;
      const conditional = hasProducts && !factored ? [] : related.map(inCase);
      for (const each of [best, ...conditional.flatMap((fact) => lessFact(best, fact) ?? [])]) {
        this.strikeWhere(mask, pattern, each);
        for (const side of [0, 1] as const) {
          const tighter = tightened(knowledge, each, unconditional, side);
          if (tighter.polynomial !== each.polynomial) this.strikeWhere(mask, pattern, tighter);
        }
      }
    }
  }

  /** Whether it has more to say of these bits than it began with. */
  isNewsOf(bits: readonly Variable[]): boolean {
    const mask = this.maskOf(bits);
    const count = (rows: readonly number[]): number => new Set(rows.map((row) => row & mask)).size;
    return count(this.possible) < count(this.possibleBefore) || this.count === 0;
  }

  /** Writes down which values some of the bits cannot take together, and why. */
  conclude(kept = this.bits): Relation {
    const { knowledge, bits, reasons } = this;
    const columns = kept.map((bit) => bits.indexOf(bit));
    const possible = new Array<boolean>(2 ** kept.length).fill(false);
    for (const row of this.possible)
      possible[columns.reduce((own, column, at) => own | (((row >> column) & 1) << at), 0)] = true;
    const combinations = new Map<Lemma, Combination>();
    const casesFrom = (depth: number, row: number): Cases => {
      const reason = reasons[row];
      // A reason that reads only the columns chosen so far holds whatever the others are.
      const isDecided = reason ? reason.reads < 1 << depth : depth === bits.length;
      if (!isDecided) {
        const [off, on] = [row, row | (1 << depth)].map((each) => casesFrom(depth + 1, each));
        return { bit: bits[depth], cases: [off, on] };
      }
      if (!reason) return EVIDENT;
      const { lemma } = reason;
      const combination = combinations.get(lemma) ?? lemma.because();
      combinations.set(lemma, combination);
      knowledge.effort.spend(2 * lemma.polynomial.size);
      return { scale: 0n, combination };
    };
    const impossibility = polynomialOf(
      possible.map((is) => BigInt(!is)),
      kept,
    );
    const lemma = knowledge.vanishes(impossibility, casesFrom(0, 0));
    return new Relation(kept, possible, lemma);
  }

  private hasBits(polynomial: Polynomial): boolean {
    return [...polynomial.keys()].some((key) =>
      factorsOf(key).some((each) => this.bits.includes(each)),
    );
  }

  private maskOf(bits: readonly Variable[]): number {
    return bits.reduce((mask, bit) => mask | (1 << this.bits.indexOf(bit)), 0);
  }

  private given(mask: number, pattern: number, polynomial: Polynomial): Polynomial {
    const { ranges, effort } = this.knowledge;
    const chosen = this.bits.flatMap((bit, at) =>
      (mask >> at) & 1 ? [[bit, BigInt((pattern >> at) & 1)] as const] : [],
    );
    effort.spend(polynomial.size);
    for (const [bit, value] of chosen) ranges[bit] = [value, value];
    const result = specialised(polynomial, ranges);
    for (const [bit] of chosen) ranges[bit] = [0n, 1n];
    return result;
  }

  private strikeWhere(mask: number, pattern: number, lemma: Lemma): void {
    const { bits, knowledge, reasons } = this;
    const others = new Map<Monomial, bigint>();
    const inTable: [mask: number, coefficient: bigint][] = [];
    for (const [monomial, coefficient] of lemma.polynomial) {
      const factors = factorsOf(monomial);
      if (factors.every((each) => bits.includes(each)))
        inTable.push([this.maskOf(factors), coefficient]);
      else others.set(monomial, coefficient);
    }
    knowledge.effort.spend(2 * lemma.polynomial.size + (this.count * inTable.length) / 16);
    const [low, high] = rangeOf(others, knowledge.ranges);
    let [least, most] = [0n, 0n];
    for (const [needed, coefficient] of inTable) {
      if (coefficient < 0n || needed === 0) least += coefficient;
      if (coefficient > 0n || needed === 0) most += coefficient;
    }
    // Most lemmas are too loose to strike any row, and need not be summed for each.
    if (most + low <= 0n && least + high >= 0n) return;
    const reason = { lemma, reads: inTable.reduce((all, [each]) => all | each, mask) };
    this.possible = this.possible.filter((row) => {
      if ((row & mask) !== pattern) return true;
      let value = 0n;
      for (const [needed, coefficient] of inTable)
        if ((row & needed) === needed) value += coefficient;
      if (value + low > 0n || value + high < 0n) reasons[row] = reason;
      return !reasons[row];
    });
  }
}
