import type { ReactElement, ReactNode } from 'react';
import { CATEGORIES, type Category } from '../../catalog/types';
import { formatMean } from '../../formats/units';
import { Key } from '../components/category';
import type { NamedRow } from './rows';
import { useCompare } from './store';

/** Two routines side by side: by default the fastest, against the slowest. */
export function Pair({ rows }: { rows: readonly NamedRow[] }): ReactElement {
  const chosen = useCompare((state) => state.pair);
  const bySpeed = rows.toSorted((x, y) => y.cycles.mean - x.cycles.mean);
  const pair = [bySpeed[0], bySpeed[rows.length - 1]].map(
    (usual, side) => rows.find(({ id }) => id === chosen[side]) ?? usual,
  );
  const changeIn = (pick: (row: NamedRow) => number): number => pick(pair[1]) - pick(pair[0]);
  const spentOn = (mnemonic: string) => (row: NamedRow) => row.mnemonics[mnemonic] ?? 0;
  const mnemonics = Object.keys({ ...pair[0].mnemonics, ...pair[1].mnemonics }).sort(
    (x, y) => Math.abs(changeIn(spentOn(y))) - Math.abs(changeIn(spentOn(x))),
  );
  const changes = [
    (row: NamedRow) => row.cycles.mean,
    ...mnemonics.map(spentOn),
    ...CATEGORIES.map((category) => (row: NamedRow) => row.categories[category]),
  ].map(changeIn);
  const [least, most] = [Math.min(0, ...changes), Math.max(0, ...changes)];
  const percent = (cycles: number): string => `${(100 * cycles) / (most - least || 1)}%`;

  // Decimals help only where the whole run is short.
  const show = (cycles: number): string =>
    formatMean(bySpeed[0].cycles.mean < 1000 ? cycles : Math.round(cycles));

  function line(
    key: string,
    label: ReactNode,
    pick: (row: NamedRow) => number,
    tone?: Category,
  ): ReactElement {
    const change = changeIn(pick);
    return (
      <tr key={key} data-line={key}>
        <th>{label}</th>
        <td>{show(pick(pair[0]))}</td>
        <td>{show(pick(pair[1]))}</td>
        <td>{(change > 0 ? '+' : change < 0 ? '−' : '') + show(Math.abs(change))}</td>
        <td className="change" aria-hidden>
          <span
            data-tone={tone}
            style={{
              width: percent(Math.abs(change)),
              marginLeft: percent(Math.min(change, 0) - least),
            }}
          />
        </td>
      </tr>
    );
  }
  return (
    <table className="pair">
      <thead>
        <tr>
          <th className="left">Cycles</th>
          {pair.map(({ id }, side) => (
            <th key={side}>
              <select
                className="mono"
                aria-label={side === 0 ? 'First routine' : 'Second routine'}
                value={id}
                onChange={({ target }) =>
                  useCompare.setState({ pair: pair.map((row) => row.id).with(side, target.value) })
                }
              >
                {rows.map((row) => (
                  <option key={row.id} value={row.id}>
                    {row.name}
                  </option>
                ))}
              </select>
            </th>
          ))}
          <th>Change</th>
          <td className="change" aria-hidden />
        </tr>
      </thead>
      <tbody>
        {line('all', <b>all</b>, (row) => row.cycles.mean)}
        {CATEGORIES.map((category) =>
          line(category, <Key tone={category} />, (row) => row.categories[category], category),
        )}
      </tbody>
      <tbody>
        {mnemonics.map((mnemonic) => line(mnemonic, <code>{mnemonic}</code>, spentOn(mnemonic)))}
      </tbody>
    </table>
  );
}
