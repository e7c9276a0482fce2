import { expect, it } from 'vitest';
import { Library } from '../../src/lab/library';
import { Cancelled } from '../../src/lab/progress';
import { run } from '../../src/lab/run';
import { library } from '../support/library';

const HYBRID5 = 'int160/mul/hybrid5';
const PMUL = 'secp160r1/pmul/paper';

function tampered(from, to) {
  return new Library(async (path) => (await library.read(path)).replace(from, to));
}

it('leaves 18 saves, 18 restores and the return out of the core cycles', async () => {
  const { cycles, coreCycles, mnemonics } = await run(library, { id: HYBRID5 });
  expect(cycles - coreCycles).toBe(18 * 4 + 4);
  expect(mnemonics.reduce((sum, count) => sum + count.cycles, 0)).toBe(cycles);
  expect(mnemonics).toContainEqual({ mnemonic: 'mul', executions: 400, cycles: 800 });
});

it('draws each missing input from the seed alone', async () => {
  const { inputs } = await run(library, { id: HYBRID5, seed: '7' });
  expect((await run(library, { id: HYBRID5, seed: '7', inputs: { a: '1' } })).inputs.b).toBe(
    inputs.b,
  );
  expect((await run(library, { id: HYBRID5, seed: '8' })).inputs.b).not.toBe(inputs.b);
});

it('reports a lost carry as a wrong result', async () => {
  const report = await run(tampered(/adc(\s+\\c3, STAGE3)/, 'add$1'), { id: HYBRID5 });
  expect(report).toMatchObject({ verified: false, problems: ["r differs from BigInt's"] });
  expect(report.outputs).not.toEqual(report.expected);
});

it('reports a broken calling convention even when the result is right', async () => {
  const report = await run(tampered(/clr\s+ZERO/, 'mov ZERO, YH'), { id: HYBRID5 });
  expect(report).toMatchObject({ verified: false, problems: ['r1 is not zero on return'] });
});

it('reports progress, and stops when told to', async () => {
  const seen = [];
  const job = run(library, { id: PMUL }, (cycles) => seen.push(cycles) < 3);
  await expect(job).rejects.toThrow(Cancelled);
  expect(seen).toHaveLength(3);
  expect(seen[2]).toBeGreaterThan(seen[0]);
});

it('stops at the cycle budget, and names the line', async () => {
  await expect(run(library, { id: PMUL, budget: 50_000 })).rejects.toThrow(
    /\.(S|inc):\d+.*budget of 50,000/,
  );
});
