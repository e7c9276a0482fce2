import { bestOf } from '../../catalog';
import { formOf } from '../../catalog/forms';
import { isOwn } from '../../catalog/own';
import { operationIdOf, type Routine } from '../../catalog/types';
import { writeLink } from '../../formats/link';
import { Random } from '../../math/random';
import { readInputs, type Inputs } from '../inputs';

/**
 * The inputs of one sample, counted from 0. They depend on nothing but the seed, the index and each
 * input's name and type, so every routine and every worker gets the same. Links rely on this.
 */
export function sampleInputs(routine: Routine, seed: string, index: number): Inputs {
  if (isOwn(routine.id)) {
    // It takes the same values as our routines do, but has its own way to write them.
    const { values } = sampleInputs(bestOf(operationIdOf(routine.id)), seed, index);
    const fields = Object.entries(formOf(routine.operation).fields);
    const inputs = Object.fromEntries(
      fields.map(([name, field]) => [name, field.write(values[name])]),
    );
    return readInputs(routine, { inputs });
  }
  const { form, inputs: types } = routine.operation;
  const sampleSeed = `${seed}/${index}`;
  // Left out, a point would be the generator every time.
  const points = Object.entries(form ? {} : types).flatMap(([name, type]) =>
    type.usual
      ? [[name, type.write(type.random(new Random(`${sampleSeed}/${name}`)))] as const]
      : [],
  );
  return readInputs(routine, { seed: sampleSeed, inputs: Object.fromEntries(points) });
}

/** The link that opens a sample in Explore. */
export function sampleLink(routine: Routine, seed: string, index: number, code?: string): string {
  const { texts } = sampleInputs(routine, seed, index);
  return writeLink({ routine: routine.id, code, inputs: texts, at: 0, view: 'summary' });
}
