// What Explore says of a circuit is a claim, so each kind is checked here by other means.
import { describe, expect, it } from 'vitest';
import { gf163 } from '../../src/catalog/binary/math/field';
import { sect113r1 } from '../../src/catalog/binary/math/other-curves';
import { openCircuit } from '../../src/lab/circuit/cursor';
import { MOST_VCD_CLOCKS } from '../../src/lab/circuit/waves';
import { library } from '../support/library';
import { CIRCUITS } from '../support/routines';

const open = (id: string, inputs = {}) => openCircuit(library, { id, inputs });
const seek = (cursor, cycle: number) => cursor.move({ type: 'seek', cycle });
const valueOf = ({ diagram }, label: string) =>
  BigInt(`0x${diagram.blocks.find((block) => block.label === label).value}`);
const lineOf = (cursor, { file, line }) => cursor.overview.sources.get(file).split('\n')[line - 1];

/** The function that each kind of command is written with. */
const WRITTEN = { START: 'HOST|LOAD', RETURN: 'leave' };

describe.each(CIRCUITS)('$id', ({ id, operation }) => {
  it('accounts for every clock, and tells and draws each step of its program', async () => {
    const cursor = await open(id, operation.scalar ? { k: '0x1b' } : {});
    const { report, recording } = cursor.recorded;
    expect(report.mnemonics.reduce((sum, { cycles }) => sum + cycles, 0)).toBe(report.cycles);
    const { chapters } = cursor.overview;
    expect([0, ...chapters.map(({ end }) => end)]).toEqual([
      ...chapters.map(({ start }) => start),
      report.cycles,
    ]);

    const distinct = new Map(recording.commands.map((each) => [each.phase + each.text, each]));
    for (const { name, start, end } of distinct.values()) {
      for (const cycle of [start + 1, end]) {
        const moment = seek(cursor, cycle);
        expect(JSON.stringify([moment.sentence, moment.diagram, moment.chapter])).not.toMatch(
          /undefined|NaN|: \./,
        );
        if (!id.includes('/fmul/') || id.startsWith('w')) {
          const written = WRITTEN[name] ?? `${name.toLowerCase()}\\(|${name}`;
          expect(lineOf(cursor, moment)).toMatch(new RegExp(`command = \\{?(${written})`));
        }
      }
    }
    expect(seek(cursor, 0).diagram.wires.filter(({ tone }) => tone)).toEqual([]);
    expect(seek(cursor, Infinity).cycle).toBe(report.cycles);
  });
});

it.each(CIRCUITS.filter(({ id }) => id.startsWith('sect163r2/fmul')))(
  "$id shows b's digits, A moving up, and the product",
  async ({ id, circuit }) => {
    const cursor = await open(id);
    const { inputs, outputs, cycles } = cursor.recorded.report;
    const D = BigInt(circuit.design.parameters.D);
    let b = 0n;
    for (let nth = 1n; nth <= (162n + D) / D; nth++) {
      const moment = seek(cursor, Number(nth) + 1);
      const [, count, digit] = /^Digit (\d+) of \d+ is ([01]+)/.exec(moment.sentence);
      expect(BigInt(count)).toBe(nth);
      b |= BigInt(`0b${digit}`) << (D * (nth - 1n));
      expect(valueOf(moment, 'A')).toBe(gf163.reduce(BigInt(inputs.a) << (D * nth)));
    }
    expect(b).toBe(BigInt(inputs.b));
    expect(BigInt(`0x${seek(cursor, cycles).diagram.blocks.at(-1).value}`)).toBe(
      BigInt(`0x${outputs.r}`),
    );
  },
);

it.each(['tiny', 'tiny-r'])(
  '%s holds j·P and (j + 1)·P after each bit that it names',
  async (variant) => {
    const cursor = await open(`sect113r1/pmul/${variant}@asic`);
    let j = 0n;
    for (const { digit, end } of cursor.overview.chapters) {
      if (digit === undefined) continue;
      j = 2n * j + BigInt(digit);
      const moment = seek(cursor, end);
      const xs = [j, j + 1n].map((multiple) => sect113r1.multiply(multiple)?.x ?? 0n);
      expect([valueOf(moment, 'x1'), valueOf(moment, 'x2')]).toEqual(xs);
    }
    expect(j).toBe(BigInt(cursor.recorded.report.inputs.k));
  },
);

it("names the serial operand's bits in the tiny multiplier", async () => {
  const cursor = await open('sect113r1/pmul/tiny@asic');
  const { command, sentence } = cursor.move({ type: 'find', landmark: 'telling' });
  const operand = valueOf(seek(cursor, command.start), /of (\w+) is/.exec(sentence)[1]);
  for (let cycle = command.start + 1; cycle <= command.end; cycle++) {
    const [, place, bit] = /^Bit (\d+) of \w+ is (\d)/.exec(seek(cursor, cycle).sentence);
    expect(BigInt(bit)).toBe((operand >> BigInt(place)) & 1n);
  }
});

it('tells sums and products of words that hold modulo p', async () => {
  const cursor = await open('w8191/pdouble/paper@asic');
  const p = 8191n;
  const residue = (value: bigint) => ((value % p) + p) % p;
  let checked = 0;
  for (let cycle = 1; cycle < 800; cycle++) {
    const { sentence } = seek(cursor, cycle);
    const [, negated, a, sign, minus, b, result] =
      /(−\()?(\w{4})( \+ |·)(\(−)?(\w{4})\)? = (\w{4})/.exec(sentence) ?? [];
    if (!result) continue;
    const [x, y] = [BigInt(`0x${a}`), BigInt(`0x${b}`) * (minus ? -1n : 1n)];
    const value = (sign === '·' ? x * y : x + y) * (negated ? -1n : 1n);
    expect(residue(value), sentence).toBe(residue(BigInt(`0x${result}`)));
    checked++;
  }
  expect(checked).toBeGreaterThan(750);
});

it('shows digits that add up to k, with no more additions than the NAF has', async () => {
  const cursor = await open('w8191/pmul/paper@asic');
  const digits = cursor.overview.chapters.flatMap(({ digit }) => digit ?? []);
  const k = BigInt(cursor.recorded.report.inputs.k);
  expect(digits.reduce((sum, digit) => 2n * sum + BigInt(digit), 0n)).toBe(k);
  const nafWeight = ((3n * k) ^ k).toString(2).replaceAll('0', '').length;
  expect(digits.filter(Boolean)).toHaveLength(nafWeight);
});

it('steps forwards and back by each unit', async () => {
  const cursor = await open('w8191/pmul/paper@asic');
  for (const unit of ['instruction', 'EIB', 'row', 'column', 'call'] as const) {
    seek(cursor, 100_000);
    const [first, second, back] = [true, true, false].map(
      (forward) => cursor.move({ type: 'step', unit, forward }).cycle,
    );
    expect([first > 100_000, second > first, back], unit).toEqual([true, true, first]);
  }
});

it('has room in a VCD file for any digit of k, and refuses more', async () => {
  const cursor = await open('w524287/pmul/paper@asic', { k: '0x1b' });
  const lengths = cursor.overview.chapters.flatMap(({ start, end, digit }) =>
    digit === undefined ? [] : end - start,
  );
  expect(Math.max(...lengths)).toBeLessThanOrEqual(MOST_VCD_CLOCKS);
  expect(() => cursor.vcd(0, MOST_VCD_CLOCKS + 1)).toThrow('at most 20,000 clocks');
});
