import { expect, it } from 'vitest';
import { toIntelHex } from '../../src/toolchain/hex';
import { siteStack } from '../../src/toolchain/image';
import { assembleText, hexOf } from '../support/assembly';

const MACROS = `.macro twice r
inc \\r
inc \\r
.endm
.macro both
.irp r, r1, r2
twice \\r
.endr
.endm`;

const image = assembleText(
  '.include "m.inc"\nstart: both\n1: .word 0x1234\n.Lhidden: lds r0, 0\nend: ret',
  { 'm.inc': MACROS },
);

it('lays out code and data', () => {
  expect(hexOf(image.bytes)).toBe('13941394239423943412009000000895');
});

it('lists the labels, without numeric and .L ones', () => {
  expect(Object.fromEntries(image.labels)).toEqual({ start: 0, end: 14 });
});

it('gives each instruction, and no data, its line and the macro calls around it', () => {
  const stacks = [...image.sites].map(([address, site]) =>
    [address, ...siteStack(site).map(({ file, line }) => `${file}:${line}`)].join(' '),
  );
  expect(stacks).toEqual([
    '0 m.inc:2 m.inc:7 main.S:2',
    '2 m.inc:3 m.inc:7 main.S:2',
    '4 m.inc:2 m.inc:7 main.S:2',
    '6 m.inc:3 m.inc:7 main.S:2',
    '10 main.S:4',
    '14 main.S:5',
  ]);
});

it('shares one expansion among the instructions of one use of a macro', () => {
  const [first, second, third] = [0, 2, 4].map((address) => image.sites.get(address)!.expansion!);
  expect(first.macro).toBe('twice');
  expect(second).toBe(first);
  expect(third).not.toBe(first);
  expect(third.call.expansion).toBe(first.call.expansion);
});

it('keeps empty macro arguments in their places', () => {
  const source = '.macro m a=1, b=2, c=3\n.byte \\a, \\b, \\c\n.endm\nm 7,,9\nm ,8';
  expect(hexOf(assembleText(source).bytes)).toBe('070209010803');
});

it('writes Intel HEX, also above 64 KB', () => {
  expect(toIntelHex(assembleText('.org 0x10000\nret'))).toMatch(
    /:020000040001F9\n:02000000089561\n:00000001FF\n$/,
  );
});
