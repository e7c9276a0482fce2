import { plot } from '@observablehq/plot';
import { paperPlotsFor } from '../../../catalog/literature';
import type { PlotName } from '../../../catalog/literature/types';
import { formatQuantity } from '../../../formats/units';
import { shortestTime } from '../../../machine/circuit';
import type { NamedRow } from '../rows';
import { categories } from './categories';
import { paperPlot } from './paper';
import { FONT_SIZE, type Draw, type Sheet } from './sheet';
import { size } from './size';
import { spread } from './spread';
import { time } from './time';
import { tradeOff } from './trade-off';

const AREA_AND_TIME = tradeOff('Area, µm²', (row) => row.area ?? 0, 'smaller', {
  label: 'Shortest time',
  of: ({ cycles, criticalPath = 0 }) => 1e9 * shortestTime(cycles.mean, criticalPath),
  format: (nanoseconds) => formatQuantity(nanoseconds / 1e9, 's'),
});

export const PLOTS: Readonly<Record<PlotName, { tab: string; title: string; draw: Draw }>> = {
  categories: { tab: 'Categories', title: 'Cycles by category', draw: categories },
  time: { tab: 'Time', title: 'Time at each clock', draw: time },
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
  area: {
    tab: 'Area',
    title: 'Area against time',
    draw: (rows, sheet) =>
      AREA_AND_TIME(
        rows.filter(({ area }) => area),
        sheet,
      ),
  },
  paper: { tab: 'Paper', title: "The paper's figure", draw: paperPlot },
  spread: { tab: 'Spread', title: 'Spread of cycles', draw: spread },
  size: { tab: 'Size', title: 'Cycles by field size', draw: size },
};

/** Wrong code gets no mark: a bare `ret` would look fastest and smallest, and would set the scale. */
function plotted(rows: readonly NamedRow[]): NamedRow[] {
  return rows.filter(({ verified }) => verified);
}

/** What is said beside a plot of the rows that it leaves out, if there are any. */
export function describeLeftOut(rows: readonly NamedRow[]): string | undefined {
  const names = rows.filter(({ verified }) => !verified).map(({ name }) => name);
  return names.length > 0 ? `Wrong, so not plotted: ${names.join(', ')}` : undefined;
}

/** A plot is offered only where the rows differ in what it shows. */
export function plotsFor(all: readonly NamedRow[]): PlotName[] {
  const rows = plotted(all);
  const vary = (key: 'fieldBits' | 'securityBits' | 'clock'): boolean =>
    new Set(rows.flatMap((row) => row[key] ?? [])).size > 1;
  const hasCircuits = rows.some(({ area }) => area);
  const suits: Partial<Record<PlotName, boolean>> = {
    time: vary('clock'),
    size: vary('fieldBits'),
    security: vary('securityBits') && rows.every(({ securityBits }) => securityBits),
    // A circuit has neither flash nor published gates, and would seem to cost nothing.
    gates: !hasCircuits && rows.some(({ hardware }) => hardware),
    flash: !hasCircuits,
    area: hasCircuits,
    paper: paperPlotsFor(rows.map(({ id }) => id)).length > 0,
  };
  return (Object.keys(PLOTS) as PlotName[]).filter((name) => suits[name] ?? true);
}

/** Undefined if no row can be plotted. */
export function drawPlot(
  name: PlotName,
  all: readonly NamedRow[],
  sheet: Sheet,
): SVGSVGElement | undefined {
  const rows = plotted(all);
  if (rows.length === 0) return undefined;
  const { title, draw } = PLOTS[name];
  const svg = plot({
    width: sheet.width,
    height: sheet.height,
    style: { font: `${FONT_SIZE}px ${sheet.fontFamily}` },
    ariaLabel: `${title}. The tables hold the same figures.`,
    ...draw(rows, sheet),
  }) as SVGSVGElement;
  // It is one picture. The library's labels on its parts would be read out as noise.
  svg.setAttribute('role', 'img');
  for (const part of svg.querySelectorAll('[aria-label]')) part.removeAttribute('aria-label');
  return svg;
}
