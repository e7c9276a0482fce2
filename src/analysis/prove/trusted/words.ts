// What a register holds in a symbolic run, and the operations that rearrange or combine its bits.
import {
  Arithmetic,
  exactly,
  fewBitsOf,
  product,
  tabulated,
  weighted,
  type Quantity,
} from './arithmetic';
import { most, plus, times } from './polynomial';
import type { Goal } from './problem';

/** An unsigned number below 2^bits. Its quantity may be put off, as most flags are never read. */
export class Word {
  /** Its parts, the lowest first, once it has been cut or if it was joined. */
  fields?: readonly Word[];
  /** If it is the exclusive OR of two words while `isOn` is 1, and otherwise 0. */
  difference?: { readonly of: readonly [Word, Word]; readonly isOn: Quantity };

  constructor(
    readonly bits: number,
    private content: Quantity | (() => Quantity),
    readonly joined?: readonly Word[],
  ) {
    this.fields = joined;
  }

  get quantity(): Quantity {
    if (typeof this.content === 'function') this.content = this.content();
    return this.content;
  }

  /** For a caller that has made it a goal that the two are equal. */
  become(quantity: Quantity): void {
    this.content = quantity;
    this.fields = undefined;
  }

  get value(): bigint | undefined {
    const [low, high] = this.quantity.range;
    return low === high ? low : undefined;
  }
}

export type LogicKind = 'and' | 'or' | 'xor';

const LOGIC: Record<LogicKind, (x: bigint, y: bigint) => bigint> = {
  and: (x, y) => x & y,
  or: (x, y) => x | y,
  xor: (x, y) => x ^ y,
};

export const onesOf = (bits: number): bigint => (1n << BigInt(bits)) - 1n;
export const known = (value: bigint, bits: number): Word => new Word(bits, exactly(value));
export const deferredBit = (make: () => Word): Word => new Word(1, () => make().quantity);

export function join(parts: readonly Word[]): Word {
  const fields = parts.filter(({ bits }) => bits > 0);
  if (fields.length === 1) return fields[0];
  let bits = 0;
  const weights = fields.map((field) => 1n << BigInt((bits += field.bits) - field.bits));
  const quantity = (): Quantity =>
    weighted(...fields.map((field, at) => [weights[at], field.quantity] as const));
  return new Word(bits, quantity, fields);
}

/** The widths of a constant's runs of equal bits, the lowest first. */
function runsOf(value: bigint, bits: number): number[] {
  const runs = value.toString(2).padStart(bits, '0').match(/0+|1+/g) ?? [];
  return runs.map(({ length }) => length).reverse();
}

/** For a word that is all zeros or all ones: 0 or 1. */
function switchOf({ quantity, bits }: Word): Quantity | undefined {
  const ones = onesOf(bits);
  const isOther = tabulated((value) => BigInt(value !== 0n && value !== ones), quantity);
  return isOther?.range[1] === 0n ? tabulated((value) => value & 1n, quantity) : undefined;
}

const isOfFewBits = ({ quantity }: Word): boolean => fewBitsOf(quantity) !== undefined;

export class Words extends Arithmetic {
  /** What the run has relied on, or the routine would trap without. */
  readonly goals: Goal[] = [];

  demand(says: string, word: Word, expected: Word): void {
    if (word === expected) return;
    const polynomial = plus(word.quantity.polynomial, expected.quantity.polynomial, -1n);
    if (polynomial.size > 0) this.goals.push({ polynomial, modulus: onesOf(word.bits) + 1n, says });
  }

  word(quantity: Quantity, bits: number): Word {
    return new Word(bits, this.kept(quantity, bits));
  }

  /** So many bits from bit `at` up, with zeros where the word has ended. */
  slice(word: Word, at: number, bits: number): Word {
    if (at === 0 && bits === word.bits) return word;
    const inside = Math.max(0, Math.min(bits, word.bits - at));
    if (inside === 0) return known(0n, bits);
    if (inside < bits) return join([this.slice(word, at, inside), known(0n, bits - inside)]);
    if (!word.fields) {
      const cut = at || bits;
      const [low, high] = this.divide(word.quantity, cut);
      word.fields = [this.word(low, cut), this.word(high, word.bits - cut)];
    }
    let start = 0;
    const parts = word.fields.flatMap((field) => {
      const [from, to] = [Math.max(0, at - start), Math.min(field.bits, at + bits - start)];
      start += field.bits;
      return from < to ? [this.slice(field, from, to - from)] : [];
    });
    return join(parts);
  }

  /** Of two words that are equally wide. x ^ (mask & (x ^ y)) chooses one, and needs no look at bits. */
  logic(kind: LogicKind, x: Word, y: Word): Word {
    const { bits } = x;
    const putOff = (difference: Word['difference']): Word =>
      Object.assign(new Word(bits, () => this.bitwise(kind, x, y).quantity), { difference });
    for (const [{ difference }, other] of [
      [x, y],
      [y, x],
    ]) {
      if (!difference || other.difference) continue;
      const { of, isOn } = difference;
      if (kind === 'xor' && of.includes(other)) {
        const step = weighted([1n, of[Number(of[0] === other)].quantity], [-1n, other.quantity]);
        const { polynomial } = weighted([1n, other.quantity], [1n, product(isOn, step)]);
        const highest = most(of[0].quantity.range[1], of[1].quantity.range[1]);
        return this.word({ polynomial, range: [0n, highest] }, bits);
      }
      const mask = kind === 'and' ? this.maskIn(other) : undefined;
      if (mask) return putOff({ of, isOn: product(isOn, mask) });
    }
    const differs = kind === 'xor' && x !== y && !isOfFewBits(y) && !isOfFewBits(x);
    return differs ? putOff({ of: [x, y], isOn: exactly(1n) }) : this.bitwise(kind, x, y);
  }

  private bitwise(kind: LogicKind, x: Word, y: Word): Word {
    const { bits } = x;
    if (x === y) return kind === 'xor' ? known(0n, bits) : x;
    const byParts = (widths: readonly number[]): Word => {
      let end = 0;
      const parts = widths.map((width) => {
        const at = (end += width) - width;
        return this.bitwise(kind, this.slice(x, at, width), this.slice(y, at, width));
      });
      return join(parts);
    };
    // The second is looked at first, so that masking a register of flags works out only those kept.
    const { value } = y;
    if (value === 0n) return kind === 'and' ? y : x;
    if (value === onesOf(bits) && kind !== 'xor') return kind === 'and' ? x : y;
    if (value !== undefined && value !== onesOf(bits) && (x.joined || x.value === undefined))
      return byParts(runsOf(value, bits));
    const exact = tabulated(LOGIC[kind], x.quantity, y.quantity);
    if (exact) return this.word(exact, bits);
    const isOn = this.maskIn(y);
    if (isOn && !x.joined) return this.masked(kind, x, isOn);
    if (!isOn && (x.value !== undefined || this.maskIn(x))) return this.bitwise(kind, y, x);
    const joined = x.joined ?? y.joined;
    const [one, other] = [x, y].map(({ quantity }) => quantity.meaning ?? quantity.polynomial);
    // Where their product is 0, so is one of them, as when a mask and its complement choose.
    if (!joined && times(one, other).size === 0) {
      if (kind === 'and') return known(0n, bits);
      const { polynomial } = weighted([1n, x.quantity], [1n, y.quantity]);
      return this.word({ polynomial, range: [0n, onesOf(bits)] }, bits);
    }
    return byParts(joined?.map((field) => field.bits) ?? new Array<number>(bits).fill(1));
  }

  /**
   * 0 or 1, for a mask. A signed count of carries is often used as a mask, where only 0 and −1 can arise. It is taken to
   * be one, and that becomes a goal. All before the first wrong guess is exact, so its goal would fail.
   */
  private maskIn(word: Word): Quantity | undefined {
    const { bits, quantity } = word;
    const isSigned = quantity.range[0] === 0n && quantity.range[1] === onesOf(bits);
    const isOn = switchOf(word);
    if (isOn || word.joined || !isSigned || !isOfFewBits(word)) return isOn;
    const sign = this.slice(word, bits - 1, 1).quantity;
    const mask = weighted([onesOf(bits), sign]);
    this.demand('a mask is all zeros or all ones', word, new Word(bits, mask));
    word.become(mask);
    return sign;
  }

  /** `x` combined with a word whose bits all equal `isOn`. */
  private masked(kind: LogicKind, { quantity, bits }: Word, isOn: Quantity): Word {
    const ones = onesOf(bits);
    const [ofMask, ofX, ofBoth] = { and: [0n, 0n, 1n], or: [ones, 1n, -1n], xor: [ones, 1n, -2n] }[
      kind
    ];
    const both = product(quantity, isOn);
    const { polynomial } = weighted([ofMask, isOn], [ofX, quantity], [ofBoth, both]);
    return this.word({ polynomial, range: [0n, kind === 'and' ? quantity.range[1] : ones] }, bits);
  }
}
