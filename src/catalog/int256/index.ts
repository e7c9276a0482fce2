import { integerOperation } from '../declared/integers';
import type { Routine } from '../types';

const BYTES = 32;

export const routines: readonly Routine[] = [
  {
    id: 'int256/mul/fast',
    source: 'int256/mul-fast.S',
    operation: integerOperation('mul', BYTES),
    title: 'Karatsuba, three levels',
    explanation:
      'Three levels of Karatsuba turn 1,024 byte products into 432, as 27 blocks of four bytes by ' +
      'four. A search chose the order of the blocks, and which bytes stay in registers. Masks ' +
      'deal with the signs, so there is no branch.',
    constantTime: true,
  },
  {
    id: 'int256/sqr/fast',
    source: 'int256/sqr-fast.S',
    operation: integerOperation('sqr', BYTES),
    title: 'Squaring, two levels of Karatsuba',
    explanation:
      'Two levels of Karatsuba leave nine squares of eight bytes. In each, a product of two ' +
      'different bytes is computed once and doubled, so 324 byte products are enough.',
    constantTime: true,
  },
];
