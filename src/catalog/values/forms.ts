import { attempt, InputError } from '../../formats/input-error';
import type { Form, FormField, Operation, ValueType } from '../types';

/** A field that is drawn from the seed when it is left out, unless its type has a usual value. */
export function fieldFor(name: string, type: ValueType): FormField {
  return {
    ...type,
    fallback: (_, random) =>
      type.usual
        ? { value: type.usual, how: 'the default' }
        : { value: type.random(random(name)), how: 'drawn from the seed' },
  };
}

/** Most operations are typed in just as the chip takes them. */
export function formOf({ form, inputs }: Operation): Form {
  if (form) return form;
  const fields = Object.entries(inputs).map(
    ([name, type]) => [name, fieldFor(name, type)] as const,
  );
  return { fields: Object.fromEntries(fields), toInputs: (values) => values };
}

/** Whether a form would take the value. The chip may be given others, such as a point off the curve. */
export function canBeTyped(type: ValueType, value: unknown): boolean {
  return !(attempt(() => type.read(type.write(value), {})) instanceof InputError);
}

/** The routine that checks this one's signatures. A small one stays on its chip. */
export function verifierFor(signer: string): string {
  const [family, , variant] = signer.split('/');
  return `${family}/verify/${/^small\b/.test(variant) ? variant : 'fast'}`;
}
