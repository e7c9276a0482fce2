// Users' routines come with an operation and nothing else.
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { findRoutine } from '../../../src/catalog';
import { ownId } from '../../../src/catalog/operations/own';
import type { Work } from '../../../src/formats/work';
import { inspect } from '../../../src/lab/inspect/inspection';
import { Library } from '../../../src/lab/library';
import { record } from '../../../src/lab/run';
import { load } from '../../../src/lab/work/load';
import { workFrom } from '../../../src/lab/work/starts';
import { library } from '../../support/library';
import { BROKEN, workOf } from '../../support/works';
import { seededCycles, seenAt, visit } from './visits';
import { Witness } from './witness';

const LOOPED = readFileSync(new URL('../../analysis/looped-multiplier.S', import.meta.url), 'utf8');

async function copyOf(id: string, as?: string): Promise<Work> {
  const work = await workFrom(library, id);
  return { as: as ?? work.as, files: work.files };
}

async function visited(work: Work, inputs = {}) {
  const id = ownId(work.as, work.files[0].name);
  const own = new Library(library.read);
  await own.adopt(findRoutine(id), await load(library, id, work));
  const { report, build, recording } = await record(own, { id, inputs });
  const inspection = inspect(build, recording);
  const { falsehoods, checked } = visit(
    inspection,
    seededCycles(inspection, id, 200),
    report.verified,
  );
  expect(falsehoods.slice(0, 5)).toEqual([]);
  return { ...seenAt(new Witness(inspection), 1).detail, checked, verified: report.verified };
}

it('balances a multiplier with a register plan of its own', async () => {
  expect((await visited(workOf(LOOPED))).checked.balance).toBe(200);
});

it('tells no lie about a multiplier that loses carries', async () => {
  const { verified, products } = await visited(workOf(BROKEN.result));
  expect([verified, products.length]).toEqual([false, 400]);
});

it("finds no fold in a user's Karatsuba, which has no modulus", async () => {
  const { products, folds, montgomery } = await visited(await copyOf('int160/mul/karatsuba'));
  expect([products.length, folds, montgomery]).toEqual([225, [], undefined]);
});

it.each(['paper', 'fast'])('finds the folds in a copy of secp160r1/fmul/%s', async (variant) => {
  expect((await visited(await copyOf(`secp160r1/fmul/${variant}`))).checked.congruence).toBe(2);
});

it.each(['paper', 'fast'])("finds Montgomery's q in a copy of opf160/fmul/%s", async (variant) => {
  const { folds, montgomery } = await visited(await copyOf(`opf160/fmul/${variant}`));
  expect([folds, montgomery.quotient.length]).toEqual([[], 20]);
});

it.each([
  ['secp160r1/fmul/paper', 'opf160/fmul'],
  ['opf160/fmul/fast', 'secp160r1/fmul'],
])('draws no reduction for %s, given as %s with another modulus', async (id, as) => {
  const { verified, folds, montgomery } = await visited(await copyOf(id, as));
  expect([verified, folds, montgomery]).toEqual([false, [], undefined]);
});
