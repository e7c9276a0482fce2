// Atmel's dialect, against avra.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { ATMEGA128, CHIPS } from '../../src/targets/avr/chips';
import { userToolchainFor } from '../../src/targets/avr/user-code';
import { partFileOf, partSymbolsFor } from '../../src/targets/avr/user-code/atmel/parts';
import { tool } from '../support/referees';
import { scratchFolder } from '../support/scratch';

const PART_FILES = '/usr/share/avra';
const folder = scratchFolder();

function avra(source: string): number[] {
  writeFileSync(join(folder, 'a.asm'), source);
  tool('avra', ['-I', PART_FILES, 'a.asm'], folder);
  tool('avr-objcopy', ['-Iihex', '-Obinary', '--gap-fill=0xff', 'a.hex', 'a.bin'], folder);
  return [...readFileSync(join(folder, 'a.bin'))];
}

function compare(body: string, chip = ATMEGA128, others: Record<string, string> = {}) {
  const source = `.include "${partFileOf(chip)}"\n${body}\n`;
  const sources = new Map(Object.entries({ 'a.asm': source, ...others }));
  expect([...userToolchainFor(chip).assemble('a.asm', sources).bytes]).toEqual(avra(source));
}

const PROGRAM = `
.def Temp = r16
.equ SIZE = 4
.set count = 0
.dseg
buffer: .byte SIZE * 2
.org SRAM_START + $40
more:   .byte 1
.eseg
        .db 1, 2, 3
saved:  .dw 7
.cseg
.org 0
        jmp RESET
.org OVF0addr
        reti
.macro wait
        ldi @0, @1
again:  dec @0
        brne again
.set count = count + 1
.endmacro
.macro both
        rjmp over
        wait @0, @1 + 1
over:   wait @0, count
.endm
.nolist
.list
.listmac
reset:  ldi temp, LOW(RAMEND)
        out SPL, TEMP
        ldi ZL, low(2*table)
        ldi ZH, high(table<<1)
        lpm r0, Z+
        ldd r1, Y+SIZE-1
        std Z+2, temp
        sts buffer+1, r0
        lds r2, more
        ldi r17, saved
        subi r17, -3
        cbr r17, (1<<PB1) | (1<<3)
        movw r27:r26, r23:r22
        adiw ZH:ZL, 15
        brbs 1, PC+2
        both r18, 0b101
        both r19, 'a'
.if count == 3
        nop
.elif count == 4
        call last
.else
.error "no"
.endif
.ifdef size
        sec
.endif
.ifndef absent
        clc
.endif
        rjmp PC-1
table:  .db "odd; text", 0, -1
        .db 1
        .dw table, last, -2, lwrd($12345678), hwrd($12345678)
        .db byte2($12345678), byte3($12345678), byte4($12345678), exp2(5)
last:   ret
.exit
nonsense`;

it.each(CHIPS)('gives the same program for the $name', (chip) => compare(PROGRAM, chip));

it('gives the same routine with register pairs', () => {
  compare(readFileSync(new URL('../avr/register-pairs.asm', import.meta.url), 'utf8'));
});

it.each(CHIPS)("agrees with the $name's own part file, and reads that too", (chip) => {
  const text = readFileSync(join(PART_FILES, partFileOf(chip)), 'latin1');
  const theirs = [...text.matchAll(/^\.equ\s+(\w+)/gm)].map(([, name]) => name);
  const shared = theirs.filter((name) => partSymbolsFor(chip).has(name.toLowerCase()));
  expect(shared).toEqual(expect.arrayContaining(theirs.filter((name) => name.endsWith('addr'))));
  expect(shared.length).toBeGreaterThan(450);
  const table = (names: string[]) => names.map((name) => `.dw lwrd(${name}), hwrd(${name})`);
  compare(table(shared).join('\n'), chip);
  compare(table(theirs).join('\n'), chip, { [partFileOf(chip)]: text });
});

const LABELS = 6;
const label = fc.nat(LABELS - 1).chain((n) => fc.constantFrom(`at${n}`, `AT${n}`));
const number = fc
  .nat(300)
  .chain((n) =>
    fc.constantFrom(`${n}`, `$${n.toString(16)}`, `0x${n.toString(16)}`, `0b${n.toString(2)}`),
  );
const operator = fc.constantFrom(...'+ - * & | ^ < > <= >= == != && ||'.split(' '));
const chain = (operand: fc.Arbitrary<string>) =>
  fc
    .tuple(operand, fc.array(fc.tuple(operator, operand), { maxLength: 3 }))
    .map((parts) => parts.flat(2).join(' '));
const atom = fc.oneof(number, label, fc.constantFrom('PC', 'n', 'RAMEND'));
const expression = chain(
  fc.oneof(
    atom,
    fc
      .tuple(fc.constantFrom('low', 'HIGH', 'byte3', 'lwrd', '-low', '~low', '!low'), chain(atom))
      .map(([name, inner]) => `${name}(${inner})`),
    fc
      .tuple(atom, fc.constantFrom('<< 1 + 2', '>> 2 & 7', '/ 3 * 2', '% 7 + 1'))
      .map((parts) => `(${parts.join(' ')})`),
  ),
);
const statement = fc.oneof(
  expression.map((value) => `ldi t, low(${value})`),
  expression.map((value) => `.dw lwrd(${value})`),
  fc.tuple(number, label).map(([value, to]) => `skip low(${value}), ${to}`),
  fc.array(number, { minLength: 1, maxLength: 3 }).map((ns) => `.db low(${ns.join('), low(')})`),
  fc.tuple(fc.constantFrom('rjmp', 'rcall', 'jmp', 'call'), label).map((parts) => parts.join(' ')),
  number.map((value) => `.set n = n + ${value}`),
  chain(number).map((test) => `.if ${test}\nnop\n.else\nlds t, 256\n.endif`),
  fc.nat(15).map((pair) => `movw r${2 * pair + 1}:r${2 * pair}, XH:XL`),
);

it('gives the same bytes for generated sources', () => {
  const head = '.def t = r20\n.set n = 1\n.macro skip\ncpi t, @0\nbreq by\nrjmp @1\nby:\n.endm\n';
  const blocks = fc.array(fc.array(statement), { minLength: LABELS, maxLength: LABELS });
  fc.assert(
    fc.property(blocks, (all) =>
      compare(head + all.map((block, n) => `at${n}: nop\n${block.join('\n')}`).join('\n')),
    ),
    { seed: 20, numRuns: 60 },
  );
});
