// Three scales, each a close-up of the one above: the scalar's digits, commands, and clocks.
import { memo, type ReactElement, type ReactNode } from 'react';
import type { CircuitSight } from '../../../lab/circuit/cursor';
import type { Chapter, Stretch } from '../../../lab/circuit/timeline';
import { Figure } from '../../components/Figure';
import { seek } from '../cursor';

type Extent = Pick<Stretch, 'start' | 'end'>;
/** From clocks to pixels. */
type Scale = (cycle: number) => number;

const CHARACTER_WIDTH = 5.4;
const PHASE_HEIGHT = 11;

interface TrackProps {
  readonly name: string;
  readonly label: string;
  readonly extent: Extent;
  readonly cycle: number;
  readonly className?: string;
  readonly children: (width: number, height: number) => ReactNode;
}

function Track({
  name,
  label,
  extent: { start, end },
  cycle,
  className = '',
  children,
}: TrackProps): ReactElement {
  return (
    <>
      <span className="note clipped">{name}</span>
      <div className={`activity ${className}`}>
        <Figure label={`Timeline of ${name}`}>
          {({ width, height }) => children(width, height)}
        </Figure>
        <div
          className="needle"
          style={{ left: `${(100 * Math.max(0, cycle - start - 0.5)) / (end - start)}%` }}
        />
        <input
          type="range"
          className="scrubber"
          aria-label={label}
          min={start === 0 ? 0 : start + 1}
          max={end}
          value={cycle}
          onChange={(event) => seek(event.target.valueAsNumber)}
        />
      </div>
    </>
  );
}

const scaleOf =
  ({ start, end }: Extent, width: number): Scale =>
  (cycle) =>
    (width * (cycle - start)) / (end - start);

function Tiles({
  stretches,
  x,
  y = 0,
  height,
}: {
  stretches: readonly Stretch[];
  x: Scale;
  y?: number;
  height: number;
}): ReactElement[] {
  return stretches.map(({ start, end, label, category }) => {
    const width = x(end) - x(start);
    return (
      <g key={start} className={`tile ${/^0+$/.test(label) ? 'faint' : ''}`} data-tone={category}>
        <rect x={x(start)} y={y} width={Math.max(0.6, width - 0.8)} height={height} rx={1.5} />
        {label.length * CHARACTER_WIDTH < width && (
          <text x={x(start) + width / 2} y={y + height / 2}>
            {label}
          </text>
        )}
      </g>
    );
  });
}

/** A bar upwards for a digit of 1, one downwards for −1, and a dash for 0. */
const Digits = memo(function Digits({
  chapters,
  width,
  height,
}: {
  chapters: readonly Chapter[];
  width: number;
  height: number;
}) {
  const x = scaleOf({ start: 0, end: chapters[chapters.length - 1].end }, width);
  const base = chapters.some(({ digit = 0 }) => digit < 0) ? height / 2 : height - 2;
  const bars = chapters.flatMap(({ start, end, digit }) => {
    if (digit === undefined) return [];
    const length = Math.max(0.5, x(end) - x(start) - 0.8);
    return `M${x(start)} ${base + (digit < 0 ? -0.75 : 0.75)}h${length}v${digit ? -digit * (base - 1) : -1.5}h${-length}z`;
  });
  return <path className="digits" d={bars.join('')} />;
});

export function CircuitTimeline({
  shown: { overview, moment },
}: {
  shown: CircuitSight;
}): ReactElement {
  const { chapters, cycles } = overview;
  const { cycle, chapter, commands, phases, command, stages } = moment;
  return (
    <div className="timeline circuit-timeline">
      {chapters.length > 1 && (
        <Track name="digits of k" label="Cycle" extent={{ start: 0, end: cycles }} cycle={cycle}>
          {(width, height) => <Digits chapters={chapters} width={width} height={height} />}
        </Track>
      )}
      <Track
        name={chapter.title}
        label={`Cycle in ${chapter.title}`}
        extent={chapter}
        cycle={cycle}
        className="with-phases"
      >
        {(width, height) => (
          <>
            <g className="phases">
              <Tiles stretches={phases} x={scaleOf(chapter, width)} height={PHASE_HEIGHT} />
            </g>
            <Tiles
              stretches={commands}
              x={scaleOf(chapter, width)}
              y={PHASE_HEIGHT + 1}
              height={height - PHASE_HEIGHT - 1}
            />
          </>
        )}
      </Track>
      <Track
        name={`clock ${Math.max(0, cycle - command.start)} of ${command.end - command.start}`}
        label="Cycle in this command"
        extent={command}
        cycle={cycle}
      >
        {(width, height) => (
          <Tiles stretches={stages} x={scaleOf(command, width)} height={height} />
        )}
      </Track>
    </div>
  );
}
