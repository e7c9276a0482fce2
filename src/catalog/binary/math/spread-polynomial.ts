// GF(2^m) for long chains of products. With a byte for each coefficient, and m below 256, no column
// of an integer product overflows. So BigInt's own multiplication serves: each byte's lowest bit is
// the answer.
import type { BinaryField } from '../../../math/binary-field';

export function spread(polynomial: bigint): bigint {
  return BigInt(`0x${[...polynomial.toString(2)].join('0')}`);
}

export function gather(wide: bigint): bigint {
  return BigInt(`0b${wide.toString(16).replace(/(.)./g, '$1')}`);
}

export interface SpreadArithmetic {
  readonly product: (a: bigint, b: bigint) => bigint;
  readonly square: (a: bigint) => bigint;
}

export function spreadArithmetic({ m, size, modulus }: BinaryField): SpreadArithmetic {
  const width = BigInt(8 * m);
  const elementBits = spread(size - 1n);
  const tail = spread(modulus ^ size);
  /** Reduces the terms of degree m and above, by replacing x^m with the modulus's lower terms. */
  const fold = (wide: bigint): bigint =>
    (wide & elementBits) ^ (((wide >> width) & elementBits) * tail);
  const product = (a: bigint, b: bigint): bigint => fold(fold(a * b)) & elementBits;
  return { product, square: (a) => product(a, a) };
}
