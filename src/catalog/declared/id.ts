// The ids of operations that a user declares: `int256/mul`, or `field:2^255-19:lazy/fmul`. An id says
// all that there is to know, so that any worker, link or table can make the operation from it.
import { InputError } from '../../formats/input-error';
import { MOST_BITS, readModulus, writeModulus, type Modulus } from '../../formats/modulus';

export const INTEGER_OPERATIONS = ['mul', 'sqr', 'add', 'sub'] as const;
export const FIELD_OPERATIONS = ['fmul', 'fsqr', 'fadd', 'fsub', 'finv', 'reduce'] as const;
export type IntegerOperation = (typeof INTEGER_OPERATIONS)[number];
export type FieldOperation = (typeof FIELD_OPERATIONS)[number];

export interface FieldSpec {
  readonly modulus: Modulus;
  readonly montgomery: boolean;
  readonly lazy: boolean;
}

export type Declared =
  | { readonly name: IntegerOperation; readonly bytes: number }
  | { readonly name: FieldOperation; readonly field: FieldSpec };

export function fieldFamily({ modulus, montgomery, lazy }: FieldSpec): string {
  return ['field', writeModulus(modulus), montgomery && 'montgomery', lazy && 'lazy']
    .filter(Boolean)
    .join(':');
}

function integerBytes(bits: number): number {
  if (bits % 8 === 0 && bits >= 8 && bits <= MOST_BITS) return bits / 8;
  const nearest = Math.min(MOST_BITS, Math.max(8, 8 * Math.ceil(bits / 8)));
  throw new InputError(
    `an integer's bits must be a multiple of 8, from 8 to 2,048; the nearest to ${bits} is int${nearest}`,
  );
}

/** Undefined for an id of another kind. Throws an InputError for one that cannot hold. */
export function readDeclared(operationId: string): Declared | undefined {
  const [family, operation] = operationId.split('/');
  const bits = /^int([1-9]\d{0,8}|0)$/.exec(family)?.[1];
  const ofIntegers = INTEGER_OPERATIONS.find((name) => name === operation);
  if (bits && ofIntegers) return { name: ofIntegers, bytes: integerBytes(Number(bits)) };
  const [, modulus, montgomery, lazy] = /^field:([^:]+)(:montgomery)?(:lazy)?$/.exec(family) ?? [];
  const ofField = FIELD_OPERATIONS.find((name) => name === operation);
  if (!modulus || !ofField) return undefined;
  const field = {
    modulus: readModulus(modulus),
    montgomery: Boolean(montgomery),
    lazy: Boolean(lazy),
  };
  return { name: ofField, field };
}
