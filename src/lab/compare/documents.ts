// A comparison as a file. Each states the version, the hashes, the seed and what was counted.
import { costOf, perBattery } from '../../analysis/energy';
import { outsideFigures } from '../../catalog/literature';
import { escapeLatex, escapeMarkdown, toCsv, toLatex, toMarkdown } from '../../formats/tables';
import { plural } from '../../formats/units';
import { COUNTED, VERSION } from '../provenance';
import { linkTo, type Comparison } from '.';
import { COLUMNS, textTable } from './columns';
import { inUnits, platformOf, type CompareRequest } from './request';

const JSON_FORMAT = 1;

export function describeMethod(request: CompareRequest): string {
  const [clock, energy, battery] = (['hertz', 'joulesPerCycle', 'batteryJoules'] as const).map(
    (dial) => inUnits(platformOf(request), dial),
  );
  return (
    `Measured by Carrylab ${VERSION} on ${plural(request.samples, 'sample')} from the seed ` +
    `"${request.seed}", each checked against BigInt. ${COUNTED} Time and energy are computed for ` +
    `${clock} MHz, ${energy} nJ a cycle and a battery of ${battery} J.`
  );
}

/** What `--json` prints, and the JSON export holds. */
export function toJson(comparison: Comparison): object {
  const { request, rows } = comparison;
  const platform = platformOf(request);
  const { hertz, joulesPerCycle, batteryJoules } = platform;
  return {
    format: JSON_FORMAT,
    version: VERSION,
    label: request.label ?? '',
    samples: request.samples,
    seed: request.seed,
    counted: COUNTED,
    platform: { hertz, joulesPerCycle, batteryJoules },
    link: linkTo(comparison),
    results: rows.map((row) => ({
      ...row,
      spread: undefined,
      ...costOf(row.cycles.mean, platform),
      perBattery: perBattery(row.cycles.mean, platform),
    })),
    notMeasuredHere: outsideFigures(request.routines),
  };
}

/** Every line says all, as a spreadsheet has no place for a heading. */
function writeCsv({ request, rows }: Comparison): string {
  const platform = platformOf(request);
  const shared = {
    label: request.label ?? '',
    samples: request.samples,
    seed: request.seed,
    hertz: platform.hertz,
    joules_per_cycle: platform.joulesPerCycle,
    battery_joules: platform.batteryJoules,
    carrylab_version: VERSION,
    counted: COUNTED,
  };
  return toCsv([
    [...COLUMNS.map(({ key }) => key), ...Object.keys(shared)],
    ...rows.map((row) => [
      ...COLUMNS.map((column) => column.value(row, platform) ?? ''),
      ...Object.values(shared),
    ]),
  ]);
}

function writeMarkdown(comparison: Comparison, site: string): string {
  const { request } = comparison;
  return [
    ...(request.label ? [`### ${escapeMarkdown(request.label)}\n`] : []),
    toMarkdown(textTable(comparison)),
    `${escapeMarkdown(describeMethod(request))}\n`,
    `[Run it again](<${site}${linkTo(comparison)}>)\n`,
  ].join('\n');
}

/** A page is too narrow for every column, so the hashes go in the note. */
function writeLatex(comparison: Comparison, site: string): string {
  const { request, rows } = comparison;
  const leftOut = ['hash', 'per_battery', 'security_bits'];
  if (rows.every(({ verified }) => verified)) leftOut.push('wrong_samples');
  const hashes = rows.map(({ id, hash }) => `${id} ${hash}`).join(', ');
  return [
    `% ${site}${linkTo(comparison)}`,
    '\\begin{table}',
    `\\caption{${escapeLatex(request.label ?? 'Cycles on the ATmega128')}}`,
    '\\scriptsize\\setlength{\\tabcolsep}{3pt}',
    toLatex(textTable(comparison, leftOut)),
    `\\smallskip ${escapeLatex(`${describeMethod(request)} Binaries: ${hashes}.`)}`,
    '\\end{table}\n',
  ].join('\n');
}

export interface DocumentFormat {
  readonly title: string;
  readonly extension: string;
  /** `site` is the address that the link follows, if there is one. */
  write(comparison: Comparison, site: string): string;
}

export const DOCUMENTS = {
  csv: { title: 'CSV', extension: 'csv', write: writeCsv },
  json: {
    title: 'JSON',
    extension: 'json',
    write: (comparison) => `${JSON.stringify(toJson(comparison), null, 2)}\n`,
  },
  markdown: { title: 'Markdown', extension: 'md', write: writeMarkdown },
  latex: { title: 'LaTeX', extension: 'tex', write: writeLatex },
} as const satisfies Record<string, DocumentFormat>;
