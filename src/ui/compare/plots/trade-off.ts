import { dot, line, type ScaleOptions } from '@observablehq/plot';
import { formatRoughly } from '../../../formats/units';
import type { NamedRow } from '../rows';
import { MEAN_CYCLES, scatterAxes, type ScatterAxes, type VerticalText } from './axes';
import { labelDots, type Dot } from './dot-labels';
import { distance, type Point, type Segment } from './geometry';
import type { Draw } from './sheet';

const LOG_FROM_RATIO = 20;
const SAME_DOT_PIXELS = 1.5;

type PriceOf = (row: NamedRow) => number;

interface Spot {
  readonly price: number;
  readonly time: number;
  readonly job: string;
  readonly names: readonly string[];
}

const SAME_JOB: Readonly<Partial<Record<string, string>>> = { ecdh: 'pmul', keygen: 'gmul' };

/** A signature does not beat a verification by being faster, so each job has its own frontier. */
function jobOf({ id }: NamedRow): string {
  const operation = id.split('/')[1];
  return SAME_JOB[operation] ?? operation;
}

/** Routines with the same figures share a dot. */
function spotsOf(rows: readonly NamedRow[], priceOf: PriceOf, timeOf: PriceOf): Spot[] {
  return rows.flatMap((row) => {
    const alike = rows.filter(
      (other) => priceOf(other) === priceOf(row) && timeOf(other) === timeOf(row),
    );
    if (alike[0] !== row) return [];
    const names = alike.map(({ name }) => name).sort();
    return { price: priceOf(row), time: timeOf(row), job: jobOf(row), names };
  });
}

/** Dots that the eye cannot tell apart share a label, such as "hybrid10 +3". */
function dotsOf(spots: readonly Spot[], axes: ScatterAxes): Dot[] {
  const clusters: (Point & { names: string[] })[] = [];
  for (const { price, time, names } of spots) {
    const point = axes.locate(price, time);
    const near = clusters.find((cluster) => distance(cluster, point) < SAME_DOT_PIXELS);
    if (near) near.names.push(...names);
    else clusters.push({ ...point, names: [...names] });
  }
  return clusters.map(({ x, y, names: [first, ...more] }) => ({
    x,
    y,
    label: more.length > 0 ? `${first} +${more.length}` : first,
  }));
}

/** The frontier's staircase: across from each spot, then to the next. */
function stepsOf(frontier: readonly Spot[], axes: ScatterAxes): Segment[] {
  const points = frontier.map(({ price, time }) => axes.locate(price, time));
  return points.slice(1).flatMap((to, index): Segment[] => {
    const corner = { x: to.x, y: points[index].y };
    return [
      [points[index], corner],
      [corner, to],
    ];
  });
}

function scaleFor(values: readonly number[]): ScaleOptions {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  if (least > 0 && most > LOG_FROM_RATIO * least)
    return { type: 'log', domain: [least / 2, most * 1.5] };
  // Ticks have three digits, so on a narrower scale they would all read the same.
  const room = Math.max((most - least) / 8, most / 20, 4);
  return { type: 'linear', domain: [Math.max(0, least - room), most + room] };
}

/**
 * The Pareto frontier: the spots that no other beats on both axes, with the best `price` first.
 * `sense` is 1 if a lower price is better.
 */
function frontierOf(spots: readonly Spot[], sense: number): Spot[] {
  const beats = (one: Spot, other: Spot): boolean =>
    one !== other && sense * one.price <= sense * other.price && one.time <= other.time;
  return spots
    .filter((spot) => !spots.some((other) => beats(other, spot)))
    .sort((left, right) => sense * (left.price - right.price));
}

type Time = VerticalText & { readonly of: PriceOf };

const IN_CYCLES: Time = { ...MEAN_CYCLES, of: ({ cycles }) => cycles.mean };

/** A plot of time against one other figure: flash, gates, area or security. */
export const tradeOff =
  (
    price: string,
    priceOf: PriceOf,
    better: 'smaller' | 'stronger' = 'smaller',
    time = IN_CYCLES,
  ): Draw =>
  (rows, sheet) => {
    // A shared label takes the name of its fastest routine.
    const spots = spotsOf(rows, priceOf, time.of).sort((left, right) => left.time - right.time);
    const frontiers = [...new Set(spots.map(({ job }) => job))].map((job) =>
      frontierOf(
        spots.filter((spot) => spot.job === job),
        better === 'smaller' ? 1 : -1,
      ),
    );
    const frontier = frontiers.flat();
    const rival = frontiers.length > 1 ? 'none for its job' : 'no other';
    const axes = scatterAxes(
      scaleFor(spots.map((spot) => spot.price)),
      scaleFor(spots.map((spot) => spot.time)),
      {
        caption: `${price} (filled: ${rival} is ${better} and faster)`,
        format: formatRoughly,
        grid: true,
      },
      sheet,
      time,
    );
    const place = { x: 'price', y: 'time' };
    const title = ({ names }: Spot): string => names.join(', ');
    return {
      ...axes.options,
      marks: [
        line(frontier, {
          ...place,
          z: 'job',
          curve: 'step-after',
          stroke: 'var(--line-strong)',
          strokeDasharray: '3 3',
        }),
        labelDots(
          dotsOf(spots, axes),
          frontiers.flatMap((each) => stepsOf(each, axes)),
          axes,
          sheet,
        ),
        dot(spots, {
          ...place,
          r: 3.5,
          title,
          stroke: 'currentColor',
          fill: 'var(--surface)',
        }),
        dot(frontier, { ...place, r: 3.5, title, fill: 'currentColor' }),
        axes.caption,
      ],
    };
  };
