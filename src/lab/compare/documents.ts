// A comparison as a file. Each states the version, the hashes, the seed and what was counted.
import { outsideFigures } from '../../catalog/literature';
import { escapeMarkdown, toCsv, toMarkdown } from '../../formats/tables';
import { costOf, perBattery, type Rates } from '../../machine/platform';
import { describeCounting, VERSION } from '../provenance';
import { linkTo, type Comparison } from '.';
import { CIRCUIT_COLUMNS, COLUMNS, textTable } from './columns';
import { writeLatex } from './latex';
import { describeOmissions, describeMethod, WRONG } from './method';
import { ratesIn, ratesOf } from './request';
import type { Row } from './row';

const JSON_FORMAT = 1;

/** Without an order, the rows stay as they were asked for. With one, wrong code comes last. */
function inOrder(rows: readonly Row[], order?: readonly string[]): readonly Row[] {
  if (!order) return rows;
  return rows.toSorted(
    (left, right) =>
      Number(right.verified) - Number(left.verified) ||
      order.indexOf(left.id) - order.indexOf(right.id),
  );
}

function figuresOf({ hertz, joulesPerCycle, batteryJoules }: Rates): object {
  return { hertz, joulesPerCycle: joulesPerCycle ?? null, batteryJoules: batteryJoules ?? null };
}

/** What `--json` prints, and the JSON export holds. */
export function toJson(comparison: Comparison, order?: readonly string[]): object {
  const { request, rows } = comparison;
  const rates = ratesIn(request);
  return {
    format: JSON_FORMAT,
    version: VERSION,
    label: request.label ?? '',
    samples: request.samples,
    seed: request.seed,
    counted: describeCounting(request.routines),
    platform: rates.length === 1 ? figuresOf(rates[0]) : null,
    link: linkTo(comparison),
    results: inOrder(rows, order).map((row) => ({
      ...row,
      spread: undefined,
      hertz: ratesOf(request, row.id).hertz,
      ...costOf(row.cycles.mean, ratesOf(request, row.id)),
      perBattery: perBattery(row.cycles.mean, ratesOf(request, row.id)),
    })),
    notMeasuredHere: outsideFigures(request.routines),
  };
}

/** Every line says all, as a spreadsheet has no place for a heading. */
function writeCsv({ request, rows }: Comparison): string {
  function methodOf(row: Row): Record<string, string | number> {
    const { hertz, joulesPerCycle = '', batteryJoules = '' } = ratesOf(request, row.id);
    return {
      label: request.label ?? '',
      samples: request.samples,
      seed: request.seed,
      hertz,
      joules_per_cycle: joulesPerCycle,
      battery_joules: batteryJoules,
      carrylab_version: VERSION,
      counted: [describeCounting([row.id]), ...describeOmissions([row])].join(' '),
    };
  }
  const last = rows.some(({ area }) => area) ? CIRCUIT_COLUMNS : [];
  return toCsv([
    [
      ...COLUMNS.map(({ key }) => key),
      ...Object.keys(methodOf(rows[0])),
      'verified',
      ...last.map(({ key }) => key),
    ],
    ...rows.map((row) => [
      ...COLUMNS.map((column) => column.value(row, request) ?? ''),
      ...Object.values(methodOf(row)),
      row.verified,
      ...last.map((column) => column.value(row, request) ?? ''),
    ]),
  ]);
}

function writeMarkdown(comparison: Comparison, link: string): string {
  const { request, rows } = comparison;
  const marked = rows.map((row) => (row.verified ? row : { ...row, id: `${row.id} (${WRONG})` }));
  return [
    ...(request.label ? [`### ${escapeMarkdown(request.label)}\n`] : []),
    toMarkdown(textTable({ ...comparison, rows: marked })),
    `${escapeMarkdown(describeMethod(comparison))}\n`,
    `[Run it again](<${link}>)\n`,
  ].join('\n');
}

export interface DocumentFormat {
  readonly title: string;
  readonly extension: string;
  /** `site` is the address that the link follows, if there is one. `order` ranks the rows, by id. */
  write(comparison: Comparison, site: string, order?: readonly string[]): string;
}

/** The link is made before sorting, as it pairs figures with routines by position. */
function sorted(write: (comparison: Comparison, link: string) => string): DocumentFormat['write'] {
  return (comparison, site, order) =>
    write({ ...comparison, rows: inOrder(comparison.rows, order) }, site + linkTo(comparison));
}

export const DOCUMENTS: Readonly<Record<'csv' | 'json' | 'markdown' | 'latex', DocumentFormat>> = {
  csv: { title: 'CSV', extension: 'csv', write: sorted(writeCsv) },
  json: {
    title: 'JSON',
    extension: 'json',
    write: (comparison, _, order) => `${JSON.stringify(toJson(comparison, order), null, 2)}\n`,
  },
  markdown: { title: 'Markdown', extension: 'md', write: sorted(writeMarkdown) },
  latex: { title: 'LaTeX', extension: 'tex', write: sorted(writeLatex) },
};
