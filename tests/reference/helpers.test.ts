// Our helpers against libgcc's and avr-libc's, from the same registers, on simavr.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { compile, shippedFiles, withMissingFiles } from '../../src/lab/work/compile';
import { ATMEGA128, CHIPS, type Chip } from '../../src/targets/avr/chips';
import { dataBytes } from '../../src/targets/avr/data-space';
import { HELPERS } from '../../src/targets/avr/user-code/helpers';
import { library } from '../support/library';
import { avrGcc, simavr, tool } from '../support/referees';
import { scratchFolder } from '../support/scratch';

const folder = scratchFolder();
const range = (from: number, to: number) =>
  Array.from({ length: to - from + 1 }, (_, i) => from + i);
const [X, Z] = [range(26, 27), range(30, 31)];
const [SPL, SPH, SREG, MEMORY] = [0x5d, 0x5e, 0x5f, 0x200];

/** The registers that avr-gcc takes each to destroy, besides r0. All others must be equal. */
const DESTROYED: [RegExp, number[]][] = [
  [/^__mulsi3$/, X],
  [/^__u?divmodqi4$/, [22, 23]],
  [/^__u?divmodhi4$/, [21, ...X]],
  [/^__(u?divmodsi4|u?mulsidi3|(mul|u?div|u?mod)di3)$/, [...X, ...Z]],
  [/^mem/, [...range(18, 23), ...X, ...Z]],
];

let state = 1;
const random = (below: number) => (state = (state * 48271) % 0x7fffffff) % below;

function startOf(name: string, chip: Chip) {
  const data = new Uint8Array(dataBytes(chip));
  const edges = random(2) ? [0, 0, 0, 0xff, 0xff, 0x80, 0x7f, 1] : [];
  for (const at of range(2, 31)) data[at] = edges[random(9)] ?? random(256);
  for (const at of range(MEMORY, MEMORY + 0x1ff))
    data[at] = name === 'memcmp' ? 200 * +!random(40) : random(256);
  data.set([0xf0, 0x07], SPL);
  if (/div|mod/.test(name)) {
    const [low, high] = /qi/.test(name)
      ? [22, 22]
      : /hi/.test(name)
        ? [22, 23]
        : /si/.test(name)
          ? [18, 21]
          : [10, 17];
    data.fill(0, low + 1 + random(8), high + 1);
    data[low] ||= 1;
  }
  if (/sh[lr]di3|rotl/.test(name)) data[16] = random(64);
  if (/cmpdi2$/.test(name) && random(2)) data.copyWithin(10 + random(2), 18, 26);
  if (/cmpdi2_s8/.test(name) && random(2))
    data.fill(data[26], 18, 19).fill(data[26] > 127 ? 0xff : 0, 19, 26);
  if (name.startsWith('mem'))
    data.set([random(40), 0, random(60), name === 'memcpy' ? 3 : 2, random(60), 2], 20);
  return data;
}

async function bothWays(name: string, text: string, chip: Chip) {
  writeFileSync(join(folder, name), text);
  const work = { as: 'int8/mul', chip: chip.id, files: [{ name, text }] };
  const { image } = await compile(await withMissingFiles(work, shippedFiles(library)));
  const theirs = avrGcc(['-nostartfiles', name], folder, chip.id);
  return [{ flash: image.bytes, symbols: image.labels }, theirs];
}

const CALLED = [...HELPERS.keys()].filter((name) => !name.endsWith('__'));

it.each(CALLED)('%s gives what the real one does, and keeps the same registers', async (name) => {
  const builds = await bothWays('call.S', `call ${name}\nnop\n`, ATMEGA128);
  const jobs = range(1, 150).map(() => ({
    pc: 0,
    stopAt: 4,
    budget: 1e5,
    data: startOf(name, ATMEGA128),
  }));
  const destroyed = DESTROYED.find(([names]) => names.test(name))?.[1] ?? [];
  const kept = [...range(1, 31).filter((at) => !destroyed.includes(at)), SPL, SPH];
  const [ours, theirs] = builds.map(({ flash }) =>
    simavr(flash, jobs).map(({ pc, data }) => ({
      pc,
      registers: kept.map((at) => data[at]).join(),
      flags: name.startsWith('__cmp') ? data[SREG] & 0x1f : 0,
      memory: Buffer.from(data.subarray(MEMORY, MEMORY + 0x200)).toString('hex'),
    })),
  );
  expect(ours).toEqual(theirs);
  expect(ours[0].pc).toBe(4);
});

it('links only the helpers that are called', async () => {
  const [{ symbols }] = await bothWays('call.S', 'call __muluhisi3\n', ATMEGA128);
  expect([...symbols.keys()]).toEqual(['__muluhisi3', '__umulhisi3']);
});

const SWITCH = `__attribute__((noinline)) long pick(unsigned char a, long b, long c) {
  volatile char frame[70];
  frame[69] = a;
  switch (a) {
    case 0: return b / c + b; case 1: return b + 7; case 2: return b * c + c; case 3: return 9;
    case 4: return b ^ 5; case 5: return b - 88; case 6: return b | 1; case 7: return frame[69];
    case 8: return b & 6;
  }
  return 0;
}
`;

it.each(CHIPS)('jumps through tables and shares prologues on the $name', async (chip) => {
  writeFileSync(join(folder, 'pick.c'), SWITCH);
  const words = [`-mmcu=${chip.id}`, '-Os', '-mcall-prologues', '-S', 'pick.c', '-o', '-'];
  const text = `start: call pick\nnop\n${tool('avr-gcc', words, folder)}`;
  expect(text).toMatch(/__prologue_saves__[^]*__tablejump2__[^]*__epilogue_restores__/);
  const starts = range(0, 9).map((choice) => startOf('', chip).fill(choice, 24, 25));
  const [ours, theirs] = (await bothWays('pick.s', text, chip)).map(({ flash, symbols }) => {
    const pc = symbols.get('start')!;
    const jobs = starts.map((data) => ({ pc, stopAt: pc + 4, budget: 1e5, data }));
    const kept = [...range(1, 17), ...range(22, 25), 28, 29, SPL, SPH];
    return simavr(flash, jobs, chip).map((end) => [end.pc - pc, ...kept.map((at) => end.data[at])]);
  });
  expect(ours).toEqual(theirs);
  expect(ours[0][0]).toBe(4);
});
