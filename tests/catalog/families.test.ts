import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { catalogIndexFiles } from '../../scripts/catalog-index';
import { CATALOG } from '../../src/catalog';
import { loadRoutine, routinesBeside } from '../../src/catalog/families';
import { FAMILY_FOLDERS } from '../../src/catalog/folders';
import { PRESETS } from '../../src/catalog/literature';
import { symbolOf } from '../../src/catalog/types';
import { findOperationId } from '../../src/lab/declare/operation';
import { AVR_ROUTINES } from '../support/routines';

it('lists every folder that has a manifest', () => {
  const found = readdirSync('src/catalog').filter((name) =>
    existsSync(`src/catalog/${name}/manifest.ts`),
  );
  expect(FAMILY_FOLDERS.toSorted()).toEqual(found.toSorted());
});

it.each(await catalogIndexFiles())('%s is what `npm run generate` writes', (path, text) => {
  expect(readFileSync(path, 'utf8')).toBe(text);
});

it('finds every routine in its own folder, by its id and by its label', async () => {
  for (const routine of CATALOG) {
    expect(await routinesBeside([routine.id]), routine.id).toContain(routine);
    expect(await routinesBeside([symbolOf(routine)]), routine.id).toContain(routine);
  }
});

it('reads an id as the whole catalog does', async () => {
  expect((await loadRoutine(' OEF239/fmul/Paper ')).id).toBe('oef239/fmul/paper');
  await expect(loadRoutine('pmul/fast')).rejects.toThrow('near it are');
});

it("checks a user's product against the arguments of the variant that it replaces", async () => {
  const bytesFor = async (id) =>
    (await loadRoutine(`${findOperationId(id)}/own-code`)).operation.inputs.a.bytes;
  expect(await bytesFor('ed8191/fmul')).toBe(26);
  expect(await bytesFor('ed8191/fmul/schoolbook-nomul')).toBe(26);
  expect(await bytesFor('ed8191/fmul/dft')).toBe(52);
});

it('compares a k·P from every family that has one', () => {
  const familiesOf = (ids) => new Set(ids.map((id) => id.split('/')[0]));
  const { routines } = PRESETS.find(({ id }) => id === 'every-family')!;
  const all = AVR_ROUTINES.map(({ id }) => id).filter((id) => id.includes('/pmul/'));
  expect(familiesOf(routines)).toEqual(familiesOf(all));
});
