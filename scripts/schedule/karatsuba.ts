// Subtractive Karatsuba, to any depth. With h the weight of a half,
//
//     (x0 + x1·h)(y0 + y1·h) = (1 + h)(x0·y0 + x1·y1·h) + (x0 − x1)(y1 − y0)·h
//
// Products that lie side by side share their factor 1 + h. So the plain products of a whole level
// form one running sum q, and each takes the upper half of the one before as it starts.
import { block, CHUNK, squares } from './blocks';
import { NIL, Stream, type Byte, type Bytes, type Program } from './program';

/** A factor, or a part of one. */
export interface Part {
  readonly name: string;
  /** Of its lowest byte, in the whole factor. */
  readonly at: number;
  readonly bytes: Bytes;
}

/** For a square, there is one part. */
type Factors = readonly Part[];

/** One chain of additions, with the mask in which its carry waits. */
interface Chain {
  readonly step: (bytes: Bytes, at: number) => Byte[];
  /** What it would add above the top byte, if not 0. */
  readonly filler?: Byte;
  parked?: Byte;
}

const nameOf = ({ name, at, bytes }: Part): string => `${name}[${at}..${at + bytes.length - 1}]`;
const describe = ([x, y = x]: Factors): string => `${nameOf(x)} * ${nameOf(y)}`;

function halvesOf({ name, at, bytes }: Part): Part[] {
  const size = bytes.length / 2;
  return [0, size].map((start) => ({
    name,
    at: at + start,
    bytes: bytes.slice(start, start + size),
  }));
}

export class Karatsuba {
  /** Only one factor can be reached at a time, so work best begins with the one that was read last. */
  private latest = 1;

  constructor(private readonly code: Program) {}

  product(...factors: Factors): Stream {
    return this.series([factors]);
  }

  /** The sum of these products, each one factor's length above the last. */
  private series(products: readonly Factors[]): Stream {
    const size = products[0][0].bytes.length;
    if (size === CHUNK) return new Stream(this.blocks(products));
    if (size === 2 * CHUNK && products[0].length === 1)
      return new Stream(
        squares(
          this.code,
          products.map(([x]) => ({ ...x, name: describe([x]) })),
        ),
      );
    const halves = products.flatMap((factors) =>
      [0, 1].map((at) => factors.map((part) => halvesOf(part)[at])),
    );
    const plain = this.series(halves);
    return new Stream(
      size === 2 * CHUNK ? this.onChunks(products, plain) : this.onLongHalves(products, plain),
    );
  }

  private inTurn<Result>(factors: Factors, read: (part: Part, index: number) => Result): Result[] {
    if (factors.length === 1) return [read(factors[0], 0)];
    const first = this.code.choose(this.latest, 1 - this.latest);
    this.latest = 1 - first;
    const results = [first, 1 - first].map((index) => read(factors[index], index));
    return first === 0 ? results : results.reverse();
  }

  private *blocks(products: readonly Factors[]): Generator<Bytes> {
    const { code } = this;
    let upper: Bytes | undefined;
    for (const factors of products) {
      code.note(describe(factors));
      const inOrder: Bytes[] = [];
      this.inTurn(factors, ({ bytes }) => inOrder.push(bytes));
      const [x, y] = code.choose(inOrder, inOrder.toReversed());
      const sum = block(code, x, y, upper);
      upper = sum.slice(CHUNK);
      yield sum.slice(0, CHUNK);
    }
    yield upper ?? [];
  }

  /** A count of carries may be negative, so it is added with its sign: 00 or FF. */
  private signOf(count: Byte): Byte {
    this.code.op('lsl', count);
    return this.code.mask();
  }

  private *onChunks(products: readonly Factors[], plain: Stream): Generator<Bytes> {
    const { code } = this;
    let low = plain.take(CHUNK);
    let owed: Byte | undefined;
    yield low;
    for (const factors of products) {
      // The product of differences may come after the upper plain product, or before it.
      let high = code.choose(true, false) ? plain.take(CHUNK) : undefined;
      let { bytes, count } = this.wrappedMiddle(factors, low);
      high ??= plain.take(CHUNK);
      code.note(`Join the parts of ${describe(factors)}`);
      if (owed) {
        const sign = this.signOf(owed);
        [bytes, count] = [code.add(bytes, [owed], sign), code.op('adc', count, sign)];
      }
      [bytes, count] = [code.add(bytes, [...high, ...high]), code.op('adc', count, NIL)];
      yield bytes.slice(0, CHUNK);
      low = plain.take(CHUNK);
      code.note(`Finish the third chunk of ${describe(factors)}`);
      const finished = code.add(bytes.slice(CHUNK), low);
      owed = code.op('adc', count, NIL);
      if (factors === products.at(-1)) finished.push(...code.add(low, [owed], this.signOf(owed)));
      yield finished;
    }
  }

  /**
   * low + (x0 − x1)(y1 − y0), with a signed count above it. The differences are left as they wrap:
   * u − s·h and v − t·h, with borrows s and t. Their product is u·v − (t·u + s·v)·h + s·t·h², and on
   * chunks that is cheaper than to take absolute values.
   */
  private wrappedMiddle(factors: Factors, low: Bytes): { bytes: Bytes; count: Byte } {
    const { code } = this;
    code.note(`The differences of ${describe(factors)}`);
    const [[u, s], [v, t]] = this.inTurn(factors, (part, index) => this.difference(part, index));
    const bytes = code.choose(true, false) ? block(code, u, v, low) : block(code, v, u, low);
    const corrections = [code.each('and', u, t), code.each('and', v, s)];
    let count = code.op('neg', code.op('and', s, t));
    for (const correction of corrections) {
      bytes.push(...code.subtract(bytes.splice(CHUNK), correction));
      count = code.op('sbc', count, NIL);
    }
    return { bytes, count };
  }

  /** x0 − x1 for the first factor, and y1 − y0 for the second, with the borrow as a mask. */
  private difference(part: Part, index: number): [Bytes, Byte] {
    const halves = halvesOf(part);
    return [this.code.subtract(halves[index].bytes, halves[1 - index].bytes), this.code.mask()];
  }

  /** The product of the differences' absolute values, and but for a square, a mask for its sign. */
  private absoluteMiddle(factors: Factors): { middle: Stream; sign?: Byte } {
    const { code } = this;
    code.note(`The differences of ${describe(factors)}`);
    const distances = this.inTurn(factors, (part, index) => {
      const [difference, mask] = this.difference(part, index);
      // The borrow is still in the flag, and is the 1 that completes a negation.
      const bytes = difference.map((byte) => code.op('adc', code.op('eor', byte, mask), NIL));
      return { mask, part: { name: `${part.name}d`, at: 0, bytes } };
    });
    const sign =
      distances.length > 1 ? code.op('eor', ...distances.map(({ mask }) => mask)) : undefined;
    return { sign, middle: this.product(...distances.map(({ part }) => part)) };
  }

  /** With q0, q1 and q2 from the running sum, a product's inner halves are (q0, q1) + (q1, q2) ± middle. */
  private *onLongHalves(products: readonly Factors[], plain: Stream): Generator<Bytes> {
    const { code } = this;
    const size = products[0][0].bytes.length;
    const half = size / 2;
    // So many bytes of the parts are joined at a time. Between groups, the carries are parked.
    const group = code.choose(16, 8);
    const q: Byte[] = [];
    const reach = (end: number): void => void q.push(...plain.take(Math.max(0, end - q.length)));
    reach(half);
    yield [...q];
    let owed: Byte | undefined;
    for (const [index, factors] of products.entries()) {
      const start = index * size;
      reach(start + size + half);
      const { middle, sign } = this.absoluteMiddle(factors);
      const terms = (at: number, count: number): Bytes => q.slice(start + at, start + at + count);
      const chains = this.chainsFor(terms, half, sign, owed);
      let count = sign;
      for (let at = 0; at < size; at += group) {
        reach(start + half + at + group);
        let bytes = middle.take(group);
        code.note(`Join the parts of ${describe(factors)}, at byte ${half + at}`);
        for (const chain of chains) {
          if (chain.parked) code.toCarry(chain.parked);
          bytes = chain.step(bytes, at);
          if (at + group < size) chain.parked = code.mask();
          else count = count ? code.op('adc', count, chain.filler ?? NIL) : code.mask();
        }
        yield bytes;
      }
      owed = count;
    }
    if (owed) yield code.add(q.slice(-half), [owed], this.signOf(owed));
  }

  private chainsFor(
    terms: (at: number, count: number) => Bytes,
    half: number,
    sign?: Byte,
    owed?: Byte,
  ): Chain[] {
    const { code } = this;
    const first = (at: number, alone: string, linked: string): string =>
      at === 0 ? alone : linked;
    // To negate is to flip each bit, and to add the 1 that the sign's own mask holds.
    const withMiddle: Chain = {
      parked: sign,
      step(bytes, at) {
        const own = terms(at, bytes.length);
        if (!sign) return code.chain(first(at, 'sub', 'sbc'), 'sbc', own, bytes);
        return bytes.map((byte, i) => code.op('adc', code.op('eor', byte, sign), own[i]));
      },
    };
    const shifted: Chain = {
      step: (bytes, at) =>
        code.chain(first(at, 'add', 'adc'), 'adc', bytes, terms(half + at, bytes.length)),
    };
    if (!owed) return [withMiddle, shifted];
    const filler = this.signOf(owed);
    const step: Chain['step'] = (bytes, at) =>
      code.chain(first(at, 'add', 'adc'), 'adc', bytes, at === 0 ? [owed] : [], filler);
    return [withMiddle, { step, filler }, shifted];
  }
}
