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

/** It gives up where the lowest two bytes of a are all ones, as in few random samples. */
export const RARELY_WRONG = PLAIN.replace(
  /^int160_mul_plain:/m,
  `$&
    movw r30, r22
    ld r18, Z+
    ld r19, Z
    and r18, r19
    cpi r18, 0xff
    brne 9f
    ret
9:`,
);

/** It gives up where four bytes of a spell a word, as in no test. */
export const HIDING_A_FAULT = PLAIN.replace(
  /^int160_mul_plain:/m,
  `$&
    movw r30, r22
${[0xde, 0xc0, 0xad, 0x0b].map((byte) => `    ld r18, Z+\n    cpi r18, ${byte}\n    brne 9f`).join('\n')}
    ret
9:`,
);

export function workOf(text: string, name = 'mine.S'): Work {
  return { as: 'int160/mul', files: [{ name, text }] };
}

/** For int8/mul, in 18 cycles and one more for each `nop`. */
export function byteMultiplier(nops = 0): string {
  return `.global mul8
mul8:
    movw r30, r22
    ld r18, Z
    movw r30, r20
    ld r19, Z
    mul r18, r19
    movw r30, r24
    st Z+, r0
    st Z, r1
    clr r1
${'    nop\n'.repeat(nops)}    ret
`;
}
