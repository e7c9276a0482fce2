import { integerOperation } from '../declared/integers';
import { BYTES, INTEGER_KERNELS } from '../operations/kernels256';
import { inBothVariants } from '../operations/variants';
import type { Routine } from '../types';

const small =
  'The top level calls one subroutine three times, which takes under half the flash of writing ' +
  'each out.';

export const routines: readonly Routine[] = inBothVariants(
  'int256',
  {
    mul: {
      operation: integerOperation('mul', BYTES),
      title: 'Karatsuba, three levels',
      constantTime: true,
      explanation:
        'Three levels of Karatsuba turn 1,024 byte products into 432, as 27 blocks of four bytes ' +
        'by four. Masks deal with the signs, so there is no branch.',
      fast: 'A search chose the order of the blocks, and which bytes stay in registers.',
      small,
    },
    sqr: {
      operation: integerOperation('sqr', BYTES),
      title: 'Squaring, two levels of Karatsuba',
      constantTime: true,
      explanation:
        'Two levels of Karatsuba leave nine squares of eight bytes. In each, a product of two ' +
        'different bytes is computed once and doubled, so 324 byte products are enough.',
      fast: 'A search chose which bytes stay in registers.',
      small,
    },
  },
  INTEGER_KERNELS,
);
