import type { PlotOptions, ScaleOptions } from '@observablehq/plot';
import type { Size } from '../../components/size';
import type { NamedRow } from '../rows';

export type Draw = (rows: readonly NamedRow[], size: Size) => PlotOptions;

export const CHARACTER_WIDTH = 6.2;
const LEAST_ROW_HEIGHT = 14;
const MOST_ROW_HEIGHT = 64;
const AXIS_HEIGHT = 34;

/** For a plot with a line for each routine. With very many, it grows and scrolls. */
export function linePerRoutine(rows: readonly NamedRow[], { height }: Size): PlotOptions {
  const names = rows.map(({ name }) => name);
  const within = (rowHeight: number): number => AXIS_HEIGHT + rowHeight * rows.length;
  return {
    height: Math.max(within(LEAST_ROW_HEIGHT), Math.min(height, within(MOST_ROW_HEIGHT))),
    marginTop: 0,
    marginBottom: AXIS_HEIGHT,
    marginLeft: 10 + CHARACTER_WIDTH * Math.max(...names.map(({ length }) => length)),
    y: { type: 'band', domain: names, label: null, tickSize: 0, padding: 0.2 },
  };
}

/** Whether a linear scale would leave the small ones invisible. */
export function spansMagnitudes(values: readonly number[]): boolean {
  return Math.max(...values) > 60 * Math.min(...values);
}

const ROUND_COUNTS = Array.from({ length: 10 }, (_, power) => [
  10 ** power,
  3 * 10 ** power,
]).flat();

/** The library would give a logarithmic axis nine ticks for each power of ten. */
export function ticksFor({ type, domain = [] }: ScaleOptions): number | number[] {
  const [least, most] = domain as number[];
  return type === 'log' ? ROUND_COUNTS.filter((count) => count >= least && count <= most) : 5;
}
