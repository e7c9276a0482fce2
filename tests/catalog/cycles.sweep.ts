// Simulated cycles are exact, so the tables in the docs are both their record and their pin.
// After a change that is meant to move them: npm run cycles
import { readFileSync } from 'node:fs';
import { format } from 'prettier';
import { beforeAll, expect, it } from 'vitest';
import {
  bestOf,
  CATALOG,
  findRoutine,
  OPERATION_IDS,
  PROGRAMS,
  variantsOf,
} from '../../src/catalog';
import { curve as binaryCurveRoutines } from '../../src/catalog/binary/curve';
import { contractOf, isFor, targetOf } from '../../src/catalog/types';
import { formatCount } from '../../src/formats/units';
import { compare } from '../../src/lab/compare';
import { DEFAULT_SAMPLES } from '../../src/lab/compare/request';
import { DEFAULT_SEED } from '../../src/lab/inputs';
import { poolOf } from '../support/pool';
import { CIRCUITS } from '../support/routines';

const FEW_SAMPLES = 4;

const PREAMBLE = `# Cycle counts

Measured on the simulated ATmega128, and confirmed by simavr. An id with an @ is measured on that target, whose page says what
confirms it: [MSP430](targets/msp430.md), [8051](targets/mcs51.md), [MIPS32](targets/mips32.md). \`npm run cycles\` writes this page and
our columns in the README, and \`npm run test:sweeps\` fails if either is stale. For any row, this command
gives the same figures, with a link that reproduces them:

    carrylab bench ID --samples ${DEFAULT_SAMPLES} --seed ${DEFAULT_SEED}

- **Cycles** run from the first instruction through the return. Where they vary, this is the rounded mean of
  the [samples](links.md#samples).
  The long routines, \`pmul\` and \`verify\`, take \`--samples ${FEW_SAMPLES}\`. Ed25519's messages have 32 bytes.
- **+hardware** needs a [peripheral](families/binary.md#peripherals) that a stock chip lacks, so simavr cannot confirm it.
- **Core** leaves out the outermost register saves, restores and the return.
- **Flash** includes all that the routine calls. **Stack** is the most in those runs. Both are bytes.
- **+host** leaves out a [conversion](#conversions-by-the-host).

[Other code](peers.md) has the figures to set beside these.

| Routine | Cycles | Core | Constant time | Flash | Stack |
| --- | --: | --: | --- | --: | --: |
`;

const ABOUT_CIRCUITS = `
## Circuits

Cycles are clocks, which Verilator confirms. [Circuits](circuits.md) gives the method, also for area and critical path.

| Routine | Cycles | Published cycles | Constant time | Area, µm² | Critical path, ns |
| --- | --: | --: | --- | --: | --: |
`;

const CONVERSIONS = `
## Conversions by the host

These operations are steps of a k·P, and take their values in the form that it keeps them in. You type and read plain
values, and the host converts them outside the count. Every \`pmul\`, \`gmul\` and \`ecdh\` makes its own conversions, and counts them.

The \`opf\` products take and give Montgomery form as it is, so no conversion is counted for them either. The host shows a
projective result as the affine point that it stands for. For ECDSA it hashes the message and derives the nonce.

| Operations | The host converts |
| --- | --- |
`;

/** Each has a row with both its variants. */
const HEADLINE_ROWS = {
  'X25519 public key': 'x25519/gmul',
  'X25519 key agreement': 'x25519/ecdh',
  'Ed25519 sign': 'ed25519/sign',
  'Ed25519 verify': 'ed25519/verify',
  'P-256 public key': 'secp256r1/gmul',
  'P-256 ECDH': 'secp256r1/ecdh',
  'P-256 sign': 'secp256r1/sign',
  'P-256 verify': 'secp256r1/verify',
  '256 × 256 bits': 'int256/mul',
};

const README_ROWS = {
  '160 × 160 bits': 'int160/mul/karatsuba',
  'Public key': 'secp160r1/gmul/fast',
  ECDH: 'secp160r1/ecdh/fast',
  'ECDSA sign': 'secp160r1/sign/fast',
  'ECDSA verify': 'secp160r1/verify/fast',
  'GLV, 160 bits': 'glv160/pmul/fast',
  'Montgomery, 160 bits': 'mont160/pmul/fast',
  'Koblitz, sect163k1': 'sect163k1/pmul/fast',
};

const measured = new Map<string, Record<'cycles' | 'core' | 'flash' | 'stack', number>>();

const synthesised = new Map<string, { area: number; criticalPath: number }>();

const wrong: string[] = [];

beforeAll(async () => {
  for (const { id, constantTime } of CATALOG) {
    const samples = constantTime ? 1 : /\/(pmul|verify)\//.test(id) ? FEW_SAMPLES : DEFAULT_SAMPLES;
    const { rows } = await compare(poolOf(), { routines: [id], samples, seed: DEFAULT_SEED });
    const [{ cycles, coreCycles, flashBytes: flash, stackBytes: stack }] = rows;
    if (!rows[0].verified) wrong.push(id);
    synthesised.set(id, rows[0]);
    measured.set(id, {
      cycles: Math.round(cycles.mean),
      core: Math.round(coreCycles),
      flash,
      stack,
    });
  }
}, 600_000);

it('has measured only runs that agree with BigInt', () => {
  expect(wrong).toEqual([]);
});

async function expectPage(path: string, markdown: string): Promise<void> {
  await expect(await format(markdown, { parser: 'markdown' })).toMatchFileSnapshot(path);
}

function circuits() {
  const rows = CIRCUITS.map(({ id, constantTime, operation, published }) => {
    const { area, criticalPath } = synthesised.get(id)!;
    const cells = [
      `\`${id}\`${operation.hostConverts ? ' +host' : ''}`,
      ...[measured.get(id)!.cycles, published.cycles].map(formatCount),
      constantTime ? 'yes' : 'no',
      formatCount(area),
      criticalPath.toFixed(1),
    ];
    return `| ${cells.join(' | ')} |\n`;
  });
  return ABOUT_CIRCUITS + rows.join('');
}

function conversions() {
  const converting = CATALOG.filter(({ operation }) => operation.hostConverts);
  const rows = [...new Set(converting.map(({ operation }) => operation.hostConverts))].map(
    (what) => {
      const ids = converting
        .filter(({ operation }) => operation.hostConverts === what)
        .map(contractOf);
      return `| ${[...new Set(ids)].map((id) => `\`${id}\``).join(', ')} | ${what} |\n`;
    },
  );
  return CONVERSIONS + rows.join('');
}

it('pins the cost of every routine', async () => {
  const rows = PROGRAMS.map(({ id, constantTime, hardware, operation }) => {
    const [cycles, core, flash, stack] = Object.values(measured.get(id)!).map(formatCount);
    return `| \`${id}\`${hardware ? ' +hardware' : ''}${operation.hostConverts ? ' +host' : ''} | ${cycles} | ${core} | ${constantTime ? 'yes' : 'no'} | ${flash} | ${stack} |\n`;
  });
  await expectPage('../../docs/cycles.md', PREAMBLE + rows.join('') + circuits() + conversions());
});

it('pins the costs by which the chooser finds the fastest and the smallest', async () => {
  const lines = CATALOG.map(({ id, circuit }) => {
    const { cycles, flash } = measured.get(id)!;
    return `  "${id}": { "cycles": ${cycles}, "size": ${circuit ? synthesised.get(id)!.area : flash} }`;
  });
  await expect(`{\n${lines.join(',\n')}\n}\n`).toMatchFileSnapshot(
    '../../src/catalog/generated/costs.json',
  );
});

it("pins the README's speed table", async () => {
  let readme = readFileSync(new URL('../../README.md', import.meta.url), 'utf8');
  for (const [operation, id] of Object.entries(HEADLINE_ROWS)) {
    const cells = new RegExp(String.raw`(?<=^\| ${operation} +\|)( *[\d,]+ \|){4}`, 'm');
    const figures = ['fast', 'small'].flatMap((variant) => {
      const { cycles, flash } = measured.get(`${id}/${variant}`)!;
      return [cycles, flash].map((figure) => ` ${formatCount(figure)} |`);
    });
    expect(readme).toMatch(cells);
    readme = readme.replace(cells, figures.join(''));
  }
  for (const [operation, id] of Object.entries(README_ROWS)) {
    const cells = new RegExp(String.raw`(?<=^\| ${operation} +\|) *[\d,]+ \| *[\d,]+ \| \w+`, 'm');
    const { cycles, flash } = measured.get(id)!;
    const {
      constantTime,
      operation: { hostConverts },
    } = findRoutine(id);
    expect(readme).toMatch(cells);
    expect(hostConverts, 'the README says that these count their conversions').toBeUndefined();
    readme = readme.replace(
      cells,
      ` ${formatCount(cycles)} | ${formatCount(flash)} | ${constantTime ? 'yes' : 'no'}`,
    );
  }
  await expectPage('../../README.md', readme);
});

it.each(OPERATION_IDS.filter((id) => /\/p?mul$/.test(id) && variantsOf(id).length > 1))(
  'takes the fastest %s as our best',
  (operationId) => {
    const stock = variantsOf(operationId).filter(({ hardware }) => !hardware);
    for (const target of new Set(stock.map(({ id }) => targetOf(id)))) {
      const native = stock.filter(({ id }) => isFor(id, target));
      const least = Math.min(...native.map(({ id }) => measured.get(id)!.cycles));
      expect(measured.get(bestOf(operationId, target).id)!.cycles).toBe(least);
    }
  },
);

it.each(binaryCurveRoutines)("$id beats Kumar's time", ({ id, published }) => {
  expect(measured.get(id)!.cycles).toBeLessThan(published.cycles);
});

it.each(CIRCUITS)(
  "$id takes no more than Kumar's clocks, and meets its own clock",
  ({ id, published }) => {
    expect(measured.get(id)!.cycles).toBeLessThanOrEqual(published.cycles);
    expect(synthesised.get(id)!.criticalPath).toBeLessThan(1e9 / targetOf(id).board.hertz);
  },
);

it.each([
  ['int160/mul/hybrid5', 'core', 2881],
  ['int160/mul/hybrid10', 'core', 3744],
  ['int160/mul/karatsuba', 'cycles', 2200],
  ['int160/sqr/fast', 'cycles', 1450],
  ['int256/mul/fast', 'cycles', 4950],
  ['f25519/fmul/fast', 'cycles', 5350],
  ['f25519/fsqr/fast', 'cycles', 3700],
  ['x25519/ecdh/fast', 'cycles', 10_700_000],
  ['x25519/ecdh/small', 'cycles', 13_500_000],
  ['x25519/ecdh/small', 'flash', 9 * 1024],
  ['ed25519/sign/fast', 'cycles', 2_100_000],
  ['ed25519/verify/fast', 'cycles', 10_500_000],
  ['ed25519/sign/small', 'cycles', 4_500_000],
  ['ed25519/verify/small', 'cycles', 15_000_000],
  ['secp256r1/ecdh/fast', 'cycles', 14_000_000],
  ['secp256r1/sign/fast', 'cycles', 2_600_000],
  ['secp256r1/verify/fast', 'cycles', 14_500_000],
  ['secp256r1/ecdh/small', 'cycles', 19_000_000],
  ['secp256r1/sign/small', 'cycles', 5_500_000],
  ['secp256r1/verify/small', 'cycles', 21_000_000],
  ['x25519/gmul/fast', 'cycles', 1_800_000],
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
  ['oef239/fmul/paper', 'cycles', 2900],
  ['oef239/pmul/paper', 'cycles', 5_500_000],
  ['oef32/fmul/paper@mips32-ise', 'cycles', 406],
  ['oef32/fsqr/paper@mips32-ise', 'cycles', 345],
  ['oef32/pmul/paper@mips32-ise', 'cycles', 940_000],
  ['oef32/pmul/fast@mips32-ise', 'cycles', 200_000],
  ['oef32/pmul/paper@mips32', 'cycles', 1_750_000],
  ['oef32/pmul/fast@mips32', 'cycles', 300_000],
  ['oef239/fmul/paper@8051', 'cycles', 4200],
  ['oef239/pmul/paper@8051', 'cycles', 6_000_000],
  ['ed8191/pmul/paper@msp430', 'cycles', 7_000_000],
  ['ed8191/pmul/paper-nomul@msp430', 'cycles', 9_000_000],
  ['ed8191/gmul/paper@msp430', 'cycles', 3_200_000],
  ['ed8191/gmul/paper-nomul@msp430', 'cycles', 4_000_000],
  ['ed8191/fmul/dft', 'cycles', 12_000],
  ['ed8191/pmul/paper', 'cycles', 22_000_000],
  ['ed8191/gmul/paper', 'cycles', 11_000_000],
])('keeps the %s %s within %i', (id, measure, target) => {
  expect(measured.get(id)![measure as 'cycles' | 'core' | 'flash']).toBeLessThanOrEqual(target);
});

it('multiplies faster in the frequency domain without mul, on average', async () => {
  const routines = ['dft', 'schoolbook', 'separate'].map((name) => `ed8191/fmul/${name}-nomul`);
  const { rows } = await compare(poolOf(), { routines, samples: 200, seed: DEFAULT_SEED });
  const [dft, ...others] = rows.map(({ cycles }) => cycles.mean);
  expect(dft).toBeLessThan(Math.min(...others));
});
