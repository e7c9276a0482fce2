export { bytesToNumberLE as fromLittleEndian } from '@noble/curves/utils.js';
export { numberToBytesLE as toLittleEndian } from '@noble/curves/utils.js';

/** Big-endian hex at the full width of `bytes`, without a prefix. */
export function toHex(value: bigint | number, bytes: number): string {
  return value.toString(16).padStart(2 * bytes, '0');
}

/** Little-endian words, the lowest first. */
export function wordsIn(bytes: Uint8Array, wordBytes: number): number[] {
  return Array.from({ length: bytes.length / wordBytes }, (_, index) =>
    bytes
      .slice(index * wordBytes, (index + 1) * wordBytes)
      .reduceRight((high, byte) => 256 * high + byte, 0),
  );
}
