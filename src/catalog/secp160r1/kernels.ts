// How the fast routines' internal subroutines are called, so that the page can look inside them.
import { factor } from '../int160/operations';
import type { Operation, Signature } from '../types';

/** The result is at r24, and the operands are at Y and Z. Values need only be below 2^160. */
export const BINARY_KERNEL: Signature = {
  operation: { outputs: { r: factor }, inputs: { a: factor, b: factor } },
  registers: [24, 28, 30],
};

export const UNARY_KERNEL: Signature = {
  operation: { outputs: { r: factor }, inputs: { a: factor } },
  registers: [24, 28],
};

/** A point operation that works in its caller's frame, and so has no arguments to show. */
export function inFrame(groupLaw: Operation['groupLaw']): Signature {
  return { operation: { outputs: {}, inputs: {}, groupLaw } };
}

export const KERNELS: Readonly<Record<string, Signature>> = {
  secp160r1_mul_kernel: BINARY_KERNEL,
  secp160r1_add_kernel: BINARY_KERNEL,
  secp160r1_sub_kernel: BINARY_KERNEL,
  secp160r1_sqr_kernel: UNARY_KERNEL,
  secp160r1_inv_kernel: UNARY_KERNEL,
  secp160r1_normalise_kernel: UNARY_KERNEL,
};
