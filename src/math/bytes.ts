export { bytesToNumberLE as fromLittleEndian } from '@noble/curves/utils.js';
export { numberToBytesLE as toLittleEndian } from '@noble/curves/utils.js';

/** Big-endian hex at the full width of `bytes`, without a prefix. */
export function toHex(value: bigint | number, bytes: number): string {
  return value.toString(16).padStart(2 * bytes, '0');
}
