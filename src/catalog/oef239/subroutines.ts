// How the curve code's subroutines are called, so that the page can look inside them.
import { inFrame } from '../kernels';
import type { Signature } from '../types';
import { element, point } from './operations';

const binaryKernel: Signature = {
  operation: { outputs: { r: element }, inputs: { a: element, b: element } },
  registers: [24, 28, 30],
};

const unaryKernel: Signature = {
  operation: { outputs: { r: element }, inputs: { a: element } },
  registers: [24, 28],
};

export const SUBROUTINES: Readonly<Record<string, Signature>> = {
  oef239_mul_kernel: binaryKernel,
  oef239_sub_kernel: binaryKernel,
  oef239_sqr_kernel: unaryKernel,
  oef239_inv_kernel: unaryKernel,
  oef239_new_x_kernel: {
    operation: {
      outputs: { 'new x': element, difference: element },
      inputs: { x: element, s: element, u: element },
    },
    registers: [24, 28, 24, 28, 30],
  },
  oef239_on_curve: { operation: { outputs: {}, inputs: { p: point } } },
  oef239_double: inFrame('doubling'),
  oef239_add: inFrame('addition'),
};
