import { readFileSync } from 'node:fs';
import type { Work } from '../../src/formats/work';

export const PLAIN = readFileSync(
  new URL('../../public/asm/int160/mul-plain.S', import.meta.url),
  'utf8',
);

/** The plain multiplier with one thing wrong. */
export const BROKEN = {
  syntax: PLAIN.replace('mul     BYTE, B_BYTE', 'mul     BYTE'),
  result: PLAIN.replace('adc     HIGH, NIL', 'add     HIGH, NIL'),
  abi: PLAIN.replace('clr     r1', 'nop'),
  fault: PLAIN.replace('ldi     BYTES_LEFT, 40', 'ldi     BYTES_LEFT, 41'),
  timeout: PLAIN.replace('clr     r1', '1: rjmp 1b'),
};

export function workOf(text: string, name = 'mine.S'): Work {
  return { as: 'int160/mul', files: [{ name, text }] };
}
