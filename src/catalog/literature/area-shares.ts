// Areas from different cell libraries cannot be compared, but each part's share of its design can.
import type { Quantity } from './types';

export const SHARES_NOTE =
  'The thesis counts NAND gates in another cell library, so each part is given as its share of the whole.';

export interface Part {
  readonly label: string;
  /** The blocks of our circuit that do its work. */
  readonly blocks: readonly string[];
  /** For each subject, in the unit of the totals. */
  readonly published: readonly number[];
}

export function areaShares(totals: readonly number[], parts: readonly Part[]): Quantity[] {
  return parts.map(({ label, blocks, published }) => ({
    label,
    as: 'share',
    published: published.map((area, subject) => area / totals[subject]),
    measure: ({ area = 1, blockAreas = {} }) =>
      blocks.reduce((sum, name) => sum + blockAreas[name], 0) / area,
  }));
}
