// The Mersenne transform of GF(p^m), for p = 2^m − 1: a polynomial's values at the 2m powers of −2.
// A spectrum is packed like an element, with 2m words.
import { invert, mod, pow } from '@noble/curves/abstract/modular.js';
import type { ExtensionField } from './extension-field';

export interface MersenneTransform {
  readonly length: number;
  readonly transform: (polynomial: bigint) => bigint;
  /** All 2m coefficients. The spectrum of an element gives zero for the upper m. */
  readonly inverseTransform: (spectrum: bigint) => bigint;
}

export function mersenneTransform(field: ExtensionField): MersenneTransform {
  const { p } = field;
  const length = 2 * field.m;
  const root = mod(-2n, p);
  function evaluate(packed: bigint, base: bigint, scale: bigint): bigint {
    const words = field.unpack(packed, length);
    const valueAt = (x: bigint): bigint =>
      words.reduceRight((sum, word) => (sum * x + word) % p, 0n);
    return field.pack(words.map((_, j) => scale * valueAt(pow(base, BigInt(j), p))));
  }
  return {
    length,
    transform: (polynomial) => evaluate(polynomial, root, 1n),
    inverseTransform: (spectrum) => evaluate(spectrum, invert(root, p), invert(BigInt(length), p)),
  };
}
