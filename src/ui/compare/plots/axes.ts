// Margins and ticks, worked out from the measured widths of the text that goes there.
import { scale, text, type Markish, type PlotOptions, type ScaleOptions } from '@observablehq/plot';
import { formatRoughly } from '../../../formats/units';
import type { NamedRow } from '../rows';
import type { Box, Point } from './geometry';
import { FONT_SIZE, LINE_HEIGHT, shorten, widthOf, wrap, type Sheet } from './sheet';

/** A tick, its label and a gap, below the frame. */
const TICKS_HEIGHT = 22;
/** A tick and a gap, between the frame and a label beside it. */
const TICK_WIDTH = 10;
const LEAST_TICK_GAP = 12;
const LEAST_ROW_HEIGHT = 13;
const MOST_ROW_HEIGHT = 64;
const LEAST_BAR_ROOM = 90;
/** In a smaller pane, a plot of dots scrolls. */
const LEAST_SCATTER_HEIGHT = 160;

interface Margins {
  readonly marginLeft: number;
  readonly marginRight: number;
}

interface AxisText {
  readonly caption: string;
  readonly format: (value: number) => string;
  /** By default, round numbers. */
  readonly ticks?: readonly number[];
  readonly grid?: boolean;
}

function marginBelow(caption: string, sheet: Sheet): number {
  return TICKS_HEIGHT + 1 + LINE_HEIGHT * wrap(caption, sheet.width, sheet).length;
}

function widest(texts: readonly string[], sheet: Sheet): number {
  return Math.ceil(Math.max(0, ...texts.map((each) => widthOf(each, sheet))));
}

/** Ever sparser sets of round numbers in a scale's domain. */
function roundTicks({ type, domain = [] }: ScaleOptions): number[][] {
  const [least, most] = domain as number[];
  const within = (ticks: number[]): number[] => ticks.filter((at) => at >= least && at <= most);
  if (type === 'log') {
    const powers = Array.from({ length: 12 }, (_, exponent) => 10 ** exponent);
    return [
      powers.flatMap((power) => [power, 3 * power]),
      powers,
      powers.filter((_, exponent) => exponent % 2 === 0),
    ].map(within);
  }
  const power = 10 ** Math.floor(Math.log10((most - least) / 8));
  return [1, 2, 5, 10, 20, 50]
    .map((factor) => factor * power)
    .filter((step) => (most - least) / step <= 8)
    .map((step) =>
      within(Array.from({ length: 9 }, (_, count) => (Math.ceil(least / step) + count) * step)),
    );
}

/**
 * The first set of ticks whose labels all fit. Failing that, the last set, less each tick that is too
 * near the one before. `halfLength` is half of a label's length along the axis.
 */
function fittingTicks(
  choices: readonly (readonly number[])[],
  positionOf: (tick: number) => number,
  halfLength: (tick: number) => number,
): number[] {
  const thinned = choices.map((ticks) =>
    ticks.reduce<number[]>((kept, tick) => {
      const last = kept.at(-1);
      const isClear =
        last === undefined ||
        Math.abs(positionOf(tick) - positionOf(last)) >=
          halfLength(tick) + halfLength(last) + LEAST_TICK_GAP;
      return isClear ? [...kept, tick] : kept;
    }, []),
  );
  return (
    thinned.find((kept, index) => kept.length === choices[index].length) ??
    thinned[thinned.length - 1]
  );
}

/** The caption is a mark of its own, because the library's label neither wraps nor stays in bounds. */
export function horizontalAxis(
  options: ScaleOptions,
  { caption, format, ticks, grid }: AxisText,
  { marginLeft, marginRight }: Margins,
  sheet: Sheet,
): { x: ScaleOptions; caption: Markish } {
  const { inset = 0, insetLeft = inset, insetRight = inset, type, domain } = options;
  const range = [marginLeft + insetLeft, sheet.width - marginRight - insetRight];
  const across = scale({ x: { type, domain, range } });
  const shown = fittingTicks(
    ticks ? [ticks] : roundTicks(options),
    (tick) => across.apply(tick) as number,
    (tick) => widthOf(format(tick), sheet) / 2,
  );
  const lines = wrap(caption, sheet.width, sheet);
  const slack = Math.max(0, (sheet.width - widest(lines, sheet)) / 2 - 1);
  const offCentre = (marginLeft - marginRight) / 2;
  return {
    x: {
      type,
      domain,
      range,
      ticks: shown,
      tickFormat: format,
      grid,
      label: null,
      fontVariant: 'normal',
    },
    caption: text([lines.join('\n')], {
      frameAnchor: 'bottom',
      lineAnchor: 'top',
      lineHeight: LINE_HEIGHT / FONT_SIZE,
      dx: Math.min(Math.max(offCentre, -slack), slack) - offCentre,
      dy: TICKS_HEIGHT + 1,
    }),
  };
}

/** For a plot with a line for each routine, and `notes` at their right. With very many, it grows and scrolls. */
export function linePerRoutine(
  rows: readonly NamedRow[],
  notes: readonly string[],
  caption: string,
  sheet: Sheet,
): PlotOptions & Margins {
  const names = rows.map(({ name }) => name);
  const marginBottom = marginBelow(caption, sheet);
  const marginRight = TICK_WIDTH + widest(notes, sheet);
  const nameRoom = sheet.width - marginRight - LEAST_BAR_ROOM - TICK_WIDTH;
  const shown = (name: string): string => shorten(name, nameRoom, sheet);
  const within = (rowHeight: number): number => marginBottom + rowHeight * rows.length + 3;
  return {
    height: Math.max(within(LEAST_ROW_HEIGHT), Math.min(sheet.height, within(MOST_ROW_HEIGHT))),
    marginTop: 0,
    marginBottom,
    marginLeft: TICK_WIDTH + widest(names.map(shown), sheet),
    marginRight,
    y: {
      type: 'band',
      domain: names,
      round: false,
      padding: 0.2,
      label: null,
      tickSize: 0,
      tickPadding: 6,
      tickFormat: shown,
    },
  };
}

export interface ScatterAxes {
  readonly options: PlotOptions;
  readonly caption: Markish;
  /** The area inside the axes. */
  readonly frame: Box;
  locate(x: number, cycles: number): Point;
}

export type VerticalText = Pick<AxisText, 'format'> & { readonly label: string };

export const MEAN_CYCLES: VerticalText = { label: 'Mean cycles', format: formatRoughly };

/** For a plot of mean cycles, or some other cost, against a second figure. */
export function scatterAxes(
  x: ScaleOptions,
  cycles: ScaleOptions,
  xText: AxisText,
  sheet: Sheet,
  { label, format }: VerticalText = MEAN_CYCLES,
): ScatterAxes {
  const height = Math.max(sheet.height, LEAST_SCATTER_HEIGHT);
  const [marginTop, marginBottom] = [22, marginBelow(xText.caption, sheet)];
  const y = { ...cycles, range: [height - marginBottom, marginTop] };
  const down = scale({ y });
  const ticks = fittingTicks(
    roundTicks(y),
    (tick) => down.apply(tick) as number,
    () => FONT_SIZE / 2,
  );
  // The right margin holds half of the last tick's label.
  const margins = {
    marginLeft: TICK_WIDTH + 2 + widest(ticks.map(format), sheet),
    marginRight: 18,
  };
  const horizontal = horizontalAxis(x, xText, margins, sheet);
  const across = scale({ x: horizontal.x });
  return {
    options: {
      ...margins,
      height,
      marginTop,
      marginBottom,
      x: horizontal.x,
      y: {
        ...y,
        ticks,
        tickFormat: format,
        fontVariant: 'normal',
        grid: true,
        label,
        labelArrow: 'none',
      },
    },
    caption: horizontal.caption,
    frame: {
      left: margins.marginLeft,
      right: sheet.width - 1,
      top: marginTop - 5,
      bottom: height - marginBottom,
    },
    locate: (value, mean) => ({ x: across.apply(value) as number, y: down.apply(mean) as number }),
  };
}
