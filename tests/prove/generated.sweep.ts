import { expect, it } from 'vitest';
import { proveChecked } from '../../src/lab/prove';
import { workFrom } from '../../src/lab/work/starts';
import { buildOf } from '../support/build';
import { KARATSUBA_256, LOSING_A_CARRY } from '../support/karatsuba256';
import { library } from '../support/library';
import { failsOnExample } from './failing';
import { multiplier, type Style } from './multipliers';

it.each<Style>([
  { bytes: 16, levels: 0, base: 'columns', sign: 'mask' },
  { bytes: 16, levels: 1, base: 'rows', sign: 'branch' },
  { bytes: 16, levels: 2, base: 'rows', sign: 'flag' },
  { bytes: 24, levels: 1, base: 'rows', sign: 'sums' },
  { bytes: 24, levels: 2, base: 'columns', sign: 'mask' },
  { bytes: 32, levels: 2, base: 'columns', sign: 'sums' },
  { bytes: 32, levels: 3, base: 'rows', sign: 'flag' },
])('proves $bytes bytes by $base, under $levels levels with the sign by $sign', async (style) => {
  const files = [{ name: 'mine.S', text: multiplier(style) }];
  expect(proveChecked(await buildOf({ as: `int${8 * style.bytes}/mul`, files }))).toMatchObject({
    verdict: 'proved',
    constantTime: style.sign !== 'branch',
  });
});

const plain = async (bits: number) => buildOf(await workFrom(library, `int${bits}/mul/plain`));

it.each([128, 192, 256])('proves the plain multiplier at %i bits', async (bits) => {
  expect(proveChecked(await plain(bits)).verdict).toBe('proved');
});

it('says which limit stops it at 2,048 bits', async () => {
  const { verdict, reason } = proveChecked(await plain(2048));
  expect(verdict).toBe('unknown');
  expect(reason).toMatch(/passes the memory limit of [\d,]+ variables/);
});

const authors = (sources: Record<string, string>) =>
  buildOf({
    as: 'int256/mul',
    pointers: 'r=Z,a=X,b=Y',
    clobbers: 'all',
    scratch: 80,
    link: ['combine.S', 'schoolbook128.S'],
    files: ['karatsuba256.S', 'combine.S', 'schoolbook128.S', 'params.h'].map((name) => ({
      name,
      text: sources[name],
    })),
  });

it('proves a Karatsuba with a convention of its own, and says that it assumes that', async () => {
  const { verdict, assumptions } = proveChecked(await authors(KARATSUBA_256));
  expect(verdict).toBe('proved');
  expect(assumptions.join()).toContain('--pointers r=Z,a=X,b=Y');
});

it('refutes it when it loses a carry, with no help from tests', async () => {
  const build = await authors(LOSING_A_CARRY);
  const { verdict, problem } = proveChecked(build);
  expect(verdict).toBe('refuted');
  expect(failsOnExample(build, problem!)).toBe(true);
});
