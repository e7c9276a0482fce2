import { Fragment, type ReactElement, type ReactNode } from 'react';
import type { Figures } from '../../catalog/literature/figures';
import type { PaperTable, Quantity } from '../../catalog/literature/types';
import { writeLink } from '../../formats/link';
import { formatMean, formatPercent, formatQuantity } from '../../formats/units';
import { describeRates } from '../../lab/compare/request';
import type { Row } from '../../lab/compare/row';
import { costOf, type Platform } from '../../machine/platform';
import { DEFAULT_PLATFORM } from '../../targets';
import { useIsNarrow } from '../components/size';
import { FlawMark } from './FlawMark';

/** With more, the headings are wider than the figures can afford. */
const MOST_PAIRS_ON_A_PHONE = 3;

function show({ as }: Quantity, value: number | null | undefined): string {
  if (value === null || value === undefined) return '–';
  if (as === 'ratio') return `${value.toFixed(2)}×`;
  if (as === 'share') return formatPercent(value, 1);
  return as
    ? formatQuantity(value, as === 'seconds' ? 's' : 'J')
    : formatMean(value < 1000 ? value : Math.round(value));
}

function measured(quantity: Quantity, figures: Figures, all: readonly Figures[]): number {
  const value = quantity.measure(figures, all);
  return quantity.as === 'seconds' || quantity.as === 'joules'
    ? costOf(value, DEFAULT_PLATFORM)[quantity.as]
    : value;
}

/** Our times and energies are set against the paper's, so they must be for the same platform. */
function platformNote(
  { quantities }: PaperTable,
  chosen: Platform = DEFAULT_PLATFORM,
): string | undefined {
  const hasCosts = quantities.some(({ as }) => as === 'seconds' || as === 'joules');
  const [yours, theirs] = [chosen, DEFAULT_PLATFORM].map(describeRates);
  if (!hasCosts || yours === theirs) return undefined;
  return `This table is for the ${DEFAULT_PLATFORM.name} (${theirs}), to match the paper, and not for your ${yours}.`;
}

/** A subject that we have rebuilt opens in Explore. */
function Label({ label, routine }: PaperTable['subjects'][number]): ReactNode {
  if (!routine) return label;
  return (
    <a
      href={writeLink({ routine, inputs: {}, at: 0, view: 'summary' })}
      title={`Open ${routine} in Explore`}
    >
      {label}
    </a>
  );
}

interface Props {
  readonly table: PaperTable;
  readonly rows: readonly Row[];
  /** The one that the reader has chosen. */
  readonly platform?: Platform;
}

/** A paper's table, filled in twice: from our run, and as printed. The longer side runs down. */
export function BesidePaper({ table, rows, platform }: Props): ReactElement {
  const { subjects, quantities, processor } = table;
  const subjectRows = subjects.map(({ routine }) => rows.find(({ id }) => id === routine));
  const ours = subjectRows.map((row) => row && { ...row, cycles: row.cycles.mean });
  const all = ours.flatMap((figures) => figures ?? []);
  // A ratio or a finding ranks each routine against the others.
  const canRank = subjects.every(({ routine }, at) => !routine || subjectRows[at]?.verified);
  const note = platformNote(table, platform);
  const subjectsAcross = quantities.length > subjects.length;
  const [across, down] = subjectsAcross ? [subjects, quantities] : [quantities, subjects];
  const isTight = useIsNarrow() && across.length > MOST_PAIRS_ON_A_PHONE;
  const hasOurs = (column: number): boolean =>
    !subjectsAcross || subjects[column].routine !== undefined;
  function cells(column: number, line: number): ReactElement {
    const [subject, quantity] = subjectsAcross
      ? [column, quantities[line]]
      : [line, quantities[column]];
    const [row, figures] = [subjectRows[subject], ours[subject]];
    const isKnown = figures && (canRank || quantity.as !== 'ratio');
    const isAwaited = subjects[subject].routine && !row;
    const value = isAwaited
      ? '…'
      : show(quantity, isKnown ? measured(quantity, figures, all) : undefined);
    return (
      <Fragment key={column}>
        {hasOurs(column) && <td>{row?.verified === false ? <FlawMark row={row} /> : value}</td>}
        <td className="soft">{show(quantity, quantity.published[subject])}</td>
      </Fragment>
    );
  }
  return (
    <>
      {note && <p className="finding">{note}</p>}
      {canRank && table.finding && (
        <p className="finding">
          {table.finding(
            all.map(({ cycles }) => cycles),
            all,
          )}
        </p>
      )}
      <table className="beside-paper">
        <thead>
          <tr>
            <td />
            {across.map((heading, column) => (
              <th key={heading.label} colSpan={hasOurs(column) ? 2 : 1}>
                <b>
                  <Label {...heading} />
                </b>
              </th>
            ))}
          </tr>
          <tr>
            <td />
            {across.map(({ label }, column) => (
              <Fragment key={label}>
                {hasOurs(column) && <th>{isTight ? 'Ours' : 'Measured'}</th>}
                <th>
                  {isTight ? 'Paper' : 'Published'}
                  {processor && `, ${processor}`}
                </th>
              </Fragment>
            ))}
          </tr>
        </thead>
        <tbody>
          {down.map((heading, line) => (
            <tr key={heading.label}>
              <th>
                <Label {...heading} />
              </th>
              {across.map((_, column) => cells(column, line))}
            </tr>
          ))}
        </tbody>
      </table>
      <p className="note">
        {table.note} Published in {table.source}.
      </p>
    </>
  );
}
