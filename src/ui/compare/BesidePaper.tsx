import { Fragment, type ReactElement } from 'react';
import { costOf } from '../../analysis/energy';
import type { Figures } from '../../catalog/figures';
import type { PaperTable, Quantity } from '../../catalog/literature-types';
import { formatMean, formatQuantity } from '../../formats/units';
import type { Row } from '../../lab/compare/row';

function show({ as }: Quantity, value: number | null | undefined): string {
  if (value === null || value === undefined) return '–';
  if (as === 'ratio') return `${value.toFixed(2)}×`;
  return as ? formatQuantity(value, as === 'seconds' ? 's' : 'J') : formatMean(value);
}

function measured(quantity: Quantity, figures: Figures, all: readonly Figures[]): number {
  const value = quantity.measure(figures, all);
  return quantity.as && quantity.as !== 'ratio' ? costOf(value)[quantity.as] : value;
}

/** A paper's table, filled in twice: from our run, and as printed. The longer side runs down. */
export function BesidePaper({
  table,
  rows,
}: {
  table: PaperTable;
  rows: readonly Row[];
}): ReactElement {
  const { subjects, quantities, processor } = table;
  const ours = subjects.map(({ routine }) => {
    const row = rows.find(({ id }) => id === routine);
    return row && { ...row, cycles: row.cycles.mean };
  });
  const all = ours.flatMap((figures) => figures ?? []);
  const subjectsAcross = quantities.length > subjects.length;
  const [across, down] = subjectsAcross ? [subjects, quantities] : [quantities, subjects];
  const hasOurs = (column: number): boolean =>
    !subjectsAcross || subjects[column].routine !== undefined;
  function cells(column: number, line: number): ReactElement {
    const [subject, quantity] = subjectsAcross
      ? [column, quantities[line]]
      : [line, quantities[column]];
    const figures = ours[subject];
    return (
      <Fragment key={column}>
        {hasOurs(column) && <td>{show(quantity, figures && measured(quantity, figures, all))}</td>}
        <td className="soft">{show(quantity, quantity.published[subject])}</td>
      </Fragment>
    );
  }
  return (
    <>
      {table.finding && <p className="finding">{table.finding(all.map(({ cycles }) => cycles))}</p>}
      <table className="beside-paper">
        <thead>
          <tr>
            <td />
            {across.map(({ label }, column) => (
              <th key={label} colSpan={hasOurs(column) ? 2 : 1}>
                <b>{label}</b>
              </th>
            ))}
          </tr>
          <tr>
            <td />
            {across.map(({ label }, column) => (
              <Fragment key={label}>
                {hasOurs(column) && <th>Measured</th>}
                <th>Published{processor && `, ${processor}`}</th>
              </Fragment>
            ))}
          </tr>
        </thead>
        <tbody>
          {down.map(({ label }, line) => (
            <tr key={label}>
              <th>{label}</th>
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
