// Operations as parameters: integers of any size, and fields with any modulus.
import { bitLength } from '../../formats/modulus';
import type { Routine } from '../types';
import { binaryFieldOperation } from './binary-fields';
import { readDeclared } from './id';
import { integerOperation } from './integers';
import { primeFieldOperation } from './prime-fields';

export interface DeclaredOperation extends Pick<Routine, 'operation' | 'fieldBits'> {
  /** Roughly what plain code takes, from which a run's budget follows. */
  readonly usualCycles: number;
}

const CYCLES_PER_BYTE_PRODUCT = 8;
const CYCLES_PER_INVERSION_STEP = 400;

function make(operationId: string): DeclaredOperation | undefined {
  const declared = readDeclared(operationId);
  if (!declared) return undefined;
  if ('bytes' in declared) {
    const { name, bytes } = declared;
    return {
      operation: integerOperation(name, bytes),
      usualCycles: CYCLES_PER_BYTE_PRODUCT * bytes ** 2,
    };
  }
  const { name, field } = declared;
  const { isPolynomial, value } = field.modulus;
  const operation = (isPolynomial ? binaryFieldOperation : primeFieldOperation)(name, field);
  const perStep = name === 'finv' ? CYCLES_PER_INVERSION_STEP : 2 * CYCLES_PER_BYTE_PRODUCT;
  return {
    operation,
    fieldBits: bitLength(value) - Number(isPolynomial),
    usualCycles: perStep * operation.outputs.r.bytes ** 2,
  };
}

/** Testing a large modulus takes a while, and a page asks at every drawing. */
const made = new Map<string, DeclaredOperation | undefined>();

/** Undefined for an id of another kind. Throws an InputError for one that cannot hold. */
export function declaredOperation(operationId: string): DeclaredOperation | undefined {
  if (!made.has(operationId)) made.set(operationId, make(operationId));
  return made.get(operationId);
}
