// Simulated cycles are exact. After a change that is meant to move them: npx vitest run -u cycles
import { expect, it } from 'vitest';
import { CATALOG } from '../../src/catalog';
import { run } from '../../src/lab/run';
import { library } from '../support/library';

it('pins the cost of every routine on the default seed', async () => {
  const lines = [];
  for (const { id } of CATALOG) {
    const { cycles, coreCycles, flashBytes, stackBytes } = await run(library, { id });
    lines.push(
      `${id}: ${cycles} cycles, ${coreCycles} core, ${flashBytes} flash, ${stackBytes} stack\n`,
    );
  }
  await expect(lines.join('')).toMatchFileSnapshot('cycles.txt');
});

it.each([
  ['int160/mul/hybrid5', 'coreCycles', 2881, 1],
  ['int160/mul/hybrid10', 'coreCycles', 3744, 1],
  ['secp160r1/pmul/paper', 'cycles', 8_480_000, 8],
])('keeps %s within its target', async (id, measure, target, samples) => {
  let total = 0;
  for (let seed = 0; seed < samples; seed++)
    total += (await run(library, { id, seed: `${seed}` }))[measure];
  expect(total / samples).toBeLessThanOrEqual(target);
});
