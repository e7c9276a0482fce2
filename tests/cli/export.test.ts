import { appendFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { carrylab } from '../support/command';
import { exportedByCommand } from '../support/exports';
import { scratchFolder } from '../support/scratch';

const [MUL, SQUARE] = ['int160/mul/hybrid5', 'sect163r2/fsqr/paper'];
const read = (out, name = 'carrylab.h') => readFileSync(join(out, name), 'utf8');

it("opens each file that can hold a comment with the project's licence", async () => {
  const out = await exportedByCommand([MUL]);
  const [copyright] = /^Copyright.*/m.exec(read('.', 'LICENSE'))!;
  for (const name of ['carrylab.S', 'carrylab.h', 'carrylab-example.c']) {
    const lines = read(out, name).split('\n', 2);
    expect(lines.map((line) => line.replace(/^(;|\/\/) /, ''))).toEqual([
      'SPDX-License-Identifier: MIT',
      copyright,
    ]);
  }
  expect(read(out)).toMatch(/carrylab\.hex .* The licence covers it too/);
});

it('takes the chip from --chip or from any id, under any of its names', async () => {
  const header = read(await exportedByCommand([MUL, SQUARE, '--chip', 'atmega2560']));
  expect(header).toContain('measured on a simulated ATmega2560');
  expect(read(await exportedByCommand([MUL, `${SQUARE}@Mega`, `${MUL}@2560`]))).toBe(header);
});

it.each([
  ['atmega128', 2],
  ['atmega328p', 2],
  ['atmega2560', 3],
])('gives the figures that `run` gives on the %s', async (chip, returnAddress) => {
  const { stdout } = await carrylab(['run', `${SQUARE}@${chip}`, '--json']);
  const { cycles, flashBytes, stackBytes } = JSON.parse(stdout);
  const header = read(await exportedByCommand([`${SQUARE}@${chip}`])).replace(/(\d),(\d)/g, '$1$2');
  expect(header).toContain(`constant, ${cycles} cycles`);
  expect(header).toContain(`Flash:   ${flashBytes} bytes`);
  expect(header).toContain(`Stack:   ${stackBytes + returnAddress} bytes`);
});

it('says where the cycles leave out a conversion, and only there', async () => {
  const [, plain, converted] = read(await exportedByCommand([MUL, 'glv160/pdouble/paper']))
    .split('\n/* ')
    .slice(-3);
  expect(plain).not.toContain('converts');
  expect(converted).toContain('The host converts the coordinates to and from Montgomery form');
});

it('writes a source that `check` takes back', async () => {
  const source = join(await exportedByCommand([SQUARE]), 'carrylab.S');
  const as = ['--as', 'sect163r2/fsqr', '--symbol', 'sect163r2_fsqr_paper'];
  expect(await carrylab(['check', source, ...as])).toMatchObject({ status: 0, stderr: '' });
});

it('writes the Arduino library over an older copy, but not over an edited file', async () => {
  const out = scratchFolder();
  const write = (...flags) => carrylab(['export', '--arduino', '--out', out, ...flags]);
  const { files } = JSON.parse((await write('--json')).stdout);
  const header = join(out, 'Carrylab', 'src', 'Carrylab.h');
  expect(files).toEqual(
    expect.arrayContaining([header, join(out, 'Carrylab', 'library.properties')]),
  );
  expect((await write()).status).toBe(0);

  appendFileSync(header, '// mine\n');
  expect(await write()).toMatchObject({ status: 2, stderr: expect.stringContaining('Carrylab.h') });
  expect(readFileSync(header, 'utf8')).toContain('// mine');
  expect((await write('--force')).status).toBe(0);
  expect(readFileSync(header, 'utf8')).not.toContain('// mine');
});

it.each([
  [[], 'name the routines to export, or give --arduino'],
  [[MUL, '--arduino'], '--arduino takes no routine'],
  [['--arduino', '--chip', 'uno'], 'and no --chip'],
  [[MUL, '--chip', 'z80'], '--chip: there is no chip "z80"'],
  [[`${MUL}@z80`], 'there is no chip "z80"'],
  [[`${MUL}@uno`, '--chip', 'mega'], 'name different chips'],
  [[`${MUL}@uno`, `${SQUARE}@atmega128`], 'these ids name the ATmega328P and the ATmega128'],
  [[MUL, 'secp160r1/sign/fast@uno'], /sign\/fast@atmega328p needs .* more than the ATmega328P has/],
  [
    ['ed8191/gmul/paper', 'secp160r1/ecdh/fast', 'mont160/ecdh/fast', '--chip', 'uno'],
    /more than the ATmega328P has; export fewer/,
  ],
])('refuses %j, and writes nothing', async (words, reason) => {
  const out = scratchFolder();
  const { status, stderr } = await carrylab(['export', ...words, '--out', out]);
  expect(stderr).toMatch(reason);
  expect([status, readdirSync(out)]).toEqual([2, []]);
});
