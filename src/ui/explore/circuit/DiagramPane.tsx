import { useState, type ReactElement } from 'react';
import type { Block, Diagram, Wire } from '../../../catalog/pictures/diagram';
import type { CircuitSight } from '../../../lab/circuit/cursor';
import { Figure } from '../../components/Figure';
import { Pane } from '../../components/Pane';
import type { Size } from '../../components/size';
import { Switch } from '../../components/Switch';
import './circuit.css';
import { clip, elide, MONO_WIDTH, SANS_WIDTH } from './text';

const PADDING = 5;
const LINE = 17;
/** A lower box has room for one line only. */
const TWO_LINES = 29;
const ARROW = { length: 6, half: 3.5 };

/** The cells that hold one of these characters, as a path with one unit for each cell. */
function cellsOf(grid: readonly string[], characters: string): string {
  const runs = new RegExp(`[${characters}]+`, 'g');
  return grid
    .flatMap((row, y) =>
      [...row.matchAll(runs)].map(
        ({ 0: { length }, index }) => `M${index} ${y}h${length}v1h${-length}z`,
      ),
    )
    .join('');
}

function Grid({
  grid,
  box: [x, y, width, height],
}: {
  grid: readonly string[];
  box: number[];
}): ReactElement {
  return (
    <g transform={`translate(${x} ${y}) scale(${width / grid[0].length} ${height / grid.length})`}>
      <path className="zeros" d={cellsOf(grid, '01')} />
      <path className="ones" d={cellsOf(grid, '1')} />
      <g data-tone="accumulate">
        <path className="zeros" d={cellsOf(grid, 'oi')} />
        <path className="ones" d={cellsOf(grid, 'i')} />
      </g>
    </g>
  );
}

function BlockShape({ block, size }: { block: Block; size: Size }): ReactElement {
  const { kind, label, value = '', grid, tone, active } = block;
  const [x, y, width, height] = block.box.map(
    (share, at) => (share * (at % 2 ? size.height : size.width)) / 100,
  );
  const room = width - 2 * PADDING;
  const isStacked = !grid && value !== '' && height >= TWO_LINES;
  const shownLabel = clip(
    label,
    isStacked || !value ? room : Math.max(room / 2, room - MONO_WIDTH * (value.length + 1)),
  );
  const valueRoom = isStacked ? room : room - SANS_WIDTH * (shownLabel.length + 2);
  const top = grid || isStacked || kind === 'frame' ? y + LINE / 2 + 1.5 : y + height / 2;
  return (
    <g className={`block ${kind} ${active ? 'active' : ''}`} data-tone={tone}>
      <title>{`${label} ${value}`}</title>
      <rect x={x} y={y} width={width} height={height} rx={kind === 'register' ? 2 : 7} />
      <text className="label" x={x + PADDING} y={top}>
        {shownLabel}
      </text>
      <text
        className="value mono"
        x={x + width - PADDING}
        y={isStacked ? y + height - LINE / 2 : top}
      >
        {elide(value, valueRoom)}
      </text>
      {grid && (
        <Grid
          grid={grid}
          box={[x + PADDING, y + LINE + 1, room, Math.max(3, height - LINE - PADDING)]}
        />
      )}
    </g>
  );
}

function WireShape({ wire, size }: { wire: Wire; size: Size }): ReactElement {
  const points = wire.points.map(([x, y]) => [(x * size.width) / 100, (y * size.height) / 100]);
  const [[fromX, fromY], [x, y]] = points.slice(-2);
  const angle = (Math.atan2(y - fromY, x - fromX) * 180) / Math.PI;
  const { length, half } = ARROW;
  return (
    <g className={`wire ${wire.tone ? 'active' : ''}`} data-tone={wire.tone}>
      <polyline points={points.join(' ')} />
      {!wire.joins && (
        <path
          d={`M1 0L${-length} ${half}V${-half}z`}
          transform={`translate(${x} ${y}) rotate(${angle})`}
        />
      )}
      {wire.label && (
        <text className="caption" x={points[0][0]} y={points[0][1] - 6}>
          {wire.label}
        </text>
      )}
    </g>
  );
}

function Picture({
  diagram: { blocks, wires },
  size,
}: {
  diagram: Diagram;
  size: Size;
}): ReactElement {
  // Room for the outlines at the edge.
  const inner = { width: size.width - 2, height: size.height - 2 };
  const shapes = (isFrame: boolean): ReactElement[] =>
    blocks.flatMap((block, at) =>
      (block.kind === 'frame') === isFrame ? (
        <BlockShape key={at} block={block} size={inner} />
      ) : (
        []
      ),
    );
  const lines = (isActive: boolean): ReactElement[] =>
    wires.flatMap((wire, at) =>
      Boolean(wire.tone) === isActive ? <WireShape key={at} wire={wire} size={inner} /> : [],
    );
  return (
    <g transform="translate(1 1)">
      {shapes(true)}
      {lines(false)}
      {shapes(false)}
      {lines(true)}
    </g>
  );
}

function Values({ diagram: { blocks } }: { diagram: Diagram }): ReactElement {
  return (
    <table className="block-values">
      <thead>
        <tr>
          <th className="left">Block</th>
          <th className="left">In use</th>
          <th className="left">Value</th>
        </tr>
      </thead>
      <tbody>
        {blocks.map(({ label, active, value }, index) => (
          <tr key={index}>
            <th>{label}</th>
            <td>{active && 'yes'}</td>
            <td className="mono">{value}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function DiagramPane({ shown: { moment } }: { shown: CircuitSight }): ReactElement {
  const [form, setForm] = useState<'picture' | 'table'>('picture');
  const { diagram } = moment;
  const aside = (
    <>
      <span className="clipped wide-only">{diagram.caption}</span>
      <Switch
        label="Form"
        choices={{ picture: 'Picture', table: 'Table' }}
        chosen={form}
        onChoose={setForm}
      />
    </>
  );
  return (
    <Pane title="Circuit" className="fills" aside={aside}>
      {form === 'table' ? (
        <Values diagram={diagram} />
      ) : (
        <Figure
          className="diagram"
          label="The circuit's blocks, and the paths in use. The table has the same values."
        >
          {(size) => <Picture diagram={diagram} size={size} />}
        </Figure>
      )}
    </Pane>
  );
}
