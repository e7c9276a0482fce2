import { toHex } from '../src/math/bytes';

/** A line of assembly that holds a number as `count` words of 32 bits, the lowest first. */
export function longWords(value: bigint, count: number): string {
  const words = Array.from({ length: count }, (_, at) =>
    BigInt.asUintN(32, value >> BigInt(32 * at)),
  );
  return `    .long   ${words.map((word) => `0x${toHex(word, 4).toUpperCase()}`).join(', ')}`;
}
