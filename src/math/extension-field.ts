// GF(p^m) as polynomials in t modulo t^m − 2. An element is one bigint that packs its coefficients
// just as they lie in the chip's memory, so that points and comparisons need no second form.
import { invert, mod } from '@noble/curves/abstract/modular.js';

/** The value of t^m: every field here has the modulus t^m − 2. */
export const OMEGA = 2n;

type Polynomial = readonly bigint[];

function degreeOf(polynomial: Polynomial): number {
  return polynomial.findLastIndex((coefficient) => coefficient !== 0n);
}

function wordsOf(value: bigint, bits: bigint, count: number): bigint[] {
  const mask = (1n << bits) - 1n;
  const words = [];
  for (let rest = value; words.length < count; rest >>= bits) words.push(rest & mask);
  return words;
}

export class ExtensionField {
  /** The bytes of one coefficient. */
  readonly width: number;
  readonly bytes: number;
  /** p^m. */
  readonly order: bigint;
  /** Enough for a coefficient of a folded product, even of words that are not reduced. */
  private readonly slotBits: bigint;

  constructor(
    readonly p: bigint,
    readonly m: number,
  ) {
    this.width = Math.ceil(p.toString(2).length / 8);
    this.bytes = m * this.width;
    this.order = p ** BigInt(m);
    this.slotBits = BigInt(16 * this.width + (Number(OMEGA) * m).toString(2).length);
  }

  /** From coefficients, lowest first, each taken modulo p. */
  pack(coefficients: readonly (bigint | number)[]): bigint {
    const shift = BigInt(8 * this.width);
    return coefficients.reduceRight<bigint>(
      (packed, coefficient) => (packed << shift) | mod(BigInt(coefficient), this.p),
      0n,
    );
  }

  /** The words as they are, reduced or not. */
  unpack(element: bigint, count = this.m): bigint[] {
    return wordsOf(element, BigInt(8 * this.width), count);
  }

  contains(element: bigint): boolean {
    return this.pack(this.unpack(element)) === element;
  }

  add(a: bigint, b: bigint): bigint {
    const other = this.unpack(b);
    return this.pack(this.unpack(a).map((coefficient, i) => coefficient + other[i]));
  }

  neg(a: bigint): bigint {
    return this.pack(this.unpack(a).map((coefficient) => -coefficient));
  }

  sub(a: bigint, b: bigint): bigint {
    return this.add(a, this.neg(b));
  }

  mul(a: bigint, b: bigint): bigint {
    return this.gather(this.mulSpread(this.spread(a), this.spread(b)));
  }

  sqr(a: bigint): bigint {
    return this.mul(a, a);
  }

  pow(a: bigint, exponent: bigint): bigint {
    const base = this.spread(a);
    let power = 1n;
    for (const bit of exponent.toString(2)) {
      power = this.mulSpread(power, power);
      if (bit === '1') power = this.mulSpread(power, base);
    }
    return this.gather(power);
  }

  /** By Euclid's algorithm, which the chip does not use. The inverse of 0 is 0. */
  inv(a: bigint): bigint {
    if (a === 0n) return 0n;
    const { p, m } = this;
    const modulus = this.unpack(this.pack([-OMEGA]), m).concat(1n);
    // Throughout, u = g·a and v = h·a.
    let [u, v, g, h] = [this.unpack(a, m + 1), modulus, this.unpack(1n), this.unpack(0n)];
    while (degreeOf(u) > 0) {
      if (degreeOf(u) < degreeOf(v)) [u, v, g, h] = [v, u, h, g];
      const [high, low] = [degreeOf(u), degreeOf(v)];
      const [scale, factor, gap] = [v[low], u[high], high - low];
      const cancel = (from: Polynomial, other: Polynomial): bigint[] =>
        from.map(
          (word, i) => (i < gap ? scale * word : scale * word - factor * other[i - gap]) % p,
        );
      [u, g] = [cancel(u, v), cancel(g, h)];
    }
    return this.mul(this.pack(g), invert(mod(u[0], p), p));
  }

  div(a: bigint, b: bigint): bigint {
    return this.mul(a, this.inv(b));
  }

  /** One of the roots, if there are any. The order must be 3 modulo 4. */
  sqrt(square: bigint): bigint | undefined {
    const root = this.pow(square, (this.order + 1n) / 4n);
    return this.sqr(root) === square ? root : undefined;
  }

  /** With room between the coefficients, one product of integers holds that of the polynomials. */
  private spread(element: bigint): bigint {
    return this.unpack(element).reduceRight((all, word) => (all << this.slotBits) | word, 0n);
  }

  private mulSpread(left: bigint, right: bigint): bigint {
    const { slotBits, m, p } = this;
    const [product, span] = [left * right, Number(slotBits) * m];
    const folded = BigInt.asUintN(span, product) + OMEGA * (product >> BigInt(span));
    return this.slotsOf(folded).reduceRight((all, word) => (all << slotBits) | (word % p), 0n);
  }

  private gather(spread: bigint): bigint {
    return this.pack(this.slotsOf(spread));
  }

  private slotsOf(spread: bigint): bigint[] {
    return wordsOf(spread, this.slotBits, this.m);
  }
}
