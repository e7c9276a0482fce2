import { dot, line, scale, text, type ScaleOptions } from '@observablehq/plot';
import { formatMean, formatRoughly } from '../../../formats/units';
import { CHARACTER_WIDTH, ticksFor, type Draw } from './options';

const MARGINS = { marginLeft: 44, marginTop: 22, marginBottom: 34 };
const LINE_HEIGHT = 12;

/** Sizes of one method differ only in their family's number: `glv160/pmul/paper` is `glv/pmul/paper`. */
function methodOf(id: string): string {
  return id.replace(/^([a-z]+)\d+\//, '$1/').replace(/\/paper$/, '');
}

export const size: Draw = (rows, box) => {
  const points = rows
    .flatMap(({ id, fieldBits: bits, cycles: { mean } }) =>
      bits === null
        ? []
        : { method: methodOf(id), bits, mean, title: `${id}: ${formatMean(mean)} cycles` },
    )
    .sort((left, right) => left.bits - right.bits);
  const means = points.map(({ mean }) => mean);
  const [least, most] = [Math.min(...means), Math.max(...means)];
  const range = [box.height - MARGINS.marginBottom, MARGINS.marginTop];
  const y: ScaleOptions =
    most > 10 * least
      ? { type: 'log', domain: [least / 1.3, most * 1.3], range }
      : { type: 'linear', domain: [0, most * 1.05], range };

  // Each line is named at its end. From the top down, a name moves below any that it would cover.
  const ends = [...new Map(points.map((point) => [point.method, point])).values()].sort(
    (left, right) => right.mean - left.mean,
  );
  const down = scale({ y });
  const lowest = new Map<number, number>();
  const place = { x: 'bits', y: 'mean' };
  const names = ends.map((end) => {
    const wanted = down.apply(end.mean) as number;
    const at = Math.max(wanted, (lowest.get(end.bits) ?? 0) + LINE_HEIGHT);
    lowest.set(end.bits, at);
    return text([end], {
      ...place,
      text: 'method',
      textAnchor: 'start',
      dx: 7,
      dy: at - wanted,
      fill: 'currentColor',
      stroke: 'var(--surface)',
    });
  });
  return {
    ...MARGINS,
    marginRight: 12 + CHARACTER_WIDTH * Math.max(...ends.map(({ method }) => method.length)),
    x: {
      ticks: [...new Set(points.map(({ bits }) => bits))],
      inset: 10,
      label: 'Bits in the field',
      labelAnchor: 'center',
      labelArrow: 'none',
      tickFormat: 'd',
    },
    y: {
      ...y,
      ticks: ticksFor(y),
      tickFormat: formatRoughly,
      grid: true,
      label: 'Mean cycles',
      labelArrow: 'none',
    },
    marks: [
      line(points, { ...place, z: 'method', stroke: 'var(--line-strong)' }),
      dot(points, { ...place, r: 3, fill: 'currentColor', title: 'title' }),
      ...names,
    ],
  };
};
