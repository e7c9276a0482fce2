import type { Routine } from '../types';
import { finv } from './field-operations';
import { CURVE_SUBROUTINES } from './fast-curve';
import { KERNELS } from './kernels';
import { sign, verify } from './protocol-operations';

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
  {
    id: 'secp160r1/sign/fast',
    source: 'secp160r1/fast/sign.S',
    operation: sign,
    title: 'ECDSA signing, constant time',
    explanation:
      'Most of the time goes on k·G, from a table in flash. Then come one inversion and two products modulo the group order n. Every valid key, nonce and digest runs the same instructions.',
    constantTime: true,
    subroutines: CURVE_SUBROUTINES,
  },
  {
    id: 'secp160r1/verify/fast',
    source: 'secp160r1/fast/verify.S',
    operation: verify,
    title: 'ECDSA verification',
    explanation:
      'After checking the key and the signature, it finds (e/s)·G + (r/s)·P with one shared run of doublings. The sum stays Jacobian: comparing X with r·Z² saves an inversion. Everything here is public, so the time may vary.',
    constantTime: false,
    subroutines: CURVE_SUBROUTINES,
  },
];
