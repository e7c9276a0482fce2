// Simulated cycles are exact, so docs/cycles.md is both their record and their pin.
// After a change that is meant to move them: npx vitest run cycles -u
import { format } from 'prettier';
import { beforeAll, expect, it } from 'vitest';
import { CATALOG } from '../../src/catalog';
import { randomInputs } from '../../src/catalog/cases';
import { formatCount } from '../../src/formats/units';
import { run } from '../../src/lab/run';
import { sample } from '../../src/lab/survey';
import { Random } from '../../src/math/random';
import { library } from '../support/library';

const SAMPLES = 16;

const PREAMBLE = `# Cycle counts

Measured on the simulated ATmega128, and confirmed by simavr. \`npx vitest run cycles -u\` writes this
page, and \`npm test\` fails if it is stale.

- **Cycles** run from the first instruction through \`ret\`. Where they vary, this is the mean of ${SAMPLES} seeded
  random inputs, with random points.
- **Core** leaves out the outermost register saves, restores and \`ret\`.
- **Flash** includes all that the routine calls. **Stack** is the most in those runs. Both are bytes.

| Routine | Cycles | Core | Constant time | Flash | Stack |
| --- | --: | --: | --- | --: | --: |
`;

const measured = new Map();

beforeAll(async () => {
  for (const routine of CATALOG) {
    const build = await library.build(routine);
    const random = new Random('cycles');
    const samples = Array.from({ length: routine.constantTime ? 1 : SAMPLES }, () =>
      sample(build, randomInputs(routine.operation, random)),
    );
    const cycles = Math.round(samples.reduce((sum, each) => sum + each.cycles, 0) / samples.length);
    const report = await run(library, { id: routine.id });
    const core = cycles - (report.cycles - report.coreCycles);
    measured.set(routine.id, {
      cycles,
      core,
      flash: report.flashBytes,
      stack: Math.max(...samples.map((each) => each.stackBytes)),
    });
  }
}, 300_000);

it('pins the cost of every routine', async () => {
  const rows = CATALOG.map(({ id, constantTime }) => {
    const [cycles, core, flash, stack] = Object.values(measured.get(id)).map(formatCount);
    return `| \`${id}\` | ${cycles} | ${core} | ${constantTime ? 'yes' : 'no'} | ${flash} | ${stack} |\n`;
  });
  await expect(await format(PREAMBLE + rows.join(''), { parser: 'markdown' })).toMatchFileSnapshot(
    '../../docs/cycles.md',
  );
});

it.each([
  ['int160/mul/hybrid5', 'core', 2881],
  ['int160/mul/hybrid10', 'core', 3744],
  ['int160/mul/karatsuba', 'cycles', 2200],
  ['int160/sqr/fast', 'cycles', 1450],
  ['secp160r1/fmul/fast', 'cycles', 2650],
  ['secp160r1/fsqr/fast', 'cycles', 1900],
  ['secp160r1/pmul/paper', 'cycles', 8_480_000],
  ['secp160r1/pmul/window4', 'cycles', 7_120_000],
  ['secp160r1/pmul/fast', 'cycles', 4_500_000],
  ['secp160r1/pmul/constant-time', 'cycles', 5_300_000],
  ['secp160r1/ecdh/fast', 'cycles', 5_300_000],
  ['secp160r1/gmul/fast', 'cycles', 1_200_000],
  ['secp160r1/sign/fast', 'cycles', 1_800_000],
  ['secp160r1/verify/fast', 'cycles', 5_300_000],
])('keeps the %s %s within %i', (id, measure, target) => {
  expect(measured.get(id)[measure]).toBeLessThanOrEqual(target);
});
