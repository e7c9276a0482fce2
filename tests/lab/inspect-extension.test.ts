import { expect, it } from 'vitest';
import type { BarsPicture } from '../../src/catalog/pictures/picture';
import { Cursor } from '../../src/lab/inspect/cursor';
import { review } from '../../src/lab/work/review';
import { gf8191 } from '../../src/catalog/ed8191/math/field';
import { workFrom } from '../../src/lab/work/starts';
import { inspected } from '../support/inspect';
import { library } from '../support/library';

const FORWARD = { type: 'step', unit: 'EIB', forward: true } as const;

it.each([
  ['oef239/fmul/paper', 17 * 17],
  ['oef239/fsqr/paper', (17 * 18) / 2],
  ['ed8191/fmul/schoolbook', 13 * 13],
])('finds each product of coefficients in %s once', async (id, count) => {
  const { detail, moment } = new Cursor(await inspected(id)).move(FORWARD);
  const { terms } = detail!.terms!;
  expect(new Set(terms.map(({ i, j }) => `${i} ${j}`)).size).toBe(count);
  expect(moment.cycle).toBe(terms[0].begun);
  expect(moment.sentence).toMatch(/^a\[\d+\]\S*·[ab]\[\d+\]\S* = \d+·\d+ = \d+, for t\^\d+/);
  expect(moment.pipeline).toBeUndefined();
});

it.each(['dft', 'dft-nomul'])('shows %s losing a coefficient in each round', async (variant) => {
  const [a, b] = [1, 2].map((seed) => Array.from({ length: 13 }, (_, i) => 500 * seed + 37 * i));
  const cursor = new Cursor(await inspected(`ed8191/fmul/${variant}`, { a: `${a}`, b: `${b}` }));
  const { rows, stops: rounds } = cursor.move({ type: 'seek', cycle: 1 }).pictures!
    .picture as BarsPicture;
  const states = rows.map(({ lists }, round) => ({ polynomial: lists[1], ...rounds[round] }));
  expect(states.map(({ polynomial }) => polynomial.findLastIndex(Boolean))).toEqual([
    24, 23, 22, 21, 20, 19, 18, 17, 16, 15, 14, 13, 12,
  ]);
  const factor = gf8191.pow(gf8191.pack([0, 1]), 12n);
  const product = gf8191.mul(gf8191.pack(a), gf8191.pack(b));
  expect(gf8191.pack(states[12].polynomial)).toBe(gf8191.mul(product, factor));
  const stops = states.map(() => cursor.move({ ...FORWARD, unit: 'row' }).moment.cycle);
  expect(stops).toEqual(states.map(({ cycle }) => cycle));
});

it.each(['oef239/pmul/paper', 'ed8191/gmul/paper'])('steps from %s into a product', async (id) => {
  const cursor = new Cursor(await inspected(id, { k: '5' }));
  const { detail, pictures } = cursor.move(FORWARD);
  expect(detail?.terms ?? pictures?.picture).toBeDefined();
});

it('reports a wrong coefficient as people wrote the inputs', async () => {
  const work = await workFrom(library, 'oef239/fsub/paper');
  const { problems } = await review(library, { ...work, as: 'oef239/fadd' });
  const { actual, expected } = problems[0].wrong!.words!;
  const at = actual.findIndex((word, index) => word !== expected[index]);
  expect(actual).toHaveLength(17);
  expect(problems[0].message).toContain(
    `r[${at}] is ${actual[at]}, but should be ${expected[at]}.`,
  );
});
