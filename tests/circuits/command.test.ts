import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { estimate } from '../../src/catalog/binary/circuits/digit-model';
import { DIGIT_SHAPES } from '../../src/catalog/binary/circuits/digit-serial';
import { carrylab } from '../support/command';
import { scratchFolder } from '../support/scratch';

const SAM3 = 'sect163r2/fmul/sam3@asic';
const json = async (...words: string[]) =>
  JSON.parse((await carrylab([...words, '--json'])).stdout);

it.each(Object.entries(DIGIT_SHAPES))(
  "%s has Table 6.2's path, and a flip-flop's delay",
  async (name, shape) => {
    const report = await json('run', `sect163r2/fmul/${name}`, '--chip', 'asic');
    expect(report).toMatchObject({
      target: 'asic',
      verified: true,
      cycles: estimate(shape).clocks,
    });
    expect(report.criticalPath).toBeCloseTo(estimate(shape).criticalPath + 0.6);
    expect(report.area).toBeGreaterThan(estimate(shape).area);
  },
);

it('repeats what the thesis says of its own estimates', () => {
  const [three, four, seven, eight] = [3, 4, 7, 8].map((digit) =>
    estimate({ accumulators: 1, digit }),
  );
  expect(three.clocks * three.criticalPath).toBeCloseTo(four.clocks * four.criticalPath);
  expect(seven.area / eight.area).toBeCloseTo(0.9, 2);
});

it('prints area in the place of flash', async () => {
  const { stdout } = await carrylab(['run', SAM3]);
  expect(stdout).toMatch(/^area +[\d,]+ µm²$/m);
  expect(stdout).not.toMatch(/flash|stack/);
});

it('compares a circuit with software, by a link that reproduces', async () => {
  const { results, link } = await json('bench', SAM3, 'sect163r2/fmul/paper', '--samples', '3');
  expect(results.map(({ area, verified }) => [area > 0, verified])).toEqual([
    [true, true],
    [false, true],
  ]);
  expect((await json('reproduce', link)).reproduced).toBe(true);
  const [head] = (await carrylab(['bench', SAM3, '--format', 'csv'])).stdout.split(/\r?\n/);
  expect(head).toMatch(/,verified,area,critical_path,shortest_seconds$/);
});

it('exports the Verilog that ran, and does not overwrite an edit', async () => {
  const out = scratchFolder();
  const words = ['export', SAM3, 'sect113r1/pmul/tiny', '--out', out];
  const { files } = await json(...words);
  expect(files).toEqual([join(out, 'carrylab.v'), join(out, 'carrylab_tb.v')]);
  const text = readFileSync(files[0], 'utf8');
  expect(text).toContain(readFileSync('public/rtl/digit-serial/multiplier.v', 'utf8'));
  expect(text.match(/^module gf2m_fold/gm)).toHaveLength(1);
  writeFileSync(files[0], `// mine\n${text}`);
  expect((await carrylab(words)).stderr).toContain('--force');
});

it.each([
  [['run', 'sect163r2/fmul/sam3'], `we have ${SAM3}`],
  [['run', 'int160/mul/hybrid5@asic'], 'is not written for the circuit'],
  [['run', SAM3, '--speedscope', 'unwritten.json'], 'is a circuit'],
  [['export', SAM3, 'int160/mul/hybrid5@uno', '--out', 'unwritten'], 'is for one chip'],
  [
    ['check', 'tests/lab/check/code/good.S', '--as', 'int8/mul', '--chip', 'asic'],
    'run no assembly',
  ],
])('refuses %j', async (words, message) => {
  expect(await carrylab(words)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
});
