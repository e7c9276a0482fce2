// How the fast 160-bit kernels are called, so that the page can look inside them.
import { BINARY_KERNEL, UNARY_KERNEL } from '../secp160r1/kernels';
import type { Signature } from '../types';

/** The `subroutines` of a routine that includes opf160-fast/FAMILY-kernels.S. */
export function kernelSignatures(family: 'glv160' | 'mont160'): Record<string, Signature> {
  const unary = ['sqr', 'normalise', 'inv', ...(family === 'mont160' ? ['mul_a24'] : [])];
  return Object.fromEntries([
    ...['mul', 'add', 'sub'].map((name) => [`${family}_${name}_kernel`, BINARY_KERNEL] as const),
    ...unary.map((name) => [`${family}_${name}_kernel`, UNARY_KERNEL] as const),
  ]);
}
