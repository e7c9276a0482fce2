// A paper's figure from its own formulas, as lines, with our measured routines as dots.
import { dot, line, ruleX } from '@observablehq/plot';
import { paperPlotsFor } from '../../../catalog/literature';
import type { PaperPlot } from '../../../catalog/literature/types';
import { formatRoughly } from '../../../formats/units';
import type { NamedRow } from '../rows';
import { scatterAxes } from './axes';
import { labelDots } from './dot-labels';
import type { Segment } from './geometry';
import { widthOf, type Draw } from './sheet';

/** Dashes tell the curves apart, as the colours stand for cost categories. */
const DASHES = [undefined, '5 2', '1.5 2.5'];

export function figuresFor(
  rows: readonly NamedRow[],
  name?: string,
): { all: PaperPlot[]; chosen: PaperPlot } {
  const all = paperPlotsFor(rows.map(({ id }) => id));
  return { all, chosen: all.find((each) => each.name === name) ?? all[0] };
}

export const paperPlot: Draw = (rows, sheet) => {
  const { chosen } = figuresFor(rows, sheet.figure);
  const { curves, places } = chosen;
  const ours = rows
    .filter(({ id }) => id in places)
    .map((row) => {
      const { x, curve } = places[row.id];
      const [, estimate] = curves[curve].points.find(([at]) => at === x) ?? [];
      const y = chosen.measure({ ...row, cycles: row.cycles.mean });
      return { x, y, estimate, label: row.name.replace(/@.*/, '') };
    });
  const all = [...curves.flatMap(({ points }) => points), ...ours.map(({ x, y }) => [x, y])];
  const [xs, ys] = [0, 1].map((axis) => all.map((point) => point[axis]));
  const nameRoom = Math.max(...curves.map(({ name }) => widthOf(name, sheet)));
  const axes = scatterAxes(
    { type: 'log', domain: [Math.min(...xs), Math.max(...xs)], insetLeft: 8, insetRight: nameRoom },
    { type: 'linear', domain: [0, 1.12 * Math.max(...ys)] },
    { caption: chosen.x.label, format: String, ticks: chosen.x.ticks, grid: true },
    sheet,
    { label: chosen.y, format: formatRoughly },
  );
  const located = curves.map(({ points }) => points.map(([x, y]) => axes.locate(x, y)));
  const labels = [
    ...ours.map(({ x, y, label }) => ({ ...axes.locate(x, y), label })),
    ...located.map((points, index) => ({
      ...points[points.length - 1],
      label: curves[index].name,
    })),
  ];
  const segments = located.flatMap((points) =>
    points.slice(1).map((to, at): Segment => [points[at], to]),
  );
  return {
    ...axes.options,
    marks: [
      ...curves.map(({ points }, index) =>
        line(points, {
          stroke: 'var(--ink-soft)',
          strokeWidth: 1.3,
          strokeDasharray: DASHES[index],
        }),
      ),
      ruleX(ours, { x: 'x', y1: 'estimate', y2: 'y', stroke: 'var(--line-strong)' }),
      labelDots(labels, segments, axes, sheet),
      dot(ours, { x: 'x', y: 'y', r: 3.5, fill: 'currentColor', title: 'label' }),
      axes.caption,
    ],
  };
};
