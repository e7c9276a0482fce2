import type { ReactElement, ReactNode } from 'react';
import { formatCount } from '../../formats/units';

export interface ComparedRow {
  readonly label: ReactNode;
  readonly measured: number;
  /** One figure for each column; null where the paper gives none. */
  readonly published: readonly (number | null)[];
}

interface Props {
  readonly heading: string;
  readonly columns: readonly string[];
  readonly rows: readonly ComparedRow[];
}

/** Our cycles beside a paper's, each under its own heading, with their sums. */
export function PublishedTable({ heading, columns, rows }: Props): ReactElement {
  const sum = (pick: (row: ComparedRow) => number | null): number =>
    rows.reduce((total, row) => total + (pick(row) ?? 0), 0);
  const line = ({ label, measured, published }: ComparedRow, key?: number): ReactElement => (
    <tr key={key}>
      <th>{label}</th>
      <td>{formatCount(measured)}</td>
      {published.map((cycles, column) => (
        <td key={column} className="soft">
          {cycles === null ? '–' : formatCount(cycles)}
        </td>
      ))}
    </tr>
  );
  return (
    <table>
      <thead>
        {columns.length > 0 && (
          <tr>
            <td colSpan={2} />
            <th colSpan={columns.length}>Published</th>
          </tr>
        )}
        <tr>
          <th className="left">{heading}</th>
          <th>Measured</th>
          {columns.map((column) => (
            <th key={column}>{column}</th>
          ))}
        </tr>
      </thead>
      <tbody>{rows.map(line)}</tbody>
      <tfoot>
        {line({
          label: 'Sum',
          measured: sum((row) => row.measured),
          published: columns.map((_, column) => sum((row) => row.published[column])),
        })}
      </tfoot>
    </table>
  );
}
