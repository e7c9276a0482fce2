// The integers modulo 2^255 − 19.
import type { FieldOperation } from '../declared/id';
import { primeFieldOperation } from '../declared/prime-fields';
import { binaryKernel, unaryKernel } from '../operations/kernels';
import type { Operation, Routine, Signature } from '../types';
import { integerType } from '../values/integers';

export const p = 2n ** 255n - 19n;
export const BYTES = 32;

const unreduced = integerType(
  { p },
  { bytes: BYTES, modulus: p, description: 'any value below 2^256, which counts modulo p' },
);

/** How the internal subroutines are called, so that the page can look inside them. */
export const KERNELS: Readonly<Record<string, Signature>> = {
  f25519_mul_kernel: binaryKernel(unreduced),
  f25519_add_kernel: binaryKernel(unreduced),
  f25519_sub_kernel: binaryKernel(unreduced),
  f25519_a24_kernel: binaryKernel(unreduced),
  f25519_sqr_kernel: unaryKernel(unreduced),
  f25519_inv_kernel: unaryKernel(unreduced),
};

function operationFor(name: FieldOperation): Operation {
  const modulus = { value: p, isPolynomial: false };
  return primeFieldOperation(name, { modulus, montgomery: false, lazy: false });
}

const DESCRIBED: readonly [FieldOperation, title: string, explanation: string][] = [
  [
    'fadd',
    'Field addition, constant time',
    'The sum fits 32 bytes, as p has only 255 bits. A comparison with p becomes a mask, which ' +
      'subtracts either p or 0.',
  ],
  [
    'fsub',
    'Field subtraction, constant time',
    'One chain of 32 subtractions. Its borrow becomes a mask that adds either p or 0, so no ' +
      'branch depends on the values.',
  ],
  [
    'fmul',
    'Field multiplication, Karatsuba',
    'Three levels of Karatsuba need 432 byte products. As 2^256 = 38 modulo p, each piece of the ' +
      'upper half is multiplied by 38 and added to the lower half as soon as it is finished.',
  ],
  [
    'fsqr',
    'Field squaring',
    'The square needs 324 byte products, where the multiplication needs 432. Its upper half is ' +
      'folded modulo p in the same way.',
  ],
  [
    'finv',
    'Inversion by divsteps',
    "Bernstein and Yang's binary GCD always takes 600 steps. They are worked out 15 at a time on " +
      'the lowest bits, and only their matrix touches the long numbers.',
  ],
];

export const field: readonly Routine[] = DESCRIBED.map(([name, title, explanation]) => ({
  id: `f25519/${name}/fast`,
  source: `f25519/${name}.S`,
  operation: operationFor(name),
  title,
  explanation,
  constantTime: true,
  subroutines: KERNELS,
}));
