// The multiples of G that secp160r1/fast/comb.S reads, and the proof that gmul.S may add them blindly.
import { longWords } from '../long-words';
import { secp160r1 as curve } from '../../src/catalog/secp160r1/math/curve';

const BLOCKS = 3;
const COLUMNS = 6;
const TEETH = 9;
const ENTRIES = 2 ** (TEETH - 1);

const range = (length: number): number[] => Array.from({ length }, (_, index) => index);

/** The digits under the comb, as a mask. */
function teethAt(block: number, column: number): bigint {
  const places = range(TEETH).map((tooth) => (block * TEETH + tooth) * COLUMNS + column);
  return places.reduce((mask, place) => mask | (1n << BigInt(place)), 0n);
}

/** The digits in `mask` summed, each +1 where `bits` has a 1 and otherwise −1. */
const signedSum = (bits: bigint, mask: bigint): bigint => 2n * (bits & mask) - mask;

/** For each multiple of n that the digits in `mask` can sum to, the one choice of signs that does. */
function signsThatVanish(mask: bigint): bigint[] {
  const most = Number(mask / curve.n);
  return range(2 * most + 1)
    .map((index) => BigInt(index - most) * curve.n)
    .filter((multiple) => signedSum((multiple + mask) / 2n, mask) === multiple)
    .map((multiple) => (multiple + mask) / 2n);
}

/** Follows the additions in gmul.S's order, and throws if any could meet a special case. */
function checkAdditions(): void {
  let read = 0n;
  for (const column of range(COLUMNS).reverse()) {
    for (const block of range(BLOCKS)) {
      const teeth = teethAt(block, column);
      read |= teeth;
      const vanishing = signsThatVanish(read >> BigInt(column));
      // In the last addition only equal points matter, and only for a scalar that can occur.
      const scalars = vanishing.map((signs) => signedSum(signs ^ teeth, read));
      const last = column === 0 && block === BLOCKS - 1;
      const unsafe = last ? scalars.some((k) => k >= 1n && k <= curve.n) : vanishing.length > 0;
      if (unsafe) throw new Error(`Block ${block} of column ${column} can meet a special case.`);
    }
  }
}

const words = (value: bigint): string => longWords(value, 5);

function entry(block: number, index: number): string {
  const multiple = range(TEETH).reduce((sum, tooth) => {
    const sign = ((ENTRIES + index) >> tooth) & 1 ? 1n : -1n;
    return sum + (sign << BigInt((block * TEETH + tooth) * COLUMNS));
  }, 0n);
  const point = curve.multiply(multiple % curve.n);
  if (!point) throw new Error('An entry is the point at infinity.');
  return `${words(point.x)}  ; ${index}\n${words(point.y)}`;
}

function blockText(block: number): string {
  return [`    ; Block ${block}`, ...range(ENTRIES).map((index) => entry(block, index))].join('\n');
}

checkAdditions();

export default {
  'secp160r1/fast/comb-table.S': `\
; The multiples of G for comb.S. Written by scripts/generate/comb-table.ts: edit that, not this.
;
; Entry i of block b is G times the sum of s(t) 2^(${TEETH * COLUMNS} b + ${COLUMNS} t) over the teeth t from 0 to ${TEETH - 1}. s(t) is
; +1 for the top tooth and where bit t of i is set, and otherwise -1. An entry is a line for x and
; a line for y, lowest word first.

.include "lib/flash.inc"

.ifndef SECP160R1_COMB_TABLE_S
.set SECP160R1_COMB_TABLE_S, 1

.set SECP160R1_COMB_BLOCKS, ${BLOCKS}
.set SECP160R1_COMB_COLUMNS, ${COLUMNS}

flash_table secp160r1_comb_table
${range(BLOCKS).map(blockText).join('\n\n')}
end_flash_table

.endif
`,
};
