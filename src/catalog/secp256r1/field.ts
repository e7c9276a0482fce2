import { binaryKernel, inFrame, unaryKernel } from '../operations/kernels';
import {
  fieldOperations,
  INTEGER_KERNELS,
  lazyElement,
  reductionKernel,
} from '../operations/kernels256';
import { inBothVariants } from '../operations/variants';
import type { Signature } from '../types';
import { secp256r1 } from './curve';

const lazy = lazyElement(secp256r1.p);

/** How the internal subroutines are called, so that the page can look inside them. */
export const SUBROUTINES: Readonly<Record<string, Signature>> = {
  ...INTEGER_KERNELS,
  secp256r1_mul_kernel: binaryKernel(lazy),
  secp256r1_add_kernel: binaryKernel(lazy),
  secp256r1_sub_kernel: binaryKernel(lazy),
  secp256r1_sqr_kernel: unaryKernel(lazy),
  secp256r1_half_kernel: unaryKernel(lazy),
  secp256r1_inv_kernel: unaryKernel(lazy),
  secp256r1_reduce_kernel: reductionKernel(lazy),
  secp256r1_fold_kernel: reductionKernel(lazy),
  secp256r1_double: inFrame('doubling'),
  secp256r1_double_add: inFrame('both'),
  secp256r1_add_point: inFrame('addition'),
  secp256r1_add_any: inFrame('addition'),
};

const FOLD =
  "By Solinas's method, each 32-bit word of the result is a sum of the product's words. The curve " +
  'code uses Montgomery form instead, which is quicker to reduce.';
const fast = 'The product is written out in full.';

export const field = inBothVariants(
  'secp256r1',
  fieldOperations(secp256r1.p, {
    fadd: { fast: 'A comparison of the sum with p becomes a mask, which subtracts either p or 0.' },
    fmul: { explanation: `Three levels of Karatsuba need 432 byte products. ${FOLD}`, fast },
    fsqr: { explanation: `A square needs 324 byte products, and a product 432. ${FOLD}`, fast },
  }),
  SUBROUTINES,
);
