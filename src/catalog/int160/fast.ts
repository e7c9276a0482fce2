import type { Routine } from '../types';
import { mul, sqr } from './operations';

export const fast: readonly Routine[] = [
  {
    id: 'int160/mul/karatsuba',
    source: 'int160/mul-karatsuba.S',
    operation: mul,
    title: 'Karatsuba, two levels',
    explanation:
      'One product of differences stands in for two cross products. Doing that twice over turns ' +
      '400 byte products into 225, as nine blocks of five bytes by five that each fit in ' +
      'registers. Masks deal with the signs, so there is no branch.',
    constantTime: true,
  },
  {
    id: 'int160/sqr/fast',
    source: 'int160/sqr-fast.S',
    operation: sqr,
    title: 'Squaring, with Karatsuba',
    explanation:
      'In a square, each product of two different bytes comes twice, so it is computed once and ' +
      'the sum is doubled. With one level of Karatsuba on top, 165 byte products are enough.',
    constantTime: true,
  },
];
