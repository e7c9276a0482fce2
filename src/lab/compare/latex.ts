// A comparison as a LaTeX table: the cycles, then what they cost, then the notes.
import { floats, note, tabulars, type LatexColumn } from '../../formats/latex-table';
import { listOf } from '../../formats/units';
import { targetNames } from '../provenance';
import type { Comparison } from '.';
import { columnsFor } from './columns';
import { describeBinaries, describeMethod, WRONG } from './method';

/** The columns that belong side by side, by key. */
const PANELS = [
  ['cycles_min', 'cycles_mean', 'cycles_max', 'core_cycles'],
  ['seconds', 'joules', 'flash_bytes', 'stack_bytes', 'constant_time', 'security_bits'],
  ['area', 'critical_path', 'shortest_seconds'],
];

export function writeLatex(comparison: Comparison, link: string): string {
  const { request, rows } = comparison;
  const peripherals = [...new Set(rows.flatMap(({ hardware }) => hardware ?? []))];
  const letterOf = (peripheral: string): string =>
    (10 + peripherals.indexOf(peripheral)).toString(36);

  const names = rows.map(({ id, hardware, verified }) => ({
    name: id,
    noteMark: hardware ? letterOf(hardware) : undefined,
    warning: verified ? undefined : WRONG,
  }));
  const columnsOf = (keys: readonly string[]): LatexColumn[] =>
    columnsFor(request.routines)
      .filter(({ key }) => keys.includes(key))
      .map((column) => ({
        heading: column.heading,
        cells: rows.map((row) => column.show(row, request)),
      }));
  const hardware = peripherals.map((name) => `(${letterOf(name)}) ${name}`).join('; ');
  const table = floats(request.label ?? `Cycles on the ${listOf(targetNames(request.routines))}`, [
    ...PANELS.map(columnsOf).flatMap((columns) =>
      columns.length > 0 ? tabulars('Routine', names, columns) : [],
    ),
    ...(hardware ? note(`With extra hardware: ${hardware}.`) : []),
    ...note(describeMethod(comparison)),
    ...note(describeBinaries(rows)),
  ]);
  return `% ${link}\n${table}`;
}
