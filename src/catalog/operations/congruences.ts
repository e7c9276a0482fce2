// What a proof must show of each operation. `radix` is Montgomery's, where values are in that form.
import type { Congruence } from '../types';

export function productModulo(modulus: bigint, radix = 1n, second = 'b'): Congruence {
  return {
    modulus,
    terms: [
      [radix, 'r'],
      [-1n, 'a', second],
    ],
  };
}

export function squareModulo(modulus: bigint, radix = 1n): Congruence {
  return productModulo(modulus, radix, 'a');
}

/** With a sign of −1, a difference. */
export function sumModulo(modulus: bigint, sign = 1n): Congruence {
  return {
    modulus,
    terms: [
      [1n, 'r'],
      [-1n, 'a'],
      [-sign, 'b'],
    ],
  };
}

/** r = input / divisor. */
export function quotientModulo(modulus: bigint, input: string, divisor = 1n): Congruence {
  return {
    modulus,
    terms: [
      [divisor, 'r'],
      [-1n, input],
    ],
  };
}
