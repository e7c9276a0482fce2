import { expect, test } from 'vitest';
import { momentAt } from '../../src/lab/inspect/moment';
import { inspected } from '../support/inspect';

test.each([
  ['sect163r2/fmul/serial', 313 + 8],
  ['sect163r2/fsqr/serial', 313 + 8],
  ['sect163r2/fmul/digit4', 193 + 8],
  ['sect163r2/fsqr/digit4', 193 + 8],
  ['sect163r2/fmul/flexible', 6 + 313 + 8],
])('%s adds only its last poll and its ret to the multiplier’s clocks', async (id, cycles) => {
  expect((await inspected(id)).recording.cycles).toBe(cycles);
});

test('a moment shows the multiplier’s clock, and says what the CPU waits for', async () => {
  const inspection = await inspected('sect163r2/fmul/serial', { a: '3', b: '5' });
  expect(momentAt(inspection, 0).peripheral).toMatchObject({ phase: 'idle', attended: false });
  expect(momentAt(inspection, 2).sentence).toContain('starts the bit-serial multiplier');
  expect(momentAt(inspection, 321).peripheral).toMatchObject({ phase: 'done', clock: 313 });
  for (let cycle = 312; cycle > 13; cycle -= 7) {
    const moment = momentAt(inspection, cycle);
    expect(moment.peripheral?.clock).toBe(moment.cycle);
    if (moment.cycle < 313) expect(moment.sentence).toContain('waits for the bit-serial');
  }
  // Two steps into the multiplication, which follows 87 + 21 + 21 clocks.
  expect(momentAt(inspection, 131).peripheral?.registers).toMatchObject([
    { name: 'A', value: 12n },
    { name: 'B', value: 1n, used: 1n },
    { name: 'C', value: 3n },
  ]);
});

test('a stock chip has no peripheral', async () => {
  expect(momentAt(await inspected('int160/mul/hybrid5'), 100).peripheral).toBeUndefined();
});
