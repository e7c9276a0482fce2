import type { Routine, Values } from '../catalog/types';
import type { ReadOptions } from '../formats/digits';
import { InputError, quote } from '../formats/input-error';
import { Random } from '../math/random';

export const DEFAULT_SEED = '1';

export interface InputRequest extends ReadOptions {
  /** As typed, by argument name. Those left out are drawn from the seed. */
  readonly inputs?: Readonly<Record<string, string>>;
  readonly seed?: string;
}

export type InputField =
  | { readonly name: string; readonly text: string; readonly how: string; readonly value: unknown }
  | { readonly name: string; readonly problem: string };

/** Reads every input, so that a form can show all of its problems at once. */
export function readFields({ id, operation }: Routine, request: InputRequest): InputField[] {
  const { inputs = {}, seed = DEFAULT_SEED } = request;
  const names = Object.keys(operation.inputs);
  const stranger = Object.keys(inputs).find((name) => !names.includes(name));
  if (stranger !== undefined) {
    throw new InputError(`${id} has no input ${quote(stranger)}; it takes ${names.join(', ')}`);
  }
  return Object.entries(operation.inputs).map(([name, type]) => {
    try {
      // Each input has a stream of its own, so that typing one does not change the others.
      const { value, how } =
        name in inputs
          ? type.read(inputs[name], request)
          : type.usual
            ? { value: type.usual, how: 'the default' }
            : { value: type.random(new Random(`${seed}/${name}`)), how: 'drawn from the seed' };
      return { name, text: type.write(value), how, value };
    } catch (error) {
      if (error instanceof InputError) return { name, problem: error.message };
      throw error;
    }
  });
}

export interface Inputs {
  readonly values: Values;
  /** In the form that links hold. */
  readonly texts: Readonly<Record<string, string>>;
  /** How each was read or chosen. */
  readonly readings: Readonly<Record<string, string>>;
}

export function readInputs(routine: Routine, request: InputRequest): Inputs {
  const values: Record<string, unknown> = {};
  const texts: Record<string, string> = {};
  const readings: Record<string, string> = {};
  for (const field of readFields(routine, request)) {
    if ('problem' in field) throw new InputError(`${field.name}: ${field.problem}`);
    values[field.name] = field.value;
    texts[field.name] = field.text;
    readings[field.name] = field.how;
  }
  return { values, texts, readings };
}
