// Values that people write as coefficients, and that a routine holds in the frequency domain.
import { concatBytes } from '@noble/hashes/utils.js';
import { fromLittleEndian, toLittleEndian } from '../../math/bytes';
import type { ExtensionField } from '../../math/extension-field';
import { mersenneTransform } from '../../math/mersenne-transform';
import type { ValueType } from '../types';

function eachPart(
  bytes: Uint8Array,
  size: number,
  convert: (part: bigint) => Uint8Array,
): Uint8Array {
  const parts = Array.from({ length: bytes.length / size }, (_, index) =>
    convert(fromLittleEndian(bytes.subarray(index * size, (index + 1) * size))),
  );
  return concatBytes(...parts);
}

/** The same type, with each of its elements held as the spectrum of its product with t^(m−1). */
export function asSpectra<Value>(
  field: ExtensionField,
  plain: ValueType<Value>,
  description: string,
): ValueType<Value> {
  const { transform, inverseTransform } = mersenneTransform(field);
  const factor = field.pack([...new Array<number>(field.m - 1).fill(0), 1]);
  function toElement(stored: bigint): Uint8Array {
    const polynomial = inverseTransform(stored);
    const isValid = field.contains(polynomial) && transform(polynomial) === stored;
    // Words that are no element's spectrum become coefficients above p, which are judged wrong.
    if (!isValid) return new Uint8Array(field.bytes).fill(0xff);
    return toLittleEndian(field.div(polynomial, factor), field.bytes);
  }
  return {
    ...plain,
    bytes: 2 * plain.bytes,
    wrapsTo: undefined,
    description,
    toBytes: (value) =>
      eachPart(plain.toBytes(value), field.bytes, (element) =>
        toLittleEndian(transform(field.mul(element, factor)), 2 * field.bytes),
      ),
    fromBytes: (bytes) => plain.fromBytes(eachPart(bytes, 2 * field.bytes, toElement)),
  };
}
