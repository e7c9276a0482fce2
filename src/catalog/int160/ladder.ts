import { UHSADEL } from '../papers';
import type { Routine } from '../types';
import { mul } from './operations';
import { TABLE_6_1, TABLES_5_2_AND_5_3 } from './published';

type Particulars = Pick<Routine, 'title' | 'explanation' | 'published'>;

export function multiplier(variant: string, particulars: Particulars): Routine {
  return {
    id: `int160/mul/${variant}`,
    source: `int160/mul-${variant}.S`,
    operation: mul,
    constantTime: true,
    publishedInstructions: TABLE_6_1,
    publishedCategories: TABLES_5_2_AND_5_3,
    ...particulars,
  };
}

/** The schoolbook methods, in the order of their history. */
export const ladder: readonly Routine[] = [
  multiplier('hybrid5', {
    title: 'Hybrid multiplication, column width 5',
    explanation:
      'Every mul overwrites the carry flag, so a row does its five multiplications first and ' +
      'then adds their bytes in two unbroken chains. The one carry left over waits in a buffer ' +
      "until it can join a product's high byte, which is at most FE and so cannot overflow.",
    published: { cycles: 2881, source: `${UHSADEL}, Table 6.1`, counts: 'core cycles' },
  }),
  multiplier('hybrid10', {
    title: 'Hybrid multiplication, column width 10',
    explanation:
      'Wide columns load each operand byte as seldom as possible, but leave no registers to ' +
      'stage products in. So each product saves its carry with in, and the next one masks it ' +
      'with andi and adds it to its own high byte.',
    published: { cycles: 3744, source: `${UHSADEL}, Table 6.1`, counts: 'core cycles' },
  }),
];
