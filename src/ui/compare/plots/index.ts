import { plot } from '@observablehq/plot';
import type { Size } from '../../components/size';
import type { NamedRow } from '../rows';
import type { PlotName } from '../store';
import { categories } from './categories';
import { flash } from './flash';
import type { Draw } from './options';
import { spread } from './spread';

export const PLOTS: Readonly<Record<PlotName, { tab: string; title: string; draw: Draw }>> = {
  categories: { tab: 'Categories', title: 'Cycles by category', draw: categories },
  flash: { tab: 'Flash', title: 'Speed against flash', draw: flash },
  spread: { tab: 'Spread', title: 'Spread of cycles', draw: spread },
};

export function drawPlot(name: PlotName, rows: readonly NamedRow[], size: Size): SVGSVGElement {
  const { title, draw } = PLOTS[name];
  const svg = plot({
    width: size.width,
    height: size.height,
    style: { font: '11px var(--sans)' },
    ariaLabel: `${title}. The tables hold the same figures.`,
    ...draw(rows, size),
  }) as SVGSVGElement;
  // It is one picture. The library's labels on its parts would be read out as noise.
  svg.setAttribute('role', 'img');
  for (const part of svg.querySelectorAll('[aria-label]')) part.removeAttribute('aria-label');
  return svg;
}
