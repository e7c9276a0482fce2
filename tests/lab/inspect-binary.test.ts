import { expect, it } from 'vitest';
import { compare } from '../../src/lab/compare';
import { DOCUMENTS } from '../../src/lab/compare/documents';
import { exportRoutines } from '../../src/lab/export';
import { review } from '../../src/lab/work/review';
import { workFrom } from '../../src/lab/work/starts';
import { carrylab } from '../support/command';
import { library } from '../support/library';
import { poolOf } from '../support/pool';

const SERIAL = 'sect163r2/fmul/serial';

it('says of a routine that needs hardware that it does, wherever it appears', async () => {
  const comparison = await compare(poolOf(), { routines: [SERIAL], samples: 1, seed: '1' });
  const texts = [
    (await carrylab(['list'])).stdout.split('\n').find((line) => line.startsWith(SERIAL))!,
    (await carrylab(['run', SERIAL])).stdout,
    (await carrylab(['bench', SERIAL])).stdout,
    (await exportRoutines(library, [SERIAL])).find(({ name }) => name === 'carrylab.h')!.text,
    ...Object.values(DOCUMENTS).map(({ write }) => write(comparison, '')),
  ];
  for (const text of texts)
    expect(text).toMatch(
      /extra hardware|Extra hardware[^]*serial mul|hardware[^]*serial mul|stock chip lacks/,
    );
});

it('lets a copy of such a routine keep its peripheral, and gives other code none', async () => {
  const work = await workFrom(library, SERIAL);
  expect((await review(library, work)).problems).toEqual([]);
  expect((await review(library, { ...work, start: undefined })).problems).toMatchObject([
    { kind: 'fault' },
  ]);
});
