import { describe, expect, it } from 'vitest';
import { Cursor } from '../../src/lab/inspect/cursor';
import { overviewOf } from '../../src/lab/inspect/overview';
import { Random } from '../../src/math/random';
import { secp160r1 } from '../../src/catalog/secp160r1/math/curve';
import { inspected } from '../support/inspect';

const K = 0xc0ffee0123456789abcdef0123456789abcdef01n;
const pmul = await inspected('secp160r1/pmul/paper', { k: `0x${K.toString(16)}` });
const hybrid5 = await inspected('int160/mul/hybrid5');

function cursorAt(inspection, cycle) {
  const cursor = new Cursor(inspection);
  const move = (request) => cursor.move(request).moment;
  return { cursor, move, moment: move({ type: 'seek', cycle }) };
}

it("finds hybrid5's floor, and its staging and parking as carry handling", () => {
  const { categories, listing } = overviewOf(hybrid5);
  expect(categories.multiply).toBe(800);
  expect(categories.accumulate).toBeGreaterThanOrEqual(800);
  const categoriesOf = (pattern) =>
    new Set(listing.filter(({ text }) => pattern.test(text)).map(({ category }) => category));
  expect(categoriesOf(/^andi|^in .*0x3f|^movw r(18|20|26), r0/)).toEqual(new Set(['carry']));
  expect(categoriesOf(/^in .*0x3[de]/)).toEqual(new Set(['control']));
});

describe('time travel', () => {
  it('reaches the same state by stepping, running and rewinding', () => {
    const { recording } = pmul;
    const stepper = recording.machine.program.start(recording.machine.call);
    const random = new Random('cycles');
    const targets = [0, 1, 39_999, 40_000, 40_001, recording.cycles];
    while (targets.length < 30) targets.push(Number(random.below(BigInt(recording.cycles))));
    const stepped = targets
      .sort((x, y) => x - y)
      .map((cycle) => {
        while (stepper.cycles < cycle) stepper.step();
        return stepper.snapshot();
      });
    expect(stepped.at(-1)).toEqual(recording.machine.snapshot());
    expect(targets.map((cycle) => recording.transition(cycle).after)).toEqual(stepped);
    expect(targets.toReversed().map((cycle) => recording.transition(cycle).after)).toEqual(
      stepped.toReversed(),
    );
  });

  it('shows the same moments backwards as forwards, across calls and a checkpoint', () => {
    const span = pmul.traces.spans.find(({ start }) => start % 40_000 < 60 && start > 40_000)!;
    const { move, moment } = cursorAt(pmul, span.start - 150);
    const step = (forward) => move({ type: 'step', unit: 'instruction', forward });
    const forwards = [moment, ...Array.from({ length: 200 }, () => step(true))];
    const backwards = Array.from({ length: 200 }, () => step(false));
    expect(backwards.reverse()).toEqual(forwards.slice(0, -1));
  });

  it.each([
    ['EIB', 400],
    ['row', 80],
    ['column', 7],
  ])('steps by %s through %i stops, and back', (unit, stops) => {
    const { move } = cursorAt(hybrid5, 0);
    const walk = (forward) =>
      Array.from({ length: stops + 1 }, () => move({ type: 'step', unit, forward }).cycle);
    const forwards = walk(true);
    expect(new Set(forwards).size).toBe(stops + 1);
    expect(forwards.at(-1)).toBe(hybrid5.recording.cycles);
    expect(walk(false).reverse()).toEqual([0, ...forwards.slice(0, -1)]);
  });

  it('steps into, out of and over calls', () => {
    const { spans } = pmul.recording;
    const doubling = spans.find(({ depth, start, end }) => depth === 1 && end - start > 20_000)!;
    const [first, second] = pmul.recording.childrenOf(doubling);
    const { move } = cursorAt(pmul, doubling.start + 1);
    expect(move({ type: 'into' }).stack).toEqual([0, doubling.index, first.index]);
    expect(move({ type: 'step', unit: 'call', forward: true }).stack.at(-1)).toBe(second.index);
    expect(move({ type: 'step', unit: 'call', forward: false }).stack.at(-1)).toBe(first.index);
    const out = move({ type: 'out' });
    expect(out.stack).toEqual([0, doubling.index]);
    move({ type: 'seek', cycle: first.start });
    expect(move({ type: 'over' })).toEqual(out);
  });

  it('stops at each expansion of a line with a breakpoint', () => {
    const lines = hybrid5.build.sources.get('int160/hybrid5.inc')!.split('\n');
    const line = 1 + lines.findIndex((text) => text.includes('hybrid5_row \\offset+0'));
    const { cursor } = cursorAt(hybrid5, 0);
    const play = () =>
      cursor.move({ type: 'play', cycles: 1e6, breakpoints: [`int160/hybrid5.inc:${line}`] });
    const stops = Array.from({ length: 17 }, () => play().atBreakpoint);
    expect(stops).toEqual([...Array(16).fill(true), false]);
  });
});

describe('inside k·P', () => {
  it('walks the scalar, with an addition at each 1', () => {
    const { bits, steps } = overviewOf(pmul).scalar!;
    expect(BigInt(`0b${bits}`)).toBe(K);
    expect(steps.map(({ additions }) => additions).join('')).toBe(bits);
  });

  it("does not take a table's doubling for a bit of the scalar", async () => {
    const { steps } = overviewOf(await inspected('secp160r1/pmul/window4', { k: '2^100' })).scalar!;
    expect(steps.filter(({ additions }) => additions > 0).map(({ bit }) => bit)).toEqual([100]);
  });

  it('reads a formula with its values, and opens a line on those operands', () => {
    const { cursor, moment } = cursorAt(pmul, 3_000_000);
    const line = moment.formula!.lines[0];
    const [a, b, r] = line.values.map(({ text }) => BigInt(text));
    expect(line.text).toBe('T1 = Z1^2');
    expect(r).toBe((a * b) % secp160r1.p);

    cursor.move({ type: 'seek', cycle: 0 });
    const { detail, moment: opened } = cursor.move({ type: 'open', cycle: line.start });
    expect(opened.pipeline?.product).toBe(0);
    const product = detail!.products.reduce(
      (sum, { i, j, factors }) => sum + (BigInt(factors[0] * factors[1]) << BigInt(8 * (i + j))),
      0n,
    );
    expect(product).toBe(a * b);
  });
});

it('shows mul destroying a carry that has been parked', () => {
  const { move } = cursorAt(hybrid5, 0);
  move({ type: 'step', unit: 'row', forward: true });
  const { carry, buffers, sentence } = move({ type: 'step', unit: 'row', forward: true });
  expect(buffers).toMatchObject([{ weight: 6, place: carry.destroyed!.parkedIn }]);
  expect(sentence).toContain('destroys the carry flag');
});
