import { bytesToHex } from '@noble/hashes/utils.js';
import type { RawAlgorithm } from '../../formats/key-der';
import type { KeyKind } from '../../formats/keys';
import { readRawKey } from '../../formats/raw-keys';
import { fromLittleEndian, toLittleEndian } from '../../math/bytes';
import type { ValueType } from '../types';

/** It is written first byte first, and held as the number whose lowest byte that is. */
export function byteStringType(
  bytes: number,
  description: string,
  read: ValueType<bigint>['read'],
): ValueType<bigint> {
  const capacity = 1n << BigInt(8 * bytes);
  const write = (value: bigint): string => bytesToHex(toLittleEndian(value, bytes));
  return {
    bytes,
    description,
    read,
    write,
    toJson: write,
    toBytes: (value) => toLittleEndian(value, bytes),
    fromBytes: fromLittleEndian,
    agrees: (actual, expected) => actual === expected,
    random: (random) => random.below(capacity),
    edges: () => [0n, capacity - 1n],
  };
}

/** A key that is any string of bytes. */
export function rawKeyType(
  algorithm: RawAlgorithm,
  kind: KeyKind,
  description: string,
): ValueType<bigint> {
  const type = byteStringType(algorithm.bytes, description, (text) => {
    const { value, how } = readRawKey(text, kind, algorithm);
    return { value: fromLittleEndian(value), how };
  });
  return { ...type, secret: kind === 'private' };
}
