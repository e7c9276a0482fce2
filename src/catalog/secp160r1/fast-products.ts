import type { Routine } from '../types';
import { fmul, fsqr } from './field-operations';

export const fastProducts: readonly Routine[] = [
  {
    id: 'secp160r1/fmul/fast',
    source: 'secp160r1/fast/fmul.S',
    operation: fmul,
    title: 'Field multiplication, Karatsuba',
    explanation:
      'Two levels of Karatsuba leave the top thirty bytes of the product in registers. As ' +
      '2^160 = 2^31 + 1 modulo p, they are folded down right there, ten bytes at a time. A mask, ' +
      'not a branch, decides the last subtraction of p.',
    constantTime: true,
  },
  {
    id: 'secp160r1/fsqr/fast',
    source: 'secp160r1/fast/fsqr.S',
    operation: fsqr,
    title: 'Field squaring',
    explanation:
      'The fast square needs 165 byte products, where the fast multiplication needs 225. Its ' +
      'upper half is folded modulo p in the same way, without ever being stored.',
    constantTime: true,
  },
];
