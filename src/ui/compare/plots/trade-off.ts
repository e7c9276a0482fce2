import { dot, line, scale, text, type ScaleOptions } from '@observablehq/plot';
import { formatRoughly } from '../../../formats/units';
import type { Size } from '../../components/size';
import type { NamedRow } from '../rows';
import { CHARACTER_WIDTH, ticksFor, type Draw } from './options';

const MARGINS = { marginLeft: 44, marginRight: 12, marginTop: 22, marginBottom: 34 };
const LINE_HEIGHT = 12;
const DOT_ROOM = 7;
const LOG_FROM_RATIO = 20;

type PriceOf = (row: NamedRow) => number;

interface Spot {
  readonly price: number;
  readonly cycles: number;
  readonly label: string;
  readonly title: string;
}

/** Routines with the same figures share a dot. */
function spotsOf(rows: readonly NamedRow[], priceOf: PriceOf): Spot[] {
  return rows.flatMap((row) => {
    const alike = rows.filter(
      (other) => priceOf(other) === priceOf(row) && other.cycles.mean === row.cycles.mean,
    );
    if (alike[0] !== row) return [];
    const names = alike.map(({ name }) => name).sort();
    const label = names[0] + (names.length > 1 ? ` +${names.length - 1}` : '');
    return { price: priceOf(row), cycles: row.cycles.mean, label, title: names.join(', ') };
  });
}

function axis(values: readonly number[], range: [number, number]): ScaleOptions {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  if (least > 0 && most > LOG_FROM_RATIO * least)
    return { type: 'log', domain: [least / 1.5, most * 1.5], range };
  const room = (most - least || most) / 8;
  return { type: 'linear', domain: [Math.max(0, least - room), most + room], range };
}

interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
}

function overlap(one: Box, other: Box): boolean {
  return (
    Math.abs(one.x - other.x) < (one.width + other.width) / 2 &&
    Math.abs(one.y - other.y) < LINE_HEIGHT
  );
}

/** For each label, the nearest offset from its dot at which it covers nothing, if there is one. */
function placeLabels(
  dots: readonly Box[],
  labels: readonly string[],
  size: Size,
): ({ dx: number; dy: number } | undefined)[] {
  const taken = [...dots];
  return dots.map(({ x, y }, index) => {
    const width = labels[index].length * CHARACTER_WIDTH;
    const beside = width / 2 + DOT_ROOM;
    const offsets = [0, -0.5, 0.5, -1, 1].flatMap((lines) =>
      [beside, -beside, 0].map((dx) => ({ dx, dy: lines * (LINE_HEIGHT + 1) })),
    );
    const boxAt = ({ dx, dy }: (typeof offsets)[0]): Box => ({ x: x + dx, y: y + dy, width });
    const isFree = (box: Box): boolean =>
      box.x - width / 2 > MARGINS.marginLeft &&
      box.x + width / 2 < size.width &&
      !taken.some((other) => overlap(box, other));
    // A name that is nearer another dot would be read as that one's.
    const isNearest = ({ dx, dy }: (typeof offsets)[0]): boolean => {
      const distanceTo = (other: Box): number =>
        Math.hypot(x + Math.sign(dx) * DOT_ROOM - other.x, y + dy - other.y);
      return dots.every((other) => distanceTo(other) >= distanceTo(dots[index]));
    };
    const offset = offsets.find((each) => isFree(boxAt(each)) && isNearest(each));
    if (offset) taken.push(boxAt(offset));
    return offset;
  });
}

/** Speed against what it is bought with, or given up for. */
export const tradeOff =
  (caption: string, priceOf: PriceOf, better: 'smaller' | 'stronger' = 'smaller'): Draw =>
  (rows, size) => {
    // The fastest are named first, as a crowded dot may be left with only its tooltip.
    const spots = spotsOf(rows, priceOf).sort((left, right) => left.cycles - right.cycles);
    const x = axis(
      spots.map((spot) => spot.price),
      [MARGINS.marginLeft, size.width - MARGINS.marginRight],
    );
    const y = axis(
      spots.map((spot) => spot.cycles),
      [size.height - MARGINS.marginBottom, MARGINS.marginTop],
    );
    const [across, down] = [scale({ x }), scale({ y })];
    const offsets = placeLabels(
      spots.map((spot) => ({
        x: across.apply(spot.price) as number,
        y: down.apply(spot.cycles) as number,
        width: DOT_ROOM,
      })),
      spots.map(({ label }) => label),
      size,
    );
    const sense = better === 'smaller' ? 1 : -1;
    const unbeaten = spots
      .filter(
        (spot) =>
          !spots.some(
            (other) =>
              other !== spot &&
              sense * other.price <= sense * spot.price &&
              other.cycles <= spot.cycles,
          ),
      )
      .sort((left, right) => sense * (left.price - right.price));
    const place = { x: 'price', y: 'cycles' };
    const ticksOf = (axis: ScaleOptions) =>
      ({
        ticks: ticksFor(axis),
        tickFormat: formatRoughly,
        grid: true,
        labelArrow: 'none',
      }) as const;
    return {
      ...MARGINS,
      x: {
        ...x,
        ...ticksOf(x),
        label: `${caption} (filled: no other is ${better} and faster)`,
        labelAnchor: 'center',
      },
      y: { ...y, ...ticksOf(y), label: 'Mean cycles' },
      marks: [
        line(unbeaten, {
          ...place,
          curve: 'step-after',
          stroke: 'var(--line-strong)',
          strokeDasharray: '3 3',
        }),
        dot(spots, {
          ...place,
          r: 3.5,
          title: 'title',
          stroke: 'currentColor',
          fill: 'var(--surface)',
        }),
        dot(unbeaten, { ...place, r: 3.5, title: 'title', fill: 'currentColor' }),
        ...spots.map(
          (spot, index) =>
            offsets[index] &&
            text([spot], {
              ...place,
              text: 'label',
              fill: 'currentColor',
              stroke: 'var(--surface)',
              ...offsets[index],
            }),
        ),
      ],
    };
  };
