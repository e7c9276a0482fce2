import { InputError } from '../../formats/input-error';
import { degreeOf } from '../../math/binary-field';
import type { ValueType } from '../types';
import { integerType } from './integers';

/** A polynomial over GF(2) with this many coefficients. */
export function polynomialType(
  bits: number,
  bytes: number,
  description = `a polynomial of degree below ${bits}, a bit for each coefficient`,
): ValueType<bigint> {
  const limit = 1n << BigInt(bits);
  const integer = integerType({ p: limit }, { bytes, description });
  return {
    ...integer,
    hasSpareByte: bits <= 8 * (bytes - 1),
    read(text, options) {
      const reading = integer.read(text, options);
      if (reading.value < limit) return reading;
      throw new InputError(
        `has degree ${degreeOf(reading.value)}, and at most ${bits - 1} is allowed`,
      );
    },
    random: (random) => random.below(limit),
    edges: () => [0n, 1n, 2n, limit >> 1n, limit - 1n],
  };
}
