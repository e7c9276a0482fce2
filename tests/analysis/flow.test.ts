import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { carryLives } from '../../src/analysis/pictures/buffers';
import { chainAt } from '../../src/analysis/pictures/chain';
import { judge } from '../../src/lab/invoke';
import { fromLittleEndian } from '../../src/math/bytes';
import { secp160r1 } from '../../src/catalog/secp160r1/math/curve';
import { inspected, inspectedMultiplier } from '../support/inspect';
import { variantsOf } from '../support/routines';

const own = inspectedMultiplier(
  readFileSync(new URL('looped-multiplier.S', import.meta.url), 'utf8'),
);
const hybrid5 = await inspected('int160/mul/hybrid5');
const hybrid10 = await inspected('int160/mul/hybrid10');
const ALL_PAIRS = Array.from({ length: 400 }, (_, n) => `a${Math.floor(n / 20)} b${n % 20}`).sort();
const pairsOf = ({ products }) =>
  products.map(({ left, right, i, j }) => `${left.name}${i} ${right.name}${j}`).sort();

it('has a test multiplier that is right', () => {
  const { build, recording } = own.inspection;
  expect(judge(build.routine.operation, own.inputs, recording.machine).problems).toEqual([]);
});

describe.each([
  { name: 'hybrid5', inspection: hybrid5, rows: 80, columns: 7 },
  { name: 'hybrid10', inspection: hybrid10, rows: 40, columns: 3 },
  {
    name: 'a multiplier with another register plan',
    inspection: own.inspection,
    rows: 39,
    columns: 39,
  },
])('in $name', ({ inspection, rows, columns }) => {
  const { trace, schedule } = inspection.traces.at(1)!;
  const [, a, b] = inspection.recording.machine.regions.map(({ contents }) => contents);

  it('finds each byte pair exactly once, with its real values', () => {
    expect(pairsOf(trace)).toEqual(ALL_PAIRS);
    for (const { i, j, factors } of trace.products) expect(factors).toEqual([a[i], b[j]]);
  });

  it('sees both halves of every product added at their weights', () => {
    const weightAt = new Map(trace.additions.map(({ cycle, result }) => [cycle, result.weight]));
    for (const { i, j, added } of trace.products) {
      expect(added.map((cycle) => weightAt.get(cycle))).toEqual([i + j, i + j + 1]);
    }
  });

  it('gives each stored byte of the result its own weight', () => {
    const stores = trace.steps.flatMap(({ event }) =>
      event?.type === 'store' && event.output ? [event] : [],
    );
    expect(new Set(stores.map(({ output }) => output.weight)).size).toBe(40);
    for (const { output, tag } of stores) expect(trace.weights.of(tag)).toBe(output.weight);
  });

  it('loses no carry that is set', () => {
    expect(trace.carries.some(({ value }) => value === 1)).toBe(true);
    expect(trace.carries.filter(({ value, entered }) => value === 1 && !entered)).toEqual([]);
  });

  it('finds the rows and columns', () => {
    expect([schedule.rows.length, schedule.columns.length]).toEqual([rows, columns]);
  });
});

it("finds hybrid5's three buffers, and where each re-enters in a block", () => {
  const { trace } = hybrid5.traces.at(1)!;
  const carries = carryLives(trace);
  expect(new Set(carries.map(({ register }) => register)).size).toBe(3);
  const [first, second, , , third] = carries.map(({ register }) => register);
  expect(
    carries
      .slice(0, 6)
      .map(({ register, weight, secure }, at) => [
        register,
        weight,
        trace.carries[at].into.kind,
        secure,
      ]),
  ).toEqual([
    [first, 6, 'half', true],
    [second, 7, 'half', true],
    [first, 8, 'half', true],
    // It meets the low chain's carry in one high byte, and FE + 2 is not secure.
    [second, 9, 'half', false],
    [third, 10, 'sum', false],
    [third, 10, 'sum', false],
  ]);
});

it('calls secure only what cannot overflow, even on all ones', async () => {
  const { traces } = await inspected('int160/mul/hybrid5', { a: '2^160-1', b: '2^160-1' });
  const onHighBytes = traces.at(1)!.trace.additions.filter(({ result }) => result.kind === 'half');
  const overflowing = onHighBytes.filter(({ carryOut }) => carryOut === 1);
  expect(overflowing.length).toBeGreaterThan(0);
  expect(overflowing.filter(({ secure }) => secure)).toEqual([]);
});

it('tells a from b in a square, where both are the same memory', async () => {
  const { traces } = await inspected('secp160r1/pdouble/paper');
  const { trace } = traces.of(traces.spans[0]);
  expect(trace.args[1].address).toBe(trace.args[2].address);
  expect(pairsOf(trace)).toEqual(ALL_PAIRS);
});

it.each(['secp160r1/reduce/paper', 'secp160r1/fmul/paper'])(
  'finds the folds of %s, which add up to its result',
  async (id) => {
    const { traces, recording } = await inspected(id);
    const { folds } = traces.at(1)!.trace.folding!;
    expect(folds.map(({ lines }) => lines.map(({ bits }) => bits).sort())).toEqual([
      [129, 160],
      [129, 160],
    ]);

    const result = fromLittleEndian(recording.machine.argument('r'));
    expect(folds[1].after % secp160r1.p).toBe(result);
  },
);

it.each(variantsOf('int160/mul').filter((id) => !id.endsWith('karatsuba')))(
  'finds all 400 byte pairs in %s, and sees each added',
  async (id) => {
    const { trace } = (await inspected(id)).traces.at(1)!;
    expect(pairsOf(trace)).toEqual(ALL_PAIRS);
    expect(trace.products.filter(({ added }) => added.includes(undefined))).toEqual([]);
  },
);

it('starts the rows of product scanning where the weight changes', () => {
  expect(own.inspection.traces.at(1)!.schedule.rows.slice(0, 5)).toEqual([0, 1, 3, 6, 10]);
});

it("finds Karatsuba's nine sub-products, each in cells of its own", async () => {
  const { trace, schedule } = (await inspected('int160/mul/karatsuba')).traces.at(1)!;
  expect(new Set(pairsOf(trace)).size).toBe(225);
  const sources = schedule.columns.map((first) => trace.products[first].left.indices.length);
  expect(sources.sort()).toEqual([1, 1, 1, 1, 2, 2, 2, 2, 4]);
});

it.each([
  ['int256/mul/fast', 432],
  ['f25519/fmul/fast', 432],
  ['int256/sqr/fast', 324],
  ['f25519/fsqr/fast', 324],
])('finds every byte product of %s', async (id, count) => {
  const { trace } = (await inspected(id)).traces.at(1)!;
  expect(trace.products).toHaveLength(count);
  expect(new Set(pairsOf(trace)).size).toBe(count);
});

it.each(['int160/mul/karatsuba', 'int160/sqr/fast', 'secp160r1/fmul/fast', 'secp160r1/fsqr/fast'])(
  'keeps the weights through the recombination of %s',
  async (id) => {
    const { trace } = (await inspected(id)).traces.at(1)!;
    const stores = trace.steps.flatMap(({ event }) =>
      event?.type === 'store' && event.output ? [event] : [],
    );
    expect(stores).toHaveLength(trace.args[0].type.bytes);
    for (const { output, tag } of stores) expect(trace.weights.of(tag)).toBe(output.weight);
    const lines = trace.folding?.folds.flatMap((fold) => fold.lines) ?? [];
    const distances = new Set(lines.map(({ bits }) => bits));
    expect(distances).toEqual(new Set(id.startsWith('int160') ? [] : [160, 129]));
  },
);

it('shows a field addition as one chain over its operands', async () => {
  const { trace } = (await inspected('secp160r1/fadd/paper', { a: '0xffff', b: '1' })).traces.at(
    1,
  )!;
  const { links } = chainAt(trace, 0)!;
  expect(links.map(({ weight }) => weight)).toEqual([...Array(20).keys()]);
  expect(links.slice(0, 3).map(({ values, carryOut }) => [...values, carryOut])).toEqual([
    [0xff, 1, 0, 1],
    [0xff, 0, 0, 1],
    [0, 0, 1, 0],
  ]);
});
