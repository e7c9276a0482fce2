// Every routine on the other chips. `npm run cycles` writes down those that do not fit.
import { expect, it } from 'vitest';
import { CATALOG, findRoutine } from '../../src/catalog';
import { onTarget, targetOf } from '../../src/catalog/types';
import { InputError } from '../../src/formats/input-error';
import { readInputs } from '../../src/lab/inputs';
import { invoke, judge } from '../../src/lab/invoke';
import { Library } from '../../src/lab/library';
import { relativesOf } from '../../src/targets';
import { library } from '../support/library';

const ids = CATALOG.flatMap(({ id }) =>
  relativesOf(targetOf(id))
    .map((chip) => onTarget(id, chip.id))
    .filter((other) => other !== id),
);

it('runs each routine right on each chip, or says by how much it does not fit', async () => {
  const misfits: Record<string, string> = {};
  for (const id of ids) {
    const routine = findRoutine(id);
    try {
      // A library of its own, so that these builds are not kept.
      const build = await new Library(library.read).build(routine);
      const { values } = readInputs(routine, {});
      const machine = invoke(build, values, { salt: 1 });
      machine.runTo(Infinity);
      expect.soft(judge(routine.operation, values, machine).problems, id).toEqual([]);
    } catch (error) {
      if (!(error instanceof InputError)) throw new Error(id, { cause: error });
      expect(error.message).toMatch(/ needs [\d,]+ bytes of (flash|SRAM), [\d,]+ more than the /);
      misfits[id] = error.message.replace(`${id} `, '');
    }
  }
  await expect(`${JSON.stringify(misfits, null, 2)}\n`).toMatchFileSnapshot(
    '../../src/catalog/generated/misfits.json',
  );
});
