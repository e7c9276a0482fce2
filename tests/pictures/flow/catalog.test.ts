import { expect, it } from 'vitest';
import { PROGRAMS } from '../../../src/catalog';
import { inspected } from '../../support/inspect';
import { seededCycles, visit } from './visits';

const MOMENTS = 60;

it.each(PROGRAMS)('draws only what is so in $id', async ({ id }) => {
  const inspection = await inspected(id);
  const { falsehoods } = visit(inspection, seededCycles(inspection, id, MOMENTS));
  expect(falsehoods.slice(0, 5)).toEqual([]);
});
