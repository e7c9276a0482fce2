// A plot as a file that stands alone: on white, with its key, its method and the hashes.
import type { PlotName } from '../../../catalog/literature/types';
import { CATEGORIES } from '../../../catalog/types';
import type { Comparison } from '../../../lab/compare';
import { describeBinaries, describeMethod } from '../../../lab/compare/method';
import { CATEGORY_NAMES } from '../../components/category';
import type { NamedRow } from '../rows';
import { describeLeftOut, drawPlot, PLOTS } from '.';
import { figuresFor } from './paper';
import { FONT_SIZE, widthOf, wrap, type Sheet } from './sheet';

/** These fonts have the same widths, and nearly every system has one, so the layout holds there. */
const SHEET: Sheet = {
  width: 720,
  height: 400,
  fontFamily: 'Helvetica, Arial, "Liberation Sans", sans-serif',
};
/** A file has no tooltips, so with many routines it grows to make room for their names. */
const HEIGHT_PER_ROUTINE = 32;
const MOST_HEIGHT = 960;
const MARGIN = 16;
const GAP = 10;
const SWATCH = 9;
const LINE_SPACING = 1.4;

const TITLE = { 'font-size': 15, 'font-weight': 700 };
const WARNING = { 'font-size': FONT_SIZE, 'font-weight': 700, fill: 'var(--bad)' };
const NOTE = { 'font-size': 9, 'font-weight': 400, fill: 'var(--ink-soft)' };

function add(
  parent: Element,
  tag: string,
  attributes: Record<string, string | number>,
  text = '',
): void {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  // XML forbids these two, even escaped.
  element.textContent = text.replace(/[\ufffe\uffff]/g, '\ufffd');
  parent.append(element);
}

/** Other programs know neither our variables nor light-dark(), so the colours are written out. */
function fixColours(svg: SVGSVGElement): void {
  const holder = document.body.appendChild(document.createElement('div'));
  holder.style.cssText = 'color-scheme: light; color: var(--ink); display: none';
  holder.append(svg);
  for (const element of svg.querySelectorAll('[fill], [stroke]')) {
    const style = getComputedStyle(element);
    for (const paint of ['fill', 'stroke'] as const) {
      if (element.hasAttribute(paint)) element.setAttribute(paint, style[paint]);
    }
  }
  holder.remove();
}

/** This and the next two add a part at `top`, and give the top of the part after it. */
function addParagraph(svg: Element, top: number, text: string, style: typeof TITLE): number {
  const { 'font-size': size, 'font-weight': weight } = style;
  const lines = wrap(text, SHEET.width, { ...SHEET, size, weight });
  lines.forEach((line, index) =>
    add(svg, 'text', { x: MARGIN, y: top + size * (1 + LINE_SPACING * index), ...style }, line),
  );
  return top + size * LINE_SPACING * lines.length + GAP;
}

function addKey(svg: Element, top: number): number {
  let x = MARGIN;
  for (const category of CATEGORIES) {
    const name = CATEGORY_NAMES[category];
    add(svg, 'rect', { x, y: top, width: SWATCH, height: SWATCH, fill: `var(--${category}-fill)` });
    add(svg, 'text', { x: x + SWATCH + 4, y: top + SWATCH - 1 }, name);
    x += SWATCH + widthOf(name, SHEET) + 2 * GAP;
  }
  return top + SWATCH + GAP;
}

function addPlot(svg: Element, top: number, plot: SVGSVGElement): number {
  for (const inherited of ['style', 'font-size', 'font-family']) plot.removeAttribute(inherited);
  plot.querySelector('style')?.remove();
  plot.setAttribute('x', String(MARGIN));
  plot.setAttribute('y', String(top));
  svg.append(plot);
  return top + Number(plot.getAttribute('height')) + GAP;
}

export function toSvgFile(
  name: PlotName,
  comparison: Comparison,
  rows: readonly NamedRow[],
  figure?: string,
): string {
  const method = `${describeMethod(comparison)} ${describeBinaries(rows)}`;
  const height = Math.min(MOST_HEIGHT, Math.max(SHEET.height, HEIGHT_PER_ROUTINE * rows.length));
  const plot = drawPlot(name, rows, { ...SHEET, height, figure });
  const leftOut = describeLeftOut(rows);

  const svg = document.createElementNS('http://www.w3.org/2000/svg', 'svg');
  add(svg, 'desc', {}, method);
  add(svg, 'rect', { width: '100%', height: '100%', fill: '#fff' });
  let top = addParagraph(svg, GAP, comparison.request.label ?? PLOTS[name].title, TITLE);
  if (plot && name === 'categories') top = addKey(svg, top);
  if (name === 'paper') {
    const { chosen } = figuresFor(rows, figure);
    top = addParagraph(svg, top, `${chosen.name}: ${chosen.title}. ${chosen.note}`, NOTE);
  }
  if (plot) top = addPlot(svg, top, plot);
  if (leftOut) top = addParagraph(svg, top, leftOut, WARNING);
  top = addParagraph(svg, top, method, NOTE);

  svg.setAttribute('viewBox', `0 0 ${SHEET.width + 2 * MARGIN} ${Math.ceil(top)}`);
  svg.setAttribute('font-family', SHEET.fontFamily);
  svg.setAttribute('font-size', String(FONT_SIZE));
  svg.setAttribute('text-rendering', 'geometricPrecision');
  fixColours(svg);
  return new XMLSerializer().serializeToString(svg);
}
