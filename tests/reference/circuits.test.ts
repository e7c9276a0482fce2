// The exported Verilog, in Icarus Verilog and Verilator. Its bench holds our results and clocks.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { openCircuit } from '../../src/lab/circuit/cursor';
import { exported } from '../support/exports';
import { library } from '../support/library';
import { tool } from '../support/referees';
import { CIRCUITS } from '../support/routines';

const FILES = ['carrylab.v', 'carrylab_tb.v'];
const IDS = CIRCUITS.map(({ id }) => id);

async function exportedWith(id: string, change: (text: string) => string) {
  const folder = await exported([id]);
  const path = join(folder, FILES[0]);
  writeFileSync(path, change(readFileSync(path, 'utf8')));
  return folder;
}

function icarus(folder: string, ...words: string[]) {
  expect(tool('iverilog', ['-g2005', '-o', 'bench', ...FILES], folder)).toBe('');
  return tool('vvp', ['bench', ...words], folder);
}

function expectPass(output: string, ids: string[]) {
  expect(output.match(/^\S+(?=: \d+ clocks$)/gm)).toEqual(ids);
  expect(output.match(/PASS|FAIL/g), output).toEqual(['PASS']);
}

// A bench is slowed by every design in it, even by those that wait for their turn.
const FAMILIES = [...new Set(IDS.map((id) => id.split('/')[0]))];
/** So that Verilator's own library is compiled once, and not for each family. */
const CACHED = ['-MAKEFLAGS', 'OBJCACHE=ccache'];

it.each(FAMILIES)('passes the routines of %s in Verilator, without a warning', async (family) => {
  const ids = IDS.filter((id) => id.startsWith(`${family}/`));
  const folder = await exported(ids);
  tool('verilator', ['--binary', ...CACHED, '--top-module', 'carrylab_tb', ...FILES], folder);
  expectPass(tool(join(folder, 'obj_dir/Vcarrylab_tb'), [], folder), ids);
});

// Unlike Verilator, Icarus starts each flip-flop unknown, so it shows what a reset has missed.
it('passes the shorter runs in Icarus', async () => {
  const ids = [...IDS.filter((id) => !id.includes('/pmul/')), 'sect113r1/pmul/tiny@asic'];
  expectPass(icarus(await exported(ids)), ids);
});

it.each([
  ['sect163r2/fmul/sam3@asic', 'node[2*i].value ^ node', 'node[2*i].value | node'],
  ['sect163r2/fmul/nam3x9@asic', '~(running | summing)', '~(running & summing)'],
  ['sect113r1/pmul/tiny-r@asic', 'sum = a ^ b', 'sum = a | b'],
  ['w8191/fmul/paper@asic', 'x & y |', 'x | y |'],
])('%s fails when a gate is changed', async (id, gate, changed) => {
  const folder = await exportedWith(id, (text) => {
    expect(text).toContain(gate);
    return text.replace(gate, changed);
  });
  expect(icarus(folder).match(/PASS|FAIL/g)).toEqual(['FAIL']);
});

/** The values under one scope at each falling edge of its clock, by name, as strings of bits. */
function samplesIn(vcd: string, scope: RegExp) {
  const [head, body] = vcd.split('$enddefinitions');
  const codes = new Map<string, string>();
  const path: string[] = [];
  for (const [, keyword, rest] of head.matchAll(/\$(scope|upscope|var)\b(.*?)\$end/g)) {
    const words = rest.trim().split(/\s+/);
    if (keyword === 'scope') path.push(words[1]);
    if (keyword === 'upscope') path.pop();
    const name = [...path, words[3]].join('.');
    if (keyword === 'var' && scope.test(name)) codes.set(name.replace(scope, ''), words[2]);
  }
  const values = new Map<string, string>();
  const samples: Record<string, string>[] = [];
  for (const moment of body.split(/^#\d+$/m)) {
    const wasHigh = values.get(codes.get('clk')) === '1';
    for (const [, bus, bit, code] of moment.matchAll(/^(?:b(\S+) |([01xz]))(\S+)$/gm))
      values.set(code, bus ?? bit);
    if (wasHigh && values.get(codes.get('clk')) === '0')
      samples.push(Object.fromEntries([...codes].map(([name, code]) => [name, values.get(code)])));
  }
  return samples;
}

it.each([
  ['sect163r2/fmul/dam6@asic', 28],
  ['sect163r2/fmul/nam3x9@asic', 20],
  ['sect131r1/pmul/tiny@asic', 2500],
  ['w8191/pmul/paper@asic', 2000],
])("%s has Icarus's value on every signal at every clock", async (id, clocks) => {
  const stopper = `module stopper; initial #${2 * clocks + 1000} $finish; endmodule\n`;
  const folder = await exportedWith(id, (text) => text + stopper);
  icarus(folder, '+vcd');
  const all = samplesIn(
    readFileSync(join(folder, 'carrylab.vcd'), 'utf8'),
    /^.*?\.circuit\.core\./,
  );
  const theirs = all.slice(all.findIndex(({ start }) => start === '1'));
  const ours = samplesIn((await openCircuit(library, { id })).vcd(0, clocks), /^\w+\./);
  expect(ours).toHaveLength(clocks + 1);

  const known = new Set<string>();
  const differing = ours.flatMap((sample, clock) =>
    Object.entries(sample).flatMap(([name, bits]) => {
      const other = theirs[clock][name];
      if (/x/.test(other)) return [];
      known.add(name);
      return BigInt(`0b${bits}`) === BigInt(`0b${other}`) ? [] : `${name} at clock ${clock}`;
    }),
  );
  expect(differing.slice(0, 5)).toEqual([]);
  expect(known.size).toBeGreaterThan(0.9 * Object.keys(ours[0]).length);
});
