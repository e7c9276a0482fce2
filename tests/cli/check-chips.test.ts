import { join } from 'node:path';
import { expect, it } from 'vitest';
import { writeEditLink } from '../../src/formats/work';
import { carrylab, PUBLIC } from '../support/command';
import { folderOf } from '../support/folders';
import { byteMultiplier } from '../support/works';

const fileOf = (text: string) => join(folderOf({ 'mul.S': text }), 'mul.S');
const beginning = (lines: string) => byteMultiplier().replace('mul8:\n', `mul8:\n${lines}\n`);
const check = (...words: string[]) => carrylab(['check', '--as', 'int8/mul', ...words]);
const resultOf = async (...words: string[]) =>
  JSON.parse((await check('--json', ...words)).stdout)[0];

it('counts the cycles of the chip that is named', async () => {
  const file = fileOf(byteMultiplier());
  expect(await resultOf(file)).toMatchObject({ target: 'atmega128', passed: true, cycles: 18 });
  const onMega = { target: 'atmega2560', passed: true, cycles: 19 };
  expect(await resultOf(file, '--chip', 'Mega')).toMatchObject(onMega);
  expect(await resultOf(file, '--as', 'int8/mul@atmega2560')).toMatchObject(onMega);
});

it("keeps a link's chip and shows it, unless --chip names another", async () => {
  const files = [{ name: 'mul.S', text: byteMultiplier() }];
  const link = writeEditLink({ work: { as: 'int8/mul', chip: 'atmega2560', files } });
  expect((await check(link)).stdout).toMatch(/CHIP.*\n.* 19 .*atmega2560/);
  expect((await check(link, '--csv')).stdout).toMatch(/,target,.*\s+.*,atmega2560,/);
  expect(await resultOf(link, '--chip', 'atmega128')).toMatchObject({ cycles: 18 });
  const unknown = writeEditLink({ work: { as: 'int8/mul', chip: 'z80', files } });
  expect((await resultOf(unknown)).problems[0].message).toContain('there is no chip "z80"');
});

it.each([
  [['--chip', 'z80'], '--chip: there is no chip "z80"'],
  [['--as', 'int8/mul@z80'], '--as: there is no chip "z80"'],
  [['--as', 'int8/mul@uno', '--chip', 'mega'], 'name different chips'],
])('refuses %j', async (words, cause) => {
  const { status, stderr } = await check(fileOf(byteMultiplier()), ...words);
  expect(status).toBe(2);
  expect(stderr).toContain(cause);
});

it.each([
  ['#ifdef __AVR_ATmega328P__\n#error an Uno\n#endif', '#error an Uno'],
  ['#include <avr/io.h>\nin r0, _SFR_IO_ADDR(RAMPZ)', 'the ATmega328P has no RAMPZ register'],
  ['rjmp 1f\nelpm\n1:', 'the ATmega328P has no elpm instruction'],
  [
    '.section .progmem\n.space 32768\n.text',
    'the code needs 32,788 bytes of flash, 20 more than the ATmega328P has',
  ],
  ['.lcomm table, 2100', '2,100 bytes of SRAM, 52 more than the ATmega328P has'],
  // The arguments take 4 bytes and 48 of guards, and the return address 2.
  ['.lcomm table, 2000', 'needs 2,052 bytes of SRAM, 6 more than the chip has free'],
  [
    '.rept 2100\npush r0\n.endr\n.rept 2100\npop r0\n.endr',
    'It needs 2,100 bytes of stack, 106 more than the ATmega328P has free.',
  ],
])('says why %j passes on an ATmega128 and not on an Uno', async (lines, cause) => {
  const file = fileOf(beginning(lines));
  expect((await resultOf(file)).problems).toEqual([]);
  expect((await resultOf(file, '--chip', 'uno')).problems[0].message).toContain(cause);
});

it('names no amount for a stack that grows without end', async () => {
  const { problems } = await resultOf(fileOf(beginning('rcall mul8')), '--chip', 'uno');
  expect(problems[0].message).toContain('reaches the arguments');
  expect(problems[0].message).not.toContain('It needs');
});

it.each([
  ['msp430/int160/mul-plain.S', 'atmega128', 'msp430'],
  ['mcs51/int160/mul-plain.S', 'msp430', '8051'],
  ['mips32/int160/mul-product-scanning.S', 'atmega128', 'mips32'],
  ['int160/mul-plain.S', '8051', 'atmega128'],
])('names the chip for %s when it is checked on the %s', async (source, given, right) => {
  const file = join(PUBLIC, 'asm', source);
  const { problems } = await resultOf(file, '--as', 'int160/mul', '--chip', given);
  expect(problems).toMatchObject([
    { kind: 'syntax', message: expect.stringMatching(`so choose the chip ${right}$`) },
  ]);
});

it('names no other chip for a slip of the pen', async () => {
  const { problems } = await resultOf(fileOf(beginning('ldi r16')));
  expect(problems[0].message).not.toContain('choose the chip');
});
