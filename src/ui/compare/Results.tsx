import { useMemo, useState, type ReactElement } from 'react';
import { findRoutine } from '../../catalog';
import { plural } from '../../formats/units';
import { packWork } from '../../formats/work';
import type { Comparison } from '../../lab/compare';
import { COLUMNS, type Column } from '../../lab/compare/columns';
import { platformOf, type CompareRequest } from '../../lab/compare/request';
import { sampleLink } from '../../lab/compare/samples';
import { HardwareMark } from '../components/HardwareMark';
import { Pane } from '../components/Pane';
import { useIsNarrow } from '../components/size';
import type { NamedRow } from './rows';
import { useCompare } from './store';

const [ROUTINE, ...FIGURES] = COLUMNS;
const MEAN = 'cycles_mean';

function Heading({ column: { key, heading, meaning, numeric } }: { column: Column }): ReactElement {
  const sort = useCompare((state) => state.sort);
  const sorted = sort?.key === key;
  const descending = sorted && sort.descending;
  return (
    <th
      className={numeric ? '' : 'left'}
      aria-sort={sorted ? (descending ? 'descending' : 'ascending') : undefined}
    >
      <button
        className="plain"
        title={meaning}
        onClick={() => useCompare.setState({ sort: { key, descending: sorted && !descending } })}
      >
        {heading}
      </button>
    </th>
  );
}

interface LinkProps {
  readonly row: NamedRow;
  readonly request: CompareRequest;
  readonly short: boolean;
}

function ExploreLink({ row, request: { seed, own }, short }: LinkProps): ReactElement {
  const { id, firstFailure } = row;
  const sample = firstFailure?.sample ?? 0;
  const work = own?.[id];
  const link = useMemo(
    () => sampleLink(findRoutine(id), seed, sample, work && packWork(work)),
    [id, seed, sample, work],
  );
  return (
    <a href={link} title={`${findRoutine(id).title}. Opens sample ${sample} in Explore.`}>
      {short ? row.name.split(' ')[0] : id}
    </a>
  );
}

interface Props {
  readonly comparison: Comparison;
  readonly rows: readonly NamedRow[];
  /** The keys of the columns to show, if not all. */
  readonly only?: readonly string[];
}

export function Results({ comparison: { request }, rows, only }: Props): ReactElement {
  // A phone has room for the mean and one more column.
  const [extra, setExtra] = useState('flash_bytes');
  const narrow = useIsNarrow();
  const columns = FIGURES.filter(({ key }) =>
    only
      ? only.includes(key)
      : narrow
        ? key === MEAN || key === extra
        : key !== 'hash' && key !== 'extra_hardware',
  );
  const aside = only ? (
    plural(request.samples, 'sample')
  ) : narrow ? (
    <select
      aria-label="Second column"
      value={extra}
      onChange={({ target }) => setExtra(target.value)}
    >
      {FIGURES.filter(({ key }) => key !== MEAN).map(({ key, heading }) => (
        <option key={key} value={key}>
          {heading}
        </option>
      ))}
    </select>
  ) : (
    <span className="clipped">
      {plural(request.samples, 'sample')} each, from the first instruction through ret. A heading
      sorts; a routine opens in Explore.
    </span>
  );
  return (
    <Pane title="Measured" className="results" aside={aside}>
      <table>
        <thead>
          <tr>
            {[ROUTINE, ...columns].map((column) => (
              <Heading key={column.key} column={column} />
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.id} data-routine={row.id} className={row.verified ? '' : 'bad'}>
              <th className="mono">
                <ExploreLink row={row} request={request} short={narrow || only !== undefined} />
                {row.hardware && <HardwareMark name={row.hardware} />}
              </th>
              {columns.map((column) => (
                <td key={column.key} data-column={column.key}>
                  {column.show(row, platformOf(request))}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Pane>
  );
}
