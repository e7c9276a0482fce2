// The integers modulo 2^255 − 19.
import { binaryKernel, inFrame, unaryKernel } from '../operations/kernels';
import {
  fieldOperations,
  INTEGER_KERNELS,
  lazyElement,
  reductionKernel,
} from '../operations/kernels256';
import { inBothVariants } from '../operations/variants';
import type { Signature } from '../types';

export const p = 2n ** 255n - 19n;

const lazy = lazyElement(p);

/** How the internal subroutines are called, so that the page can look inside them. */
export const SUBROUTINES: Readonly<Record<string, Signature>> = {
  ...INTEGER_KERNELS,
  f25519_mul_kernel: binaryKernel(lazy),
  f25519_add_kernel: binaryKernel(lazy),
  f25519_sub_kernel: binaryKernel(lazy),
  f25519_a24_kernel: binaryKernel(lazy),
  f25519_sqr_kernel: unaryKernel(lazy),
  f25519_inv_kernel: unaryKernel(lazy),
  f25519_reduce_kernel: reductionKernel(lazy),
  f25519_butterfly_kernel: {
    operation: { outputs: { s: lazy, d: lazy }, inputs: { a: lazy, b: lazy } },
    registers: [24, 22, 28, 30],
  },
  x25519_double: inFrame('doubling'),
  x25519_add: inFrame('addition'),
  ed25519_double: inFrame('doubling'),
  ed25519_add: inFrame('addition'),
};

const fast = 'Each piece of the upper half is folded as soon as it is finished.';
const FOLD = 'As 2^256 = 38 modulo p, 38 times the upper half is added to the lower.';

export const field = inBothVariants(
  'f25519',
  fieldOperations(p, {
    fadd: {
      fast:
        'The sum fits 32 bytes, as p has only 255 bits. A comparison with p becomes a mask, which ' +
        'subtracts either p or 0.',
    },
    fmul: { explanation: `Three levels of Karatsuba need 432 byte products. ${FOLD}`, fast },
    fsqr: { explanation: `A square needs 324 byte products, and a product 432. ${FOLD}`, fast },
  }),
  SUBROUTINES,
);
