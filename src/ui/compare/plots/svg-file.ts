// A plot as a file that stands alone: on white, with its key, its method and the hashes.
import { CATEGORIES } from '../../../catalog/types';
import type { Comparison } from '../../../lab/compare';
import { describeMethod } from '../../../lab/compare/documents';
import { CATEGORY_NAMES } from '../../components/category';
import type { NamedRow } from '../rows';
import type { PlotName } from '../store';
import { drawPlot, PLOTS } from '.';

const SIZE = { width: 720, height: 380 };
const [MARGIN, HEADING, LINE_HEIGHT, KEY_WIDTH] = [16, 56, 13, 100];
const NOTE_LINE = /.{1,135}(?:\s|$)|.{135}/gu;

function add(
  parent: Element,
  tag: string,
  attributes: Record<string, string | number>,
  text = '',
): void {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.textContent = text;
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

export function toSvgFile(
  name: PlotName,
  { request }: Comparison,
  rows: readonly NamedRow[],
): string {
  const plot = drawPlot(name, rows, SIZE);
  plot.removeAttribute('style');
  plot.querySelector('style')?.remove();
  plot.setAttribute('font-size', '11');
  plot.setAttribute('x', String(MARGIN));
  plot.setAttribute('y', String(HEADING));

  const hashes = rows.map(({ id, hash }) => `${id} ${hash}`).join(', ');
  const method = `${describeMethod(request)} Binaries: ${hashes}.`;
  const notes = method.match(NOTE_LINE) ?? [];
  const notesTop = HEADING + Number(plot.getAttribute('height')) + 2 * LINE_HEIGHT;
  const [width, height] = [SIZE.width + 2 * MARGIN, notesTop + notes.length * LINE_HEIGHT];

  const svg = document.createElementNS('http://www.w3.org/2000/svg', 'svg');
  svg.setAttribute('viewBox', `0 0 ${width} ${height}`);
  svg.setAttribute('font-family', 'system-ui, sans-serif');
  add(svg, 'desc', {}, method);
  add(svg, 'rect', { width, height, fill: '#fff' });
  add(
    svg,
    'text',
    { x: MARGIN, y: 24, 'font-size': 15, 'font-weight': 600 },
    request.label ?? PLOTS[name].title,
  );
  for (const [index, category] of name === 'categories' ? CATEGORIES.entries() : []) {
    const x = MARGIN + index * KEY_WIDTH;
    add(svg, 'rect', { x, y: 36, width: 9, height: 9, fill: `var(--${category}-fill)` });
    add(svg, 'text', { x: x + 13, y: 44, 'font-size': 11 }, CATEGORY_NAMES[category]);
  }
  svg.append(plot);
  notes.forEach((note, index) =>
    add(svg, 'text', { x: MARGIN, y: notesTop + index * LINE_HEIGHT, 'font-size': 9 }, note),
  );
  fixColours(svg);
  return new XMLSerializer().serializeToString(svg);
}
