// The columns of a comparison, for the page, the terminal and every export alike.
import { targetOf } from '../../catalog/types';
import type { TextTable } from '../../formats/tables';
import { formatCount, formatMean, formatQuantity, formatRoughly } from '../../formats/units';
import { shortestTime } from '../../machine/circuit';
import { costOf, perBattery, type Rates } from '../../machine/platform';
import type { Comparison } from '.';
import { flawOf } from './flaws';
import { ratesOf, type Costing } from './request';
import type { Row } from './row';

export type Cell = string | number | boolean | null;

export interface Column {
  /** Its name in CSV. */
  readonly key: string;
  readonly heading: string;
  readonly meaning: string;
  readonly numeric: boolean;
  value(row: Row, request: Costing): Cell;
  show(row: Row, request: Costing): string;
}

function column<Value extends Cell>(
  [key, heading, meaning]: readonly [string, string, string],
  value: (row: Row, rates: Rates) => Value,
  format: (value: Value, row: Row) => string,
  numeric = true,
): Column {
  return {
    key,
    heading,
    meaning,
    numeric,
    value: (row, request) => value(row, ratesOf(request, row.id)),
    show: (row, request) => format(value(row, ratesOf(request, row.id)), row),
  };
}

const isCircuit = ({ area }: Row): boolean => area !== undefined;
const bytes = (count: number, row: Row): string =>
  isCircuit(row) ? '–' : `${formatCount(count)} B`;

export const COLUMNS: readonly Column[] = [
  column(
    ['id', 'Routine', 'The routine'],
    (row) => row.id,
    (id, { calling }) => (calling ? `${id} (own ABI)` : id),
    false,
  ),
  column(
    ['cycles_min', 'Min', 'The fewest cycles of any sample'],
    (row) => row.cycles.min,
    formatCount,
  ),
  column(
    ['cycles_mean', 'Mean cycles', 'From the first instruction through return'],
    (row) => row.cycles.mean,
    formatMean,
  ),
  column(
    ['cycles_max', 'Max', 'The most cycles of any sample'],
    (row) => row.cycles.max,
    formatCount,
  ),
  column(
    ['core_cycles', 'Core', 'Mean cycles, less saving registers and returning'],
    (row) => row.coreCycles,
    formatMean,
  ),
  column(
    ['seconds', 'Time', 'Mean cycles at the chosen clock'],
    (row, rates) => costOf(row.cycles.mean, rates).seconds,
    (seconds) => formatQuantity(seconds, 's'),
  ),
  column(
    ['joules', 'Energy', 'Mean cycles at the chosen energy per cycle'],
    (row, rates) => costOf(row.cycles.mean, rates).joules,
    (joules) => (joules === null ? '–' : formatQuantity(joules, 'J')),
  ),
  column(
    ['per_battery', 'Per battery', 'Operations that one battery pays for'],
    (row, rates) => perBattery(row.cycles.mean, rates),
    (count) => (count === null ? '–' : formatRoughly(count)),
  ),
  column(
    ['flash_bytes', 'Flash', 'Code and tables, with all that it calls'],
    (row) => row.flashBytes,
    bytes,
  ),
  column(['stack_bytes', 'Stack', 'The most that any sample used'], (row) => row.stackBytes, bytes),
  column(
    ['constant_time', 'Constant time', 'The same instructions for every secret'],
    (row) => row.constantTime,
    (constant) => (constant ? 'yes' : 'no'),
  ),
  column(
    ['security_bits', 'Security', 'Of the curve that it belongs to'],
    (row) => row.securityBits,
    (bits) => (bits === null ? '–' : `${bits} bits`),
  ),
  column(
    ['extra_hardware', 'Extra hardware', 'What it needs that a stock chip lacks'],
    (row) => row.hardware,
    (name) => name?.replace(/^(an?|the) /, '') ?? 'none',
    false,
  ),
  column(
    [
      'wrong_samples',
      'BigInt',
      'Whether every sample matched BigInt, and your own code passed the checker',
    ],
    (row) => row.wrongSamples,
    (_, row) => flawOf(row)?.brief ?? 'matches',
  ),
  column(
    ['hash', 'Binary', 'The first 16 digits of the SHA-256 of the flash image'],
    (row) => row.hash,
    String,
    false,
  ),
];

/** A table has these only if it has a circuit. */
export const CIRCUIT_COLUMNS: readonly Column[] = [
  column(
    ['area', 'Area', 'Of the synthesised gates'],
    (row) => row.area ?? null,
    (area) => (area === null ? '–' : `${formatCount(area)} µm²`),
  ),
  column(
    ['critical_path', 'Critical path', 'The shortest that a clock can be'],
    (row) => row.criticalPath ?? null,
    (path) => (path === null ? '–' : `${path.toFixed(1)} ns`),
  ),
  column(
    ['shortest_seconds', 'Shortest time', 'Mean cycles, with each as short as the critical path'],
    ({ cycles, criticalPath }) => (criticalPath ? shortestTime(cycles.mean, criticalPath) : null),
    (seconds) => (seconds === null ? '–' : formatQuantity(seconds, 's')),
  ),
];

const OF_PROCESSORS = ['core_cycles', 'joules', 'per_battery', 'flash_bytes', 'stack_bytes'];

/** Those that say something about one of these routines. */
export function columnsFor(ids: readonly string[]): Column[] {
  const circuits = ids.filter((id) => targetOf(id).isCircuit).length;
  if (circuits === 0) return [...COLUMNS];
  const verdict = COLUMNS.findIndex(({ key }) => key === 'constant_time');
  const all = COLUMNS.toSpliced(verdict, 0, ...CIRCUIT_COLUMNS);
  return all.filter(({ key }) => circuits < ids.length || !OF_PROCESSORS.includes(key));
}

export function textTable(
  { request, rows }: Comparison,
  leftOut: readonly string[] = [],
): TextTable {
  const hidden = rows.some(({ hardware }) => hardware) ? leftOut : [...leftOut, 'extra_hardware'];
  const columns = columnsFor(request.routines).filter(({ key }) => !hidden.includes(key));
  return {
    headings: columns.map(({ heading }) => heading),
    numeric: columns.map(({ numeric }) => numeric),
    rows: rows.map((row) => columns.map((each) => each.show(row, request))),
  };
}
