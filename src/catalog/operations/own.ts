// A user's code takes the id `family/operation/own-name`, and with it that operation's checks and views.
import { hexToBytes, bytesToHex } from '@noble/hashes/utils.js';
import { canBeTyped, fieldFor } from '../values/forms';
import {
  isFor,
  targetOf,
  type Form,
  type FormField,
  type Operation,
  type Routine,
  type ValueType,
} from '../types';

const OWN_ID = /^[^/]+\/[^/]+\/own-[a-z\d-]{1,40}(@[a-z\d-]+)?$/;

export function isOwn(id: string): boolean {
  return OWN_ID.test(id);
}

export function ownId(operationId: string, fileName: string): string {
  const stem = fileName
    .replace(/^.*\/|\.\w*$/g, '')
    .normalize('NFKD')
    .toLowerCase();
  const name = stem.match(/[a-z\d]+/g)?.join('-') ?? 'code';
  return `${operationId}/own-${name.slice(0, 32)}`;
}

/** The checker also tries values that a form refuses, such as a point off the curve. */
function fieldOfAnyBytes(name: string, type: ValueType): FormField {
  return {
    ...fieldFor(name, type),
    read(text, options) {
      const [, digits] = /^bytes:((?:[\da-f]{2})+)$/.exec(text) ?? [];
      if (digits?.length !== 2 * type.bytes) return type.read(text, options);
      return { value: type.fromBytes(hexToBytes(digits)), how: 'bytes in the order of memory' };
    },
    write: (value) =>
      canBeTyped(type, value) ? type.write(value) : `bytes:${bytesToHex(type.toBytes(value))}`,
  };
}

const rawForms = new WeakMap<Operation, Form>();

/** The arguments just as the chip takes them, so that any case of the checker's can be opened. */
export function rawFormOf(operation: Operation): Form {
  const fields = Object.entries(operation.inputs).map(
    ([name, type]) => [name, fieldOfAnyBytes(name, type)] as const,
  );
  const form = rawForms.get(operation) ?? {
    fields: Object.fromEntries(fields),
    toInputs: (values) => values,
  };
  rawForms.set(operation, form);
  return form;
}

/** `variants` are the shipped routines for the same operation, on any target. Without any, `declared` says what it is. */
export function ownRoutine(
  id: string,
  variants: readonly Routine[],
  declared?: Pick<Routine, 'operation' | 'fieldBits' | 'securityBits'>,
): Routine {
  const native = variants.filter((each) => isFor(each.id, targetOf(id)));
  const { operation, securityBits, fieldBits } = declared ?? native.at(0) ?? variants[0];
  return {
    id,
    source: '',
    operation: { ...operation, form: rawFormOf(operation) },
    title: 'Your own code',
    explanation: 'It came from the Edit page or from a link, and runs just as our routines do.',
    constantTime: false,
    securityBits,
    fieldBits,
    subroutines: Object.fromEntries(
      native.flatMap(({ subroutines = {} }) => Object.entries(subroutines)),
    ),
  };
}
