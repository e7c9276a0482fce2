import { expect, it } from 'vitest';
import { findRoutine } from '../../src/catalog';
import { Cursor } from '../../src/lab/inspect/cursor';
import { inspect } from '../../src/lab/inspect/inspection';
import { overviewOf } from '../../src/lab/inspect/overview';
import { record, run } from '../../src/lab/run';
import { library } from '../support/library';

async function opened(id: string, inputs = {}) {
  const { build, recording } = await record(library, { id, inputs });
  return inspect(build, recording);
}

it.each([
  ['opf160/fmul/paper', 400, 40],
  ['opf256/fmul/paper', 1024, 64],
  ['opf160/fsqr/paper', 210, 40],
  ['secp160r1/fmul/fast', 225, 0],
])(
  "sets apart in %s the operands' %i products and the reduction's %i",
  async (id, operands, reduction) => {
    const cursor = new Cursor(await opened(id));
    const { products, reductions } = cursor.move({ type: 'seek', cycle: 1 }).detail!;
    expect([products.length, reductions.length]).toEqual([operands, reduction]);
    for (const { cycle } of reductions.slice(-1)) {
      expect(cursor.move({ type: 'seek', cycle }).moment.sentence).toContain('For the reduction');
    }
  },
);

it.each(['paper', 'fast'])(
  'reads from glv160/pmul/%s two half-length scalars that make up k',
  async (variant) => {
    const [n, lambda] = [
      0xff5100000000000000006a92d0a9ae5e1fd462b3n,
      0x530ce93c29ce45b67c155bc045ef63bd7d690118n,
    ];
    const k = (n * 5n) / 7n;
    const { recoded, steps } = overviewOf(
      await opened(`glv160/pmul/${variant}`, { k: `0x${k.toString(16)}` }),
    ).scalar!;
    const [k1, k2] = recoded!.map(({ digits }) =>
      digits.reduceRight((sum, digit) => 2n * sum + BigInt(digit), 0n),
    );
    expect((k1 + k2 * lambda - k) % n).toBe(0n);
    expect(steps.length).toBeLessThan(84);
    for (const { bit, additions } of steps)
      expect(additions > 0).toBe(recoded!.some(({ digits }) => digits[bit]));
  },
);

it('says what a Montgomery product stands for', async () => {
  const { operation } = findRoutine('opf160/fmul/paper');
  const kept = (x: bigint) => operation.inputs.a.write((x << 160n) % (65356n * 2n ** 144n + 1n));
  const { remarks } = await run(library, {
    id: 'opf160/fmul/paper',
    inputs: { a: kept(3n), b: kept(5n) },
  });
  expect(remarks.join(' ')).toMatch(
    /a stands for (0x0*)?3\b.*b for (0x0*)?5\b.*product, (0x0*f|15)\b/,
  );
});
