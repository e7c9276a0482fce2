import { expect, it } from 'vitest';
import { PROGRAMS } from '../../src/catalog';
import { compile } from '../../src/lab/work/compile';
import { link } from '../../src/lab/work/load';
import { workFrom } from '../../src/lab/work/starts';
import { library } from '../support/library';

it('starts from any shipped routine, and finds the same bytes and entry in the copy', async () => {
  for (const routine of PROGRAMS) {
    const work = await workFrom(library, routine.id);
    const [ours, copy] = [
      await library.build(routine),
      await link(library, work, await compile(work)),
    ];
    expect(
      [copy.entry, Buffer.compare(copy.image.bytes, ours.program.image.bytes)],
      routine.id,
    ).toEqual([ours.entry, 0]);
  }
});
