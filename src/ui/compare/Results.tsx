import { memo, useMemo, useState, type ReactElement } from 'react';
import { findRoutine } from '../../catalog';
import { writeLink } from '../../formats/link';
import { plural } from '../../formats/units';
import { packWork } from '../../formats/work';
import { columnsFor, type Column } from '../../lab/compare/columns';
import { flawOf } from '../../lab/compare/flaws';
import type { CompareRequest } from '../../lab/compare/request';
import type { Row } from '../../lab/compare/row';
import { sampleLink } from '../../lab/compare/samples';
import { CallingMark } from '../components/CallingMark';
import { ConversionMark } from '../components/ConversionMark';
import { HardwareMark } from '../components/HardwareMark';
import { Pane } from '../components/Pane';
import { ProvedMark } from '../components/ProvedMark';
import { useIsNarrow } from '../components/size';
import { FlawMark } from './FlawMark';
import { shortName, type NamedRow } from './rows';
import { useCompare } from './store';

const MEAN = 'cycles_mean';
/** These give way on the screen to a circuit's columns. The exports keep them. */
const CROWDED_OUT = ['core_cycles', 'per_battery'];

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

/** Opens the run that shows what is wrong with it, or else sample 0. */
function exploreLink(row: Row, { seed, own }: CompareRequest): { href: string; opens: string } {
  const { id, checkerProblem } = row;
  const work = own?.[id];
  const failed = flawOf(row)?.sample;
  if (failed === undefined && work && checkerProblem?.example) {
    const { inputs, call, cycle: at } = checkerProblem.example;
    const code = packWork({ ...work, call });
    const href = writeLink({ routine: id, code, inputs, at, view: 'inside' });
    return { href, opens: "the checker's failing case" };
  }
  const sample = failed ?? 0;
  const href = sampleLink(findRoutine(id), seed, sample, work && packWork(work));
  return { href, opens: `sample ${sample}` };
}

interface LineProps {
  readonly row: NamedRow;
  readonly request: CompareRequest;
  readonly columns: readonly Column[];
  readonly short: boolean;
}

/** Memoised, as the table is drawn again for each row that arrives. */
const Line = memo(function Line({ row, request, columns, short }: LineProps): ReactElement {
  const { href, opens } = exploreLink(row, request);
  return (
    <tr data-routine={row.id} className={row.verified ? '' : 'bad'}>
      <th className="mono">
        <a href={href} title={`${findRoutine(row.id).title}. Opens ${opens} in Explore.`}>
          {short ? row.name.split(' ')[0] : row.id}
        </a>
        {row.hardware && <HardwareMark name={row.hardware} />}
        {row.hostConverts && <ConversionMark converted={row.hostConverts} />}
        {row.calling && <CallingMark flags={row.calling} />}
        {row.proved && <ProvedMark />}
        <FlawMark row={row} />
      </th>
      {columns.map((column) => (
        <td key={column.key} data-column={column.key}>
          {column.show(row, request)}
        </td>
      ))}
    </tr>
  );
});

interface Props {
  /** Every routine that gets a line in the table, whether or not it has been measured yet. */
  readonly routines: readonly string[];
  /** What the rows answer, if anything has been run. */
  readonly request?: CompareRequest;
  readonly rows: readonly NamedRow[];
  /** The keys of the columns to show, if not all. */
  readonly only?: readonly string[];
}

export function Results({ routines, request, rows, only }: Props): ReactElement {
  // A phone has room for the mean and one more column.
  const [wanted, setExtra] = useState('flash_bytes');
  const [name, ...figures] = useMemo(() => columnsFor(routines), [routines]);
  const extra = figures.some(({ key }) => key === wanted) ? wanted : 'area';
  const narrow = useIsNarrow();
  const hasCircuits = figures.some(({ key }) => key === 'area');
  const columns = useMemo(() => {
    const leftOut = ['hash', 'extra_hardware', ...(hasCircuits ? CROWDED_OUT : [])];
    return columnsFor(routines)
      .slice(1)
      .filter(({ key }) =>
        only ? only.includes(key) : narrow ? key === MEAN || key === extra : !leftOut.includes(key),
      );
  }, [routines, only, narrow, extra, hasCircuits]);
  const short = narrow || only !== undefined;
  const byId = new Map(rows.map((row) => [row.id, row]));
  // Sort only the measured rows, among the positions that they hold. Lines that are still waiting
  // for figures do not move.
  const measured = byId.keys();
  const order = routines.map((id) => (byId.has(id) ? (measured.next().value ?? id) : id));
  const samples = request && plural(request.samples, 'sample');
  const extent = hasCircuits ? 'start to finish' : 'the first instruction through return';
  const aside = only ? (
    samples
  ) : narrow ? (
    <select
      aria-label="Second column"
      value={extra}
      onChange={({ target }) => setExtra(target.value)}
    >
      {figures
        .filter(({ key }) => key !== MEAN)
        .map(({ key, heading }) => (
          <option key={key} value={key}>
            {heading}
          </option>
        ))}
    </select>
  ) : (
    <span className="clipped">
      {samples && `${samples} each, from ${extent}. `}A heading sorts; a routine opens in Explore.
    </span>
  );
  return (
    <Pane title="Measured" className="results" aside={aside}>
      <table>
        <thead>
          <tr>
            {[name, ...columns].map((column) => (
              <Heading key={column.key} column={column} />
            ))}
          </tr>
        </thead>
        <tbody>
          {order.map((id) => {
            const row = byId.get(id);
            return row && request ? (
              <Line key={id} row={row} request={request} columns={columns} short={short} />
            ) : (
              <tr key={id} className="unmeasured">
                <th className="mono">{short ? shortName(id, routines) : id}</th>
                {columns.map(({ key }) => (
                  <td key={key}>–</td>
                ))}
              </tr>
            );
          })}
        </tbody>
      </table>
    </Pane>
  );
}
