// The multiples of the base point that ed25519/comb.S reads.
import { ed25519 } from '@noble/curves/ed25519.js';
import { longWords } from '../long-words';

const BLOCKS = 4;
const TEETH = 8;
const COLUMNS = 8;
const ENTRIES = 2 ** (TEETH - 1);

const { BASE, Fp: field, Fn: scalars } = ed25519.Point;
const { d } = ed25519.Point.CURVE();

const range = (length: number): number[] => Array.from({ length }, (_, index) => index);

const words = (value: bigint): string => longWords(value, 8);

function entry(block: number, index: number): string {
  const multiple = range(TEETH).reduce((sum, tooth) => {
    const sign = ((ENTRIES + index) >> tooth) & 1 ? 1n : -1n;
    return sum + (sign << BigInt((block * TEETH + tooth) * COLUMNS));
  }, 0n);
  const { x, y } = BASE.multiply(scalars.create(multiple)).toAffine();
  const [sum, difference] = [field.add(y, x), field.sub(y, x)].map((each) => field.div(each, 2n));
  return `${words(sum)}  ; ${index}\n${words(difference)}\n${words(field.mul(d, x * y))}`;
}

function blockText(block: number): string {
  return [`    ; Block ${block}`, ...range(ENTRIES).map((index) => entry(block, index))].join('\n');
}

export default {
  'ed25519/comb-table.S': `\
; The multiples of B for comb.S. Written by scripts/generate/ed25519-comb-table.ts: edit that, not this.
;
; Entry i of block b is B times the sum of s(t) 2^(${TEETH * COLUMNS} b + ${COLUMNS} t) over the teeth t from 0 to ${TEETH - 1}. s(t) is
; +1 for the top tooth and where bit t of i is set, and otherwise -1. An entry has a line for each of
; (y + x)/2, (y - x)/2 and d x y, lowest word first.

.include "lib/flash.inc"

.ifndef ED25519_COMB_TABLE_S
.set ED25519_COMB_TABLE_S, 1

flash_table ed25519_comb_table
${range(BLOCKS).map(blockText).join('\n\n')}
end_flash_table

.endif
`,
};
