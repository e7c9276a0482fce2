// GF(2^m) in polynomial basis. Bit i of a bigint is the coefficient of x^i.

export function degreeOf(polynomial: bigint): number {
  return polynomial === 0n ? -1 : polynomial.toString(2).length - 1;
}

/** The product of two polynomials over GF(2), a hex digit of `b` at a time. */
export function carrylessProduct(a: bigint, b: bigint): bigint {
  const multiples = [0n];
  for (let digit = 1; digit < 16; digit++) {
    multiples.push((multiples[digit >> 1] << 1n) ^ (digit & 1 ? a : 0n));
  }
  let product = 0n;
  for (const digit of b.toString(16)) product = (product << 4n) ^ multiples[parseInt(digit, 16)];
  return product;
}

export class BinaryField {
  readonly bytes: number;
  /** 2^m: every element is below it. */
  readonly size: bigint;
  readonly modulus: bigint;

  /** The modulus is x^m plus x to each of `exponents`. */
  constructor(
    readonly m: number,
    readonly exponents: readonly bigint[],
  ) {
    this.bytes = Math.ceil(m / 8);
    this.size = 1n << BigInt(m);
    this.modulus = exponents.reduce((sum, exponent) => sum | (1n << exponent), this.size);
  }

  reduce(polynomial: bigint): bigint {
    let rest = polynomial;
    while (rest >= this.size) {
      const high = rest >> BigInt(this.m);
      rest = this.exponents.reduce((sum, exponent) => sum ^ (high << exponent), rest % this.size);
    }
    return rest;
  }

  mul(a: bigint, b: bigint): bigint {
    return this.reduce(carrylessProduct(a, b));
  }

  sqr(a: bigint): bigint {
    return this.mul(a, a);
  }

  div(a: bigint, b: bigint): bigint {
    return this.mul(a, this.inv(b));
  }

  /** a + a² + a⁴ + …, which is 0 or 1. It is linear, and Newton's identities give it for each x^i. */
  trace(a: bigint): number {
    const gaps = this.exponents.map((exponent) => this.m - Number(exponent));
    const ofPower = [this.m % 2];
    for (let i = 1; i < this.m; i++) {
      const terms = gaps.map((gap) => (gap < i ? ofPower[i - gap] : gap === i ? i % 2 : 0));
      ofPower.push(terms.reduce((sum, term) => sum ^ term));
    }
    return ofPower.reduce((sum, one, i) => (one ? sum ^ Number((a >> BigInt(i)) & 1n) : sum), 0);
  }

  /** By Euclid's algorithm, which none of the chip's `paper` code uses. The inverse of 0 is 0. */
  inv(a: bigint): bigint {
    let [u, v, g, h] = [a, this.modulus, a === 0n ? 0n : 1n, 0n];
    while (u > 1n) {
      const gap = degreeOf(u) - degreeOf(v);
      if (gap < 0) [u, v, g, h] = [v, u, h, g];
      const shift = BigInt(Math.abs(gap));
      [u, g] = [u ^ (v << shift), g ^ (h << shift)];
    }
    return g;
  }
}
