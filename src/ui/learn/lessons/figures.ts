// Figures that several lessons read from their runs.
import { readAmount } from '../../../formats/amount';
import { formatCount } from '../../../formats/units';
import type { Row } from '../../../lab/compare/row';
import { hex } from '../../components/hex';
import type { Shown } from '../../explore/store';
import type { Judgement } from '../lesson';
import type { EditFacts } from '../stages/edit';

export const count = (value: number): string => formatCount(Math.round(value));
export const cyclesOf = ({ cycles }: Row): string => count(cycles.mean);
export const times = (more: number, less: number): string => (more / less).toFixed(1);

/** The latest byte product, in hex. */
export function productAt({
  detail,
  moment,
}: Shown): Record<'label' | 'left' | 'right' | 'high' | 'low', string> {
  const { label = '', factors: [left, right] = [0, 0] } =
    detail?.products[moment.pipeline?.product ?? 0] ?? {};
  return {
    label,
    left: hex(left),
    right: hex(right),
    high: hex((left * right) >> 8),
    low: hex((left * right) & 0xff),
  };
}

/** For an exercise whose aim is code that passes. */
export function mustPass({ review }: EditFacts, praise: string): Judgement | undefined {
  if (!review) return { solved: false, words: 'Press Check when you are ready.' };
  return {
    solved: review.passed,
    words: review.passed ? praise : 'The verdict says what is still wrong.',
  };
}

const TOLERANCE = 0.05;

interface Estimate {
  readonly right: number;
  /** What is counted, in the plural. */
  readonly unit: string;
  readonly praise: string;
  readonly hint: string;
}

/** For an exercise whose answer is a number. It may be rounded down, or a little off. */
export function mustBeNear(answer: string, { right, unit, praise, hint }: Estimate): Judgement {
  const typed = readAmount(answer, unit);
  const solved = typed === Math.floor(right) || Math.abs(typed / right - 1) <= TOLERANCE;
  return {
    solved,
    words: solved ? praise : `That is too ${typed > right ? 'many' : 'few'}. ${hint}`,
  };
}
