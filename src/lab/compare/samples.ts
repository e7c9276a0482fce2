import { bestOf, OPERATION_IDS } from '../../catalog';
import { formOf } from '../../catalog/values/forms';
import { isOwn } from '../../catalog/operations/own';
import { operationIdOf, type Routine } from '../../catalog/types';
import { writeLink } from '../../formats/link';
import { readInputs, type Inputs } from '../inputs';
import { drawInputs } from './draw';

/**
 * The inputs of one sample. A user's routine gets the same values as ours, written for its own
 * form, which has the raw arguments as fields.
 */
export function sampleInputs(routine: Routine, seed: string, index: number): Inputs {
  if (!isOwn(routine.id)) return drawInputs(routine, seed, index);
  const operationId = operationIdOf(routine.id);
  if (!OPERATION_IDS.includes(operationId)) return drawInputs(routine, seed, index);
  const { values } = drawInputs(bestOf(operationId), seed, index);
  const fields = Object.entries(formOf(routine.operation).fields);
  const inputs = Object.fromEntries(
    fields.map(([name, field]) => [name, field.write(values[name])]),
  );
  return readInputs(routine, { inputs });
}

/** The link that opens a sample in Explore. */
export function sampleLink(routine: Routine, seed: string, index: number, code?: string): string {
  const { texts } = sampleInputs(routine, seed, index);
  return writeLink({ routine: routine.id, code, inputs: texts, at: 0, view: 'summary' });
}
