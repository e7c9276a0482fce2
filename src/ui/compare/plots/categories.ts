import { barX, text } from '@observablehq/plot';
import { CATEGORIES } from '../../../catalog/types';
import { formatMean, formatRoughly } from '../../../formats/units';
import { CATEGORY_NAMES } from '../../components/category';
import type { NamedRow } from '../rows';
import { linePerRoutine, spansMagnitudes, type Draw } from './options';

export const categories: Draw = (rows, size) => {
  const asShares = spansMagnitudes(rows.map(({ cycles }) => cycles.mean));
  const parts = rows.flatMap(({ name, categories, cycles }) =>
    CATEGORIES.map((category) => ({
      name,
      category,
      length: categories[category] / (asShares ? cycles.mean : 1),
      title: `${CATEGORY_NAMES[category]}: ${formatMean(categories[category])} cycles`,
    })),
  );
  return {
    ...linePerRoutine(rows, size),
    marginRight: 66,
    x: {
      label: asShares ? 'Share of the cycles' : 'Mean cycles',
      labelAnchor: 'center',
      labelArrow: 'none',
      ticks: size.width / 110,
      tickFormat: asShares ? '.0%' : formatRoughly,
    },
    color: { domain: CATEGORIES, range: CATEGORIES.map((each) => `var(--${each}-fill)`) },
    marks: [
      barX(parts, { x: 'length', y: 'name', fill: 'category', title: 'title' }),
      text(rows, {
        x: ({ cycles }: NamedRow) => (asShares ? 1 : cycles.mean),
        y: 'name',
        text: ({ cycles }: NamedRow) => formatMean(Math.round(cycles.mean)),
        textAnchor: 'start',
        dx: 5,
      }),
    ],
  };
};
