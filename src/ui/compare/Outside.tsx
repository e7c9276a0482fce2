import type { ReactElement } from 'react';
import type { OutsideFigure } from '../../catalog/literature/types';
import { operationIdOf, withoutTarget } from '../../catalog/types';
import { formatCount, formatMean } from '../../formats/units';
import { FlawMark } from './FlawMark';
import type { NamedRow } from './rows';

const KINDS = { published: 'published', peer: 'peer, on simavr' };

interface Props {
  readonly figures: readonly OutsideFigure[];
  readonly rows: readonly NamedRow[];
}

/** Figures for code that is not ours, under our fastest right routine for the same operation. */
export function Outside({ figures, rows }: Props): ReactElement {
  const sources = [...new Set(figures.map(({ source }) => source))];
  const operations = [...new Set(figures.map(({ operation }) => operation))];
  return (
    <>
      <table className="outside">
        <thead>
          <tr>
            <th className="left">Code</th>
            <th>Cycles</th>
            <th className="left">Kind</th>
            <th className="left">What it counts</th>
          </tr>
        </thead>
        {operations.map((operation) => {
          const ours = rows.filter(
            ({ id }) => id === withoutTarget(id) && operationIdOf(id) === operation,
          );
          const best = ours
            .filter(({ verified }) => verified)
            .sort((x, y) => x.cycles.mean - y.cycles.mean)
            .at(0);
          return (
            <tbody key={operation}>
              {best ? (
                <tr className="ours">
                  <th className="mono">{best.name}</th>
                  <td>{formatMean(best.cycles.mean)}</td>
                  <td className="left">measured</td>
                  <td className="left">
                    {formatMean(best.coreCycles)} of them are core cycles;{' '}
                    {formatCount(best.flashBytes)} bytes of flash
                  </td>
                </tr>
              ) : (
                <tr className="ours">
                  <th className="mono">{ours[0].name}</th>
                  <td className="left" colSpan={3}>
                    <FlawMark row={ours[0]} />
                  </td>
                </tr>
              )}
              {figures
                .filter((figure) => figure.operation === operation)
                .map(({ name, cycles, kind, counts, flash, source }) => (
                  <tr key={name + kind}>
                    <th title={source}>
                      {name} <span className="note">[{sources.indexOf(source) + 1}]</span>
                    </th>
                    <td>{formatCount(cycles)}</td>
                    <td className="left soft">{KINDS[kind]}</td>
                    <td className="left soft">
                      {counts}
                      {flash && `; ${flash}`}
                    </td>
                  </tr>
                ))}
            </tbody>
          );
        })}
      </table>
      <ol className="note">
        {sources.map((source, index) => (
          <li key={source}>
            [{index + 1}] {source}.
          </li>
        ))}
      </ol>
    </>
  );
}
