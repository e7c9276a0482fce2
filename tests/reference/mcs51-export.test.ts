// An export for the 8051, built as its example says and run on s51.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { CATALOG } from '../../src/catalog';
import { isFor } from '../../src/catalog/types';
import { I8051 } from '../../src/targets/mcs51/chip';
import { exported } from '../support/exports';
import { differences, tool } from '../support/referees';
import { bytesOfHex, s51FromReset } from '../support/s51';
import { scratchFolder } from '../support/scratch';

const folder = scratchFolder();
const read = (name: string) => readFileSync(join(folder, name), 'utf8');

const IDS = CATALOG.map(({ id }) => id).filter((id) => isFor(id, I8051));

/** One family at a time, as all the routines together would not fit the flash. Gives the example. */
async function exportFamily(family: string) {
  const ids = IDS.filter((id) => id.startsWith(`${family}/`));
  await exported(ids, folder);
  return read('carrylab-example.c');
}

const TRIALS: Record<string, number> = { int160: 1, oef239: 7 };
const FAMILIES = [...new Set(IDS.map((id) => id.split('/')[0]))];

/** What main returns. */
function buildAndRun(source: string) {
  // On a chip main has nothing to return to, so here it stops, with its result in DPTR.
  const stopping = source
    .replace('int main(', 'void stop(int result) { (void)result; for (;;); }\nint main(')
    .replace('return wrong;', 'stop(wrong); return 0;');
  writeFileSync(join(folder, 'carrylab-example.c'), stopping);
  const [command] = /sdas8051 .*/.exec(source)!;
  expect(tool('sh', ['-c', `(${command}) 2>&1`], folder)).toBe('');
  const [, stop] = /([\dA-F]+) +_stop /.exec(read('carrylab-example.map'))!;
  const { registers } = s51FromReset(join(folder, 'carrylab-example.ihx'), parseInt(stop, 16));
  return registers.dpl;
}

it.each(FAMILIES)(
  'gets every answer of %s right, from the bytes of carrylab.hex',
  async (family) => {
    const example = await exportFamily(family);
    expect(example.match(/wrong \+=/g)).toHaveLength(TRIALS[family]);
    expect(buildAndRun(example)).toBe(0);
    const [, room] = /with (\d+) bytes available/.exec(read('carrylab-example.mem'))!;
    const stacks = [...read('carrylab.h').matchAll(/Stack: +(\d+)/g)].map(([, bytes]) => +bytes);
    // main's call to each trial takes two bytes more.
    expect(Math.max(...stacks) + 2).toBeLessThanOrEqual(Number(room));
    const ours = bytesOfHex(read('carrylab.hex'));
    const start = parseInt(read('carrylab.hex').match(/^:..(....)00/m)![1], 16);
    const linked = bytesOfHex(read('carrylab-example.ihx'));
    expect(differences(ours.subarray(start), linked.subarray(start))).toEqual([]);
  },
  600_000,
);

it('notices a wrong answer', async () => {
  const example = await exportFamily('int160');
  expect(buildAndRun(example.replace(/expected_r\[40\] = \{\s+0x../, '$& ^ 1'))).toBe(1);
});
