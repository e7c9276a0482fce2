// What a plot is drawn on, and how much room text takes there.
import type { PlotOptions } from '@observablehq/plot';
import type { Size } from '../../components/size';
import type { NamedRow } from '../rows';

export const FONT_SIZE = 11;
export const LINE_HEIGHT = 13;

export interface Font {
  readonly fontFamily: string;
  readonly size?: number;
  readonly weight?: number;
}

export interface Sheet extends Size, Font {
  /** Which of a paper's figures to draw, if there are several. */
  readonly figure?: string;
}

/** There is at least one row, and every row is verified. */
export type Draw = (rows: readonly NamedRow[], sheet: Sheet) => PlotOptions;

/** Text is measured this large, where hinting does not round its letters' widths. */
const MEASURED_SIZE = 100;
const ruler = document.createElement('canvas').getContext('2d');

export function widthOf(
  text: string,
  { fontFamily, size = FONT_SIZE, weight = 400 }: Font,
): number {
  if (!ruler) return text.length * size;
  ruler.font = `${weight} ${MEASURED_SIZE}px ${fontFamily}`;
  return (ruler.measureText(text).width * size) / MEASURED_SIZE;
}

/** Lines break between words, and inside a word only if it is wider than a line. */
export function wrap(text: string, room: number, font: Font): string[] {
  const fits = (line: string): boolean => widthOf(line.trimEnd(), font) <= room;
  const words = text.split(/(?<= )/).flatMap((word) => (fits(word) ? [word] : [...word]));
  const lines = [''];
  for (const word of words) {
    if (fits(lines[lines.length - 1] + word)) lines[lines.length - 1] += word;
    else lines.push(word);
  }
  return lines.map((line) => line.trimEnd());
}

/** Cuts out the middle, as names differ most at their ends. */
export function shorten(name: string, room: number, font: Font): string {
  let shown = name;
  for (let kept = name.length - 2; kept > 2 && widthOf(shown, font) > room; kept--) {
    shown = `${name.slice(0, Math.floor(kept / 2))}…${name.slice(-Math.ceil(kept / 2))}`;
  }
  return shown;
}
