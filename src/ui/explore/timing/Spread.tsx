import type { ReactElement } from 'react';
import { formatCount } from '../../../formats/units';
import type { TimingReport } from '../../../lab/timing';
import { Figure } from '../../components/Figure';
import { Pane } from '../../components/Pane';
import './Timing.css';
import type { Size } from '../../components/size';

type Samples = TimingReport['samples'];

const MARGIN = 36;
const AXIS_HEIGHT = 22;
const TOP = 12;
const BIN_WIDTH = 14;
const SHORTEST_BAR = 3;

function rangeOf(samples: Samples): [number, number] {
  const cycles = samples.map((sample) => sample.cycles);
  return [Math.min(...cycles), Math.max(...cycles)];
}

/** A histogram, with the edge cases on top of the random runs, and a mark at the page's own run. */
function Histogram({ samples, size }: { samples: Samples; size: Size }): ReactElement {
  const [least, most] = rangeOf(samples);
  const x = (cycles: number): number =>
    least === most
      ? size.width / 2
      : MARGIN + ((cycles - least) / (most - least)) * (size.width - 2 * MARGIN);
  const floor = size.height - AXIS_HEIGHT;
  const [own, ...others] = samples;
  const binOf = (cycles: number): number => Math.round(x(cycles) / BIN_WIDTH);
  const bins = [...new Set(others.map(({ cycles }) => binOf(cycles)))].map((bin) => {
    const members = others.filter(({ cycles }) => binOf(cycles) === bin);
    return { bin, all: members.length, random: members.filter(({ directed }) => !directed).length };
  });
  const unit = (floor - TOP) / Math.max(1, ...bins.map(({ all }) => all));
  const bar = (kind: string, bin: number, runs: number): ReactElement | false => {
    const height = Math.max(SHORTEST_BAR, runs * unit);
    return (
      runs > 0 && (
        <rect
          className={kind}
          x={(bin - 0.5) * BIN_WIDTH + 1}
          y={floor - height}
          width={BIN_WIDTH - 2}
          height={height}
        />
      )
    );
  };
  const ticks =
    least === most
      ? [least]
      : [0, 0.25, 0.5, 0.75, 1].map((part) => Math.round(least + part * (most - least)));
  return (
    <>
      <line className="axis" x2={size.width} y1={floor} y2={floor} />
      {[...new Set(ticks)]
        .filter((_, index) => size.width > 500 || index % 2 === 0)
        .map((cycles) => (
          <g key={cycles} transform={`translate(${x(cycles)} ${floor})`}>
            <line className="axis" y2={4} />
            <text y={13}>{formatCount(cycles)}</text>
          </g>
        ))}
      {bins.map(({ bin, all, random }) => (
        <g key={bin}>
          {bar('directed', bin, all > random ? all : 0)}
          {bar('random', bin, random)}
        </g>
      ))}
      <path className="own" d={`M${binOf(own.cycles) * BIN_WIDTH} ${TOP - 2}l-6 -9h12z`} />
    </>
  );
}

function Row({
  kind,
  label,
  samples,
}: {
  kind: string;
  label: string;
  samples: Samples;
}): ReactElement | null {
  if (samples.length === 0) return null;
  const [least, most] = rangeOf(samples);
  const mean = Math.round(samples.reduce((sum, { cycles }) => sum + cycles, 0) / samples.length);
  return (
    <tr>
      <th>
        <span className={`key ${kind}`}>{label}</span>
      </th>
      {[samples.length, least, mean, most].map((figure, column) => (
        <td key={column}>{formatCount(figure)}</td>
      ))}
    </tr>
  );
}

interface Props {
  readonly timing?: TimingReport;
  /** Stands in its place until it is there. */
  readonly status: string;
  readonly steps: 'instructions' | 'commands';
}

export function SpreadPane({ timing, status, steps }: Props): ReactElement {
  if (!timing) {
    return (
      <Pane title="Spread of cycles" className="fills">
        <p className="empty">{status}</p>
      </Pane>
    );
  }
  const { samples, secrets, paths } = timing;
  const [own, ...others] = samples;
  const [least, most] = rangeOf(samples);
  const names = secrets.join(' and ');
  const consequence =
    least === most ? 'equal in cycles, but steered by' : 'so the timing depends on';
  return (
    <Pane title="Spread of cycles" className="fills spread" aside={`varying ${names}`}>
      <h3 className="routine-title">
        {paths === 1
          ? `All ${samples.length} runs executed the same ${steps}`
          : `${samples.length} runs took ${paths} different paths, ${consequence} ${names}`}
      </h3>
      <Figure
        label={`Cycles from ${formatCount(least)} to ${formatCount(most)}. The table has the figures.`}
      >
        {(size) => <Histogram samples={samples} size={size} />}
      </Figure>
      <table>
        <thead>
          <tr>
            <th className="left">Inputs</th>
            <th>Runs</th>
            <th>Least</th>
            <th>Mean</th>
            <th>Most</th>
          </tr>
        </thead>
        <tbody>
          <Row kind="own" label="this run" samples={[own]} />
          <Row kind="random" label="random" samples={others.filter(({ directed }) => !directed)} />
          <Row
            kind="directed"
            label="edge cases"
            samples={others.filter(({ directed }) => directed)}
          />
        </tbody>
      </table>
    </Pane>
  );
}
