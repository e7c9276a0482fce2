// Straight-line arithmetic on bytes, before they have registers. Each byte is written just once.

export type Page = 'a' | 'b' | 'r' | 'near' | 'far';

export interface Address {
  readonly page: Page;
  readonly offset: number;
}

export interface Byte {
  /** For the few that always have one register: its name. */
  readonly fixed?: string;
  /** For an input. */
  readonly source?: Address;
  readonly constant?: number;
}

/** The lowest byte first. */
export type Bytes = readonly Byte[];

export const NIL: Byte = { fixed: 'NIL' };
export const LOW: Byte = { fixed: 'PRODUCT_LOW' };
export const HIGH: Byte = { fixed: 'PRODUCT_HIGH' };

export type Step =
  | { readonly kind: 'note'; readonly text: string }
  | { readonly kind: 'mul'; readonly reads: readonly [Byte, Byte] }
  /** The bytes come to registers together, while their pointer is at hand. */
  | { readonly kind: 'fetch'; readonly reads: Bytes }
  /** An arithmetic shift leaves a mask as it is, and sets the carry flag from it. */
  | { readonly kind: 'toCarry'; readonly reads: readonly [Byte] }
  /** The product goes to a pair. */
  | { readonly kind: 'take'; readonly pair: readonly [Byte, Byte] }
  /** An instruction that does not read its register. */
  | { readonly kind: 'make'; readonly how: 'mask' | 'clear'; readonly to: Byte }
  /** An instruction that overwrites its first operand. With `mov`, there is only the copy. */
  | {
      readonly kind: 'change';
      readonly mnemonic: string;
      readonly to: Byte;
      readonly reads: Bytes;
    };

/** A number whose bytes are worked out only when they are asked for, from the lowest up. */
export class Stream {
  private readonly ready: Byte[] = [];

  constructor(private readonly pieces: Iterator<Bytes, unknown>) {}

  static of(bytes: Bytes): Stream {
    return new Stream([bytes].values());
  }

  take(count: number): Bytes {
    while (this.ready.length < count) {
      const piece = this.pieces.next();
      if (piece.done) throw new Error('The number has ended.');
      this.ready.push(...piece.value);
    }
    return this.ready.splice(0, count);
  }
}

export class Program {
  readonly steps: Step[] = [];
  /** For each choice so far, how many options it had. */
  readonly forks: number[] = [];

  /** `plan` holds the number of the option to take at each choice. Where it ends, that is the first. */
  constructor(private readonly plan: readonly number[]) {}

  /** Between ways to order the work, which all give the same result. */
  choose<Option>(...options: Option[]): Option {
    const at = this.forks.push(options.length) - 1;
    return options[(this.plan.at(at) ?? 0) % options.length];
  }

  input(page: Page, count: number): Bytes {
    return Array.from({ length: count }, (_, offset) => ({ source: { page, offset } }));
  }

  note(text: string): void {
    this.steps.push({ kind: 'note', text });
  }

  fetch(reads: Bytes): void {
    this.steps.push({ kind: 'fetch', reads });
  }

  toCarry(mask: Byte): void {
    this.steps.push({ kind: 'toCarry', reads: [mask] });
  }

  mul(x: Byte, y: Byte): void {
    this.steps.push({ kind: 'mul', reads: [x, y] });
  }

  /** A product that outlasts the next `mul`. */
  held(x: Byte, y: Byte): readonly [low: Byte, high: Byte] {
    const pair = [{}, {}] as const;
    this.mul(x, y);
    this.steps.push({ kind: 'take', pair });
    return pair;
  }

  /** FF if the carry flag is set, and else 00. The flag stays. */
  mask(): Byte {
    return this.made('mask');
  }

  /** The carry flag as a number. */
  carry(): Byte {
    return this.op('rol', this.made('clear'));
  }

  op(mnemonic: string, ...reads: Byte[]): Byte {
    const to = {};
    this.steps.push({ kind: 'change', mnemonic, to, reads });
    return to;
  }

  /** Adds to a half of the product where it is. */
  addToProduct(mnemonic: 'add' | 'adc', half: Byte, term: Byte): void {
    this.steps.push({ kind: 'change', mnemonic, to: half, reads: [half, term] });
  }

  /** `first` on the lowest bytes, and `rest` on the others. Where `ys` has ended, `filler` stands in. */
  chain(first: string, rest: string, xs: Bytes, ys: Bytes, filler = NIL): Byte[] {
    return xs.map((x, at) => this.op(at === 0 ? first : rest, x, ys.at(at) ?? filler));
  }

  add(xs: Bytes, ys: Bytes, filler = NIL): Byte[] {
    return this.chain('add', 'adc', xs, ys, filler);
  }

  subtract(xs: Bytes, ys: Bytes, filler = NIL): Byte[] {
    return this.chain('sub', 'sbc', xs, ys, filler);
  }

  /** The same instruction on each byte, with one other operand. */
  each(mnemonic: string, xs: Bytes, other: Byte): Byte[] {
    return xs.map((x) => this.op(mnemonic, x, other));
  }

  private made(how: 'mask' | 'clear'): Byte {
    const to = {};
    this.steps.push({ kind: 'make', how, to });
    return to;
  }
}
