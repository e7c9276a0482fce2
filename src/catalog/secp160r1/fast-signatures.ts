import type { Routine } from '../types';
import { finv } from './field-operations';
import { KERNELS } from './kernels';

export const fastSignatures: readonly Routine[] = [
  {
    id: 'secp160r1/finv/fast',
    source: 'secp160r1/fast/finv.S',
    operation: finv,
    title: 'Inversion by divsteps',
    explanation:
      'A binary GCD that always takes 375 steps, which is enough for any input. Fifteen steps at a time run on the lowest bytes alone and are gathered into a small matrix. Only that matrix touches the long numbers, so the multiplier does most of the work.',
    constantTime: true,
    subroutines: KERNELS,
  },
];
