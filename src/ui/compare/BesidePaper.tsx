import { Fragment, type ReactElement } from 'react';
import { costOf } from '../../analysis/energy';
import type { PaperTable, Quantity } from '../../catalog/literature-types';
import { formatMean, formatQuantity } from '../../formats/units';
import type { Row } from '../../lab/compare/row';

function show({ as }: Quantity, value: number | null | undefined): string {
  if (value === null || value === undefined) return '–';
  return as ? formatQuantity(value, as === 'seconds' ? 's' : 'J') : formatMean(value);
}

function measured(quantity: Quantity, row: Row | undefined): number | undefined {
  const value = row && quantity.measure({ ...row, cycles: row.cycles.mean });
  return value !== undefined && quantity.as ? costOf(value)[quantity.as] : value;
}

/** A paper's table, filled in twice: from our run, and as printed. The longer side runs down. */
export function BesidePaper({
  table,
  rows,
}: {
  table: PaperTable;
  rows: readonly Row[];
}): ReactElement {
  const { subjects, quantities } = table;
  const subjectsAcross = quantities.length > subjects.length;
  const [across, down] = subjectsAcross ? [subjects, quantities] : [quantities, subjects];
  const hasOurs = (column: number): boolean =>
    !subjectsAcross || subjects[column].routine !== undefined;
  function cells(column: number, line: number): ReactElement {
    const [subject, quantity] = subjectsAcross
      ? [column, quantities[line]]
      : [line, quantities[column]];
    const row = rows.find(({ id }) => id === subjects[subject].routine);
    return (
      <Fragment key={column}>
        {hasOurs(column) && <td>{show(quantity, measured(quantity, row))}</td>}
        <td className="soft">{show(quantity, quantity.published[subject])}</td>
      </Fragment>
    );
  }
  return (
    <>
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
                <th>Published</th>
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
