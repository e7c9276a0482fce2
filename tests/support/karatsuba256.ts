// A multiplier as a paper's author would write it: three sources, a header and a convention of its own.
import { readdirSync, readFileSync } from 'node:fs';

const FOLDER = 'tests/support/karatsuba256';

export const KARATSUBA_256 = Object.fromEntries(
  readdirSync(FOLDER).map((name) => [name, readFileSync(`${FOLDER}/${name}`, 'utf8')]),
);

const combine = KARATSUBA_256['combine.S'].replace('adc     BYTE, TOP', 'add     BYTE, TOP');

export const LOSING_A_CARRY = { ...KARATSUBA_256, 'combine.S': combine };
export const LOST_AT_LINE = combine.split('\n').indexOf('    add     BYTE, TOP') + 1;
