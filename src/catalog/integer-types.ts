import { InputError } from '../formats/input-error';
import { readNumber } from '../formats/number';
import { fromLittleEndian, toHex, toLittleEndian } from '../math/bytes';
import type { Curve } from '../math/curve';
import type { ValueType } from './types';

interface IntegerSpec {
  readonly bytes: number;
  readonly description: string;
  /** Values stay below the curve's constant of this name. */
  readonly below?: 'p' | 'n';
  readonly edges?: readonly bigint[];
}

/** An unsigned integer. People may write it in terms of the curve's p and n. */
export function integerType(curve: Curve, spec: IntegerSpec): ValueType<bigint> {
  const { bytes, description, below, edges = [] } = spec;
  const capacity = 1n << BigInt(8 * bytes);
  const limit = below ? curve[below] : capacity;
  const constants = new Map([
    ['p', curve.p],
    ['n', curve.n],
  ]);
  return {
    bytes,
    description,
    read(text, options) {
      const reading = readNumber(text, { ...options, bytes, constants });
      if (reading.value >= capacity) {
        const bits = reading.value.toString(2).length;
        throw new InputError(
          `is too wide: read as ${reading.how} it has ${bits} bits, and ${8 * bytes} fit`,
        );
      }
      if (reading.value >= limit)
        throw new InputError(`is not below ${below} = 0x${limit.toString(16)}`);
      return reading;
    },
    write: (value) => `0x${toHex(value, bytes)}`,
    toJson: (value) => toHex(value, bytes),
    toBytes: (value) => toLittleEndian(value, bytes),
    fromBytes: fromLittleEndian,
    agrees: (actual, expected) => actual === expected,
    random: (random) => random.below(limit),
    edges: () => [0n, 1n, 2n, limit - 2n, limit - 1n, ...edges],
  };
}
