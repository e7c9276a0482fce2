// Field products in C, through avr-gcc, for moduli that the catalog does not have.
import { join, resolve } from 'node:path';
import { invert } from '@noble/curves/abstract/modular.js';
import { expect, it } from 'vitest';
import { Random } from '../../src/math/random';
import { carrylab } from '../support/command';
import { tool } from '../support/referees';
import { scratchFolder } from '../support/scratch';

const SOURCE = resolve('tests/reference/declared.c');

async function kindsFor(modulus: bigint, defines: string[], level: string, flags: string[]) {
  const count = Math.ceil(modulus.toString(2).length / 8);
  const bytes = Array.from({ length: count }, (_, at) => (modulus >> BigInt(8 * at)) & 255n);
  const path = join(scratchFolder(), 'fmul.o');
  tool('avr-gcc', [
    ...['-mmcu=atmega128', '-std=c99', '-c', level, SOURCE, '-o', path],
    ...[`BYTES=${count}`, `MODULUS=${bytes.join()}`, ...defines].map((each) => `-D${each}`),
  ]);
  const { stdout } = await carrylab(['check', path, '--as', 'field/fmul', '--json', ...flags]);
  return JSON.parse(stdout)[0].problems.map(({ kind }: { kind: string }) => kind);
}

const random = new Random('moduli');
const oddOf = (bits: bigint) => random.below(1n << bits) | 1n | (1n << (bits - 1n));

it.each([
  [oddOf(16n), '-O0'],
  [oddOf(64n), '-O3'],
  [2n ** 96n - 17n, '-Os'],
  [oddOf(136n), '-O2'],
  [2n ** 256n - 2n ** 32n - 977n, '-Os'],
])('checks a Montgomery product modulo %s, built with %s', async (p, level) => {
  const kinds = (fault: number, ...flags: string[]) =>
    kindsFor(p, [`INVERSE=${256n - invert(p % 256n, 256n)}`, `FAULT=${fault}`], level, [
      ...['--modulus', String(p), '--montgomery', ...flags],
    ]);
  expect(await kinds(0)).toEqual([]);
  expect(await kinds(1)).toEqual(['result']);
  // What is a fault in exact code is just what lazy code may do.
  expect(await kinds(1, '--lazy')).toEqual([]);
});

it.each([[[7, 1, 0]], [[41, 3, 0]], [[113, 9, 0]]])(
  'checks a product modulo the polynomial with the exponents %j',
  async (exponents) => {
    const f = exponents.reduce((sum, each) => sum | (1n << BigInt(each)), 0n);
    const flags = ['--modulus', exponents.map((each) => `t^${each}`).join('+')];
    const kinds = (fault: number) =>
      kindsFor(f, ['BINARY', `DEGREE=${exponents[0]}`, `FAULT=${fault}`], '-Os', flags);
    expect(await kinds(0)).toEqual([]);
    expect(await kinds(1)).toEqual(['result']);
  },
);
