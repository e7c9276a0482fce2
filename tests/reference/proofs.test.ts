// Repeats the proof behind each shipped routine's mark, and proves multipliers that avr-gcc has compiled.
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { invert } from '@noble/curves/abstract/modular.js';
import { describe, expect, it } from 'vitest';
import { PROGRAMS } from '../../src/catalog';
import type { Work } from '../../src/formats/work';
import { proveChecked } from '../../src/lab/prove';
import { shortHash } from '../../src/math/hash';
import { failsOnExample } from '../prove/failing';
import { buildOf } from '../support/build';
import { library } from '../support/library';
import { tool } from '../support/referees';
import { scratchFolder } from '../support/scratch';

it('finds just the proofs that `npm run prove` has listed', async () => {
  const proofs: Record<string, unknown> = {};
  for (const routine of PROGRAMS.filter(({ operation }) => operation.congruence)) {
    const build = await library.build(routine);
    const { verdict, constantTime } = proveChecked(build);
    expect(verdict, routine.id).not.toBe('refuted');
    const image = shortHash(build.program.image.bytes);
    if (verdict === 'proved') proofs[routine.id] = { image, constantTime };
  }
  await expect(`${JSON.stringify(proofs, null, 2)}\n`).toMatchFileSnapshot(
    '../../src/catalog/generated/proofs.json',
  );
});

function compiled(source: string, flags: string[], claim: Omit<Work, 'files'>) {
  const path = join(scratchFolder(), 'code.o');
  const file = resolve('tests/reference', source);
  tool('avr-gcc', ['-mmcu=atmega128', '-std=c99', '-c', ...flags, file, '-o', path]);
  const files = [{ name: 'code.o', text: readFileSync(path, 'base64') }];
  return buildOf({ ...claim, elf: true, files });
}

const SIZES = [
  [128, '-O0'],
  [192, '-Os'],
  [256, '-O2'],
] as const;
const STYLES = ['rows8', 'rows16', 'rows32', 'columns', 'karatsuba'];

it.each(STYLES.flatMap((symbol) => SIZES.map((size) => [symbol, ...size] as const)))(
  'proves %s in C, at %i bits with %s',
  async (symbol, bits, level) => {
    const flags = [level, `-DBYTES=${bits / 8}`];
    const build = await compiled('multipliers.c', flags, { as: `int${bits}/mul`, symbol });
    expect(proveChecked(build)).toMatchObject({ verdict: 'proved', constantTime: true });
  },
);

it.each([
  [65521n, '-O0'],
  [2n ** 64n - 59n, '-O3'],
  [0xc4f1a93b7d2e5f8091a3b5c7n, '-Os'],
])('proves a Montgomery product in C modulo %s, and its range', async (p, level) => {
  const count = Math.ceil(p.toString(2).length / 8);
  const bytes = Array.from({ length: count }, (_, at) => (p >> BigInt(8 * at)) & 255n);
  const defines = [
    `BYTES=${count}`,
    `MODULUS=${bytes.join()}`,
    `INVERSE=${256n - invert(p % 256n, 256n)}`,
  ];
  const build = (fault: number, lazy: boolean) =>
    compiled('declared.c', [level, ...[...defines, `FAULT=${fault}`].map((each) => `-D${each}`)], {
      as: 'field/fmul',
      modulus: String(p),
      montgomery: true,
      lazy,
    });
  expect(proveChecked(await build(0, false))).toMatchObject({
    verdict: 'proved',
    constantTime: false,
  });
  expect(proveChecked(await build(1, true)).verdict).toBe('proved');
  // The same code leaves some results above p.
  const unreduced = await build(1, false);
  const { verdict, problem } = proveChecked(unreduced);
  expect(verdict).not.toBe('proved');
  if (problem) expect(failsOnExample(unreduced, problem)).toBe(true);
});

describe.each(['-Os', '-O2'])('field code in C, with %s', (level) => {
  it.each([
    ['lazy_reduce', 'reduce', '2^255-19'],
    ['reduce', 'reduce', '2^255-19'],
    ['fmul', 'fmul', '2^255-19'],
    ['fadd', 'fadd', '2^255-19'],
    ['lazy_fadd', 'fadd', '2^255-19'],
    ['fsub', 'fsub', '2^255-19'],
    ['branching_fadd', 'fadd', '2^64-59'],
  ])('proves %s', async (symbol, name, modulus) => {
    const claim = { as: `field/${name}`, modulus, symbol, lazy: symbol.startsWith('lazy') };
    expect(proveChecked(await compiled('fields.c', [level], claim))).toMatchObject({
      verdict: 'proved',
      constantTime: symbol !== 'branching_fadd',
    });
  });
});
