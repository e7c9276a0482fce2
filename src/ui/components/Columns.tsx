import { Fragment, useState, type ReactElement, type ReactNode } from 'react';
import { useIsNarrow } from './size';
import { Switch } from './Switch';

interface Props {
  /** A CSS grid-template-columns. */
  readonly widths: string;
  /** Each column's panes, by their short names. */
  readonly columns: readonly Readonly<Record<string, ReactNode>>[];
  /** The pane that a phone shows first. */
  readonly first: string;
}

/** Panes side by side, or on a phone one at a time under tabs. */
export function Columns({ widths, columns, first }: Props): ReactElement {
  const [chosen, choose] = useState(first);
  if (useIsNarrow()) {
    const panes = new Map(
      columns.flatMap((column) => Object.entries(column)).filter(([, pane]) => Boolean(pane)),
    );
    const names = [...panes.keys()];
    const shown = panes.has(chosen) ? chosen : names[0];
    const choices = Object.fromEntries(names.map((name) => [name, name]));
    return (
      <div className="stack tabbed">
        <Switch label="Pane" choices={choices} chosen={shown} onChoose={choose} />
        {panes.get(shown)}
      </div>
    );
  }
  return (
    <div className="columns" style={{ gridTemplateColumns: widths }}>
      {columns.map((column, index) => (
        <div key={index} className="stack">
          {Object.entries(column).map(([name, pane]) => (
            <Fragment key={name}>{pane}</Fragment>
          ))}
        </div>
      ))}
    </div>
  );
}
