// How the fast routines' internal subroutines are called, so that the page can look inside them.
import { factor } from '../int160/operations';
import type { Signature } from '../types';

/** The result is at r24, and the operands are at Y and Z. Values need only be below 2^160. */
export const BINARY_KERNEL: Signature = {
  operation: { outputs: { r: factor }, inputs: { a: factor, b: factor } },
  registers: [24, 28, 30],
};

export const UNARY_KERNEL: Signature = {
  operation: { outputs: { r: factor }, inputs: { a: factor } },
  registers: [24, 28],
};

/** Point operations that work in their caller's frame, and so have no arguments to show. */
export const DOUBLING: Signature = { operation: { outputs: {}, inputs: {}, groupLaw: 'doubling' } };
export const ADDITION: Signature = { operation: { outputs: {}, inputs: {}, groupLaw: 'addition' } };

export const KERNELS: Readonly<Record<string, Signature>> = {
  secp160r1_mul_kernel: BINARY_KERNEL,
  secp160r1_add_kernel: BINARY_KERNEL,
  secp160r1_sub_kernel: BINARY_KERNEL,
  secp160r1_sqr_kernel: UNARY_KERNEL,
  secp160r1_inv_kernel: UNARY_KERNEL,
  secp160r1_normalise_kernel: UNARY_KERNEL,
};
