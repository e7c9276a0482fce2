import { plot } from '@observablehq/plot';
import type { Size } from '../../components/size';
import type { NamedRow } from '../rows';
import type { PlotName } from '../store';
import { categories } from './categories';
import type { Draw } from './options';
import { size } from './size';
import { spread } from './spread';
import { tradeOff } from './trade-off';

export const PLOTS: Readonly<Record<PlotName, { tab: string; title: string; draw: Draw }>> = {
  categories: { tab: 'Categories', title: 'Cycles by category', draw: categories },
  flash: {
    tab: 'Flash',
    title: 'Speed against flash',
    draw: tradeOff('Flash, bytes', (row) => row.flashBytes),
  },
  gates: {
    tab: 'Gates',
    title: 'Speed against gates',
    draw: tradeOff('Extra gates and flip-flops, published', (row) => row.gates),
  },
  security: {
    tab: 'Security',
    title: 'Speed against security',
    draw: tradeOff('Security, bits', (row) => row.securityBits ?? 0, 'stronger'),
  },
  spread: { tab: 'Spread', title: 'Spread of cycles', draw: spread },
  size: { tab: 'Size', title: 'Cycles by field size', draw: size },
};

/** A plot is offered only where the rows differ in what it shows. */
export function plotsFor(rows: readonly NamedRow[]): PlotName[] {
  const vary = (key: 'fieldBits' | 'securityBits'): boolean =>
    new Set(rows.flatMap((row) => row[key] ?? [])).size > 1;
  const suits: Partial<Record<PlotName, boolean>> = {
    size: vary('fieldBits'),
    security: vary('securityBits') && rows.every(({ securityBits }) => securityBits),
    gates: rows.some(({ hardware }) => hardware),
  };
  return (Object.keys(PLOTS) as PlotName[]).filter((name) => suits[name] ?? true);
}

export function drawPlot(name: PlotName, rows: readonly NamedRow[], box: Size): SVGSVGElement {
  const { title, draw } = PLOTS[name];
  const svg = plot({
    width: box.width,
    height: box.height,
    style: { font: '11px var(--sans)' },
    ariaLabel: `${title}. The tables hold the same figures.`,
    ...draw(rows, box),
  }) as SVGSVGElement;
  // It is one picture. The library's labels on its parts would be read out as noise.
  svg.setAttribute('role', 'img');
  for (const part of svg.querySelectorAll('[aria-label]')) part.removeAttribute('aria-label');
  return svg;
}
