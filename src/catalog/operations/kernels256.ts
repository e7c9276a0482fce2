// What the fields of 256 bits share: their five operations, and the integer kernels beneath them.
import type { FieldOperation } from '../declared/id';
import { primeFieldOperation } from '../declared/prime-fields';
import type { Signature, ValueType } from '../types';
import { integerType } from '../values/integers';
import type { Described } from './variants';

export const BYTES = 32;

const numberOf = (bytes: number): ValueType<bigint> =>
  integerType({}, { bytes, description: `any ${8 * bytes}-bit number` });

function productKernels(prefix: string, bytes: number): Record<string, Signature> {
  const [factor, r] = [numberOf(bytes), numberOf(2 * bytes)];
  const registers = [24, 28, 30];
  return {
    [`${prefix}_product_kernel`]: {
      operation: { outputs: { r }, inputs: { a: factor, b: factor } },
      registers,
    },
    [`${prefix}_square_kernel`]: {
      operation: { outputs: { r }, inputs: { a: factor } },
      registers,
    },
  };
}

export const INTEGER_KERNELS = {
  ...productKernels('int256', BYTES),
  ...productKernels('int256_half', BYTES / 2),
};

/** As the kernels pass it on. */
export function lazyElement(p: bigint): ValueType<bigint> {
  const description = 'any value below 2^256, which counts modulo p';
  return integerType({ p }, { bytes: BYTES, modulus: p, description });
}

export function reductionKernel(r: ValueType): Signature {
  return { operation: { outputs: { r }, inputs: { t: numberOf(2 * BYTES) } }, registers: [24, 28] };
}

type Own = Pick<Described, 'fast'> & Partial<Described>;

/** `own` says what is particular to this field. */
export function fieldOperations(
  p: bigint,
  own: Readonly<Record<'fadd' | 'fmul' | 'fsqr', Own>>,
): Record<string, Described> {
  const spec = { modulus: { value: p, isPolynomial: false }, montgomery: false, lazy: false };
  const basics = (name: FieldOperation, title: string) => ({
    operation: primeFieldOperation(name, spec),
    title,
    constantTime: true,
  });
  const small =
    'One subroutine for 16 bytes is called three times, and the whole result goes to the stack ' +
    'before it is folded.';
  return {
    fadd: {
      ...basics('fadd', 'Field addition'),
      small: 'Three short loops: the sum, a comparison with p, and a subtraction of p or 0.',
      ...own.fadd,
    },
    fsub: {
      ...basics('fsub', 'Field subtraction'),
      explanation:
        'One chain of 32 subtractions. Its borrow becomes a mask that adds either p or 0, so no ' +
        'branch depends on the values.',
      fast: 'Most bytes stay in registers between the two passes.',
      small: 'Each pass is a short loop.',
    },
    fmul: { ...basics('fmul', 'Field multiplication'), small, ...own.fmul },
    fsqr: { ...basics('fsqr', 'Field squaring'), small, ...own.fsqr },
    finv: {
      ...basics('finv', 'Inversion by divsteps'),
      explanation:
        "Bernstein and Yang's binary GCD always takes 600 steps. They are worked out 15 at a time " +
        'on the lowest bits, and only their matrix touches the long numbers.',
      fast: 'Its inner loops are unrolled.',
      small: 'Nothing is unrolled.',
    },
  };
}
