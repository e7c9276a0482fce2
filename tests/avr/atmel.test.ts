// tests/reference compares the bytes with avra's. This file is about what avra cannot judge.
import { fileURLToPath } from 'node:url';
import { expect, it } from 'vitest';
import { DoesNotFit } from '../../src/toolchain/errors';
import { describeSite } from '../../src/toolchain/image';
import { carrylab } from '../support/command';
import { assembleUserText, refusalOf, toolchain } from '../toolchain/user-sources';

/** A bar stands for a line break. */
const lines = (text: string) => text.replaceAll(' | ', '\n');
const bytesOf = (text: string) => [...assembleUserText(lines(text)).bytes];

it('checks a routine with register pairs, with no flag', async () => {
  const file = fileURLToPath(new URL('register-pairs.asm', import.meta.url));
  const { status, stdout } = await carrylab(['check', '--as', 'int8/mul', '--json', file]);
  expect([status, JSON.parse(stdout)]).toMatchObject([0, [{ passed: true }]]);
});

// prettier-ignore
it.each([
  ['adiw r25:24, 1 | movw X, ZH:ZL', 'adiw r24, 1 | movw r26, r30'],
  ['.def t = r16 | inc T | .undef t | .def t = r17 | inc t', 'inc r16 | inc r17'],
  ['.dd $12345678 | .dq -2', '.long 0x12345678 | .quad -2'],
  ['.db "a\\", \';\', \'\\n\', \'\\0\', strlen("abc") ; it\'s "', '.byte 97, 92, 59, 10, 0, 3'],
  ['.db 1 ? 2 : 3, log2(255), abs(-4), 1 + 1 << 2', '.byte 2, 7, 4, 8'],
  ['#define A r16 ; sum | #define TWICE(x) (2*(x)) | ldi A, TWICE($10) // so', 'ldi r16, 32'],
  ['#define N 2 | #if N > 2 | .db 1, 1 | #elif defined(N) | .db 2, \\ | 3 | #endif', '.byte 2, 3'],
  ['.if defined(n) && n > 1 | nop | .elif 1 | ret | .endif', 'ret'],
  ['/* a | b */ .equ a = b + 1 | .dw a | .equ b = 4', '.word 5'],
  ['.INCLUDE <M128DEF.INC> | #ifdef __ATmega128__ | in r0, sreg | #endif', 'in r0, 0x3f'],
  ['.include "m128def.inc" | .equ PORTB = 1 | out portb, r0', 'out 1, r0'],
  ['.cseg | cbr r16, ~$0F | andi r16, ~$FF', 'andi r16, 0x0f | andi r16, 0'],
  ['.cseg | nop | .exit | nonsense', 'nop'],
])('reads %j', (atmel, gnu) => expect(bytesOf(atmel)).toEqual(bytesOf(gnu)));

// prettier-ignore
it.each([
  ['.def t = r5 | ldi t, 1', 2, '"t" (r5) must be one of r16 to r31'],
  ['.cseg | inc temp', 2, 'a name given by .def'],
  ['movw r26:r27, r1:r0', 1, 'is not a pair'],
  ['.cseg | in r0, SREG', 2, 'add .include "m128def.inc"'],
  ['nop | .include "m328Pdef.inc"', 2, 'choose the ATmega328P'],
  ['.device ATmega2560', 1, 'choose the ATmega2560'],
  ['.include "tn85def.inc"', 1, 'ATtiny85, which is not simulated'],
  ['.cseg | .include "macrodef.inc"', 2, 'there is no file'],
  ['.equ a = 1 | .equ A = 2', 2, 'only a symbol made by .set'],
  ['.equ a = b | .equ b = a | .dw a', 3, 'defined through itself'],
  ['.cseg | .org later | later:', 2, 'not defined above this line'],
  ['.cseg | nop | .org 0 | ret', 4, 'overlaps'],
  ['.cseg | .byte 2', 2, 'use .db'],
  ['.dseg | .db 2', 2, 'use .byte'],
  ['.dseg | nop', 2, 'put .cseg first'],
  ['.dseg | .byte 4097', 2, '1 more than the ATmega128 has'],
  ['.db 09', 1, 'octal'],
  ['.cseg | .if 1 | nop', 2, '.if has no .endif'],
  ['.cseg | .macro m | nop', 2, 'has no .endmacro'],
  ['.macro m | mov @0, @1 | .endm | m r1', 2, 'm is given no argument for @1'],
  ['.macro m | in1: | .endmacro | m | rjmp in1', 5, 'local to it'],
  ['.macro m | m | .endmacro | m', 2, 'nest more than 100 deep'],
  ['.macro m | m @0@0 | .endmacro | m 1', 2, 'longer than 4096'],
  [`.dw ${'('.repeat(300)}1`, 1, 'nests more than 200 deep'],
  ['.cseg | .error "too wide"', 2, 'too wide'],
  ['.global f | .def t = r16', 2, "line 1 is GNU's"],
])('refuses %j', (text, line, cause) => {
  const { site, reason } = refusalOf(lines(text));
  expect([site.line, reason]).toEqual([line, expect.stringContaining(cause)]);
});

it('says when the flash is too small', () => {
  expect(() => bytesOf('.cseg | .org $10000 | nop')).toThrow(DoesNotFit);
});

it('keeps the file, the line and the macro calls of each instruction', () => {
  const { sites } = assembleUserText(lines('.include "m.inc" | nop | Outer r1'), {
    'm.inc': lines('.macro inner | inc @0 | .endm | .macro outer | inner @0 | .endm'),
  });
  expect([...sites.values()].map(describeSite)).toEqual([
    'main.S:2',
    'm.inc:2 (in inner at m.inc:5, in outer at main.S:3)',
  ]);
});

it('gives variables room, and warns of padding', () => {
  const image = assembleUserText(lines('.dseg | a: .byte 3 | .cseg | .db 1 | .dw a'));
  expect([image.statics?.length, [...image.bytes]]).toEqual([3, [1, 0, 0, 1]]);
  expect(image.warnings).toMatchObject([{ site: { line: 4 } }]);
});

it('reads a leading zero as octal, and warns that avra does not', () => {
  const { bytes, warnings } = assembleUserText('.db 017, 07');
  expect([...bytes]).toEqual([15, 7]);
  expect(warnings).toMatchObject([{ reason: expect.stringContaining('"017" is octal') }]);
});

it("takes a source that could be either as GNU's", () => {
  const assemble = (name: string, text: string) =>
    toolchain.assemble(name, new Map([[name, lines(text)]])).bytes;
  expect(assemble('a.asm', '.org 4 | ret')).toHaveLength(6);
  expect(assemble('a.asm', '.cseg | .org 4 | ret')).toHaveLength(10);
  expect(assemble('a.asm', 'Loop: rjmp loop')).toHaveLength(2);
  expect(() => assemble('a.S', 'Loop: rjmp loop')).toThrow('letter case');
});

// prettier-ignore
it.each([
  ['f: rcall g | loop: brne loop | ret | g: ret', ['f'], undefined],
  ['g: ret | f: rcall g | ret | table: .db 1, 2', ['f'], undefined],
  ['f: ret | g: ret', ['f', 'g'], undefined],
  ['f: rjmp test | loop: nop | test: brne loop | ret', ['f'], undefined],
  ['rcall g | ret | g: ret', [], undefined],
  ['rjmp go | rjmp tick | tick: reti | go: rcall f | rjmp PC | f: rcall g | ret | g: ret', ['f'], true],
  ['jmp reset | reset: rcall f | f: ret', ['f'], true],
  ['rjmp f | f: ret', ['f'], true],
  ['rjmp go | go: rjmp go', [], true],
])('finds the routine in %j', (text, functions, wholeProgram) => {
  const image = assembleUserText(lines(`.cseg | ${text}`));
  expect([image.functions, image.wholeProgram]).toEqual([functions, wholeProgram]);
});

it('stops macros that double at every level', () => {
  const levels = Array.from({ length: 40 }, (_, n) => `.macro m${n + 1} | m${n} | m${n} | .endm`);
  const source = ['.macro m0 | ldi r16, low(1) | .endm', ...levels, 'm40'].join(' | ');
  expect(refusalOf(lines(source)).reason).toContain('more than 1,000,000 statements');
});
