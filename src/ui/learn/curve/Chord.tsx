// The group law as geometry, on y² = x³ − 3x + 5 over the real numbers.
import type { ReactElement } from 'react';
import { Figure } from '../../components/Figure';
import { Pane } from '../../components/Pane';
import type { Size } from '../../components/size';
import { useCurve } from './store';

type Point = readonly [x: number, y: number];

/** Where the curve crosses the x axis, and how far to the right it is drawn. */
const [LEFTMOST, RIGHTMOST] = [-2.279018786166593, 3.6];
const HALF_HEIGHT = 6;
const OUTLINE = Array.from({ length: 201 }, (_, index) => index / 100 - 1);

function pointAt(along: number): Point {
  const x = LEFTMOST + (RIGHTMOST - LEFTMOST) * along ** 2;
  return [x, Math.sign(along) * Math.sqrt(Math.max(0, x ** 3 - 3 * x + 5))];
}

/** Undefined for a vertical line, which meets the curve again only at infinity. */
function thirdPoint([px, py]: Point, [qx, qy]: Point): Point | undefined {
  const slope = px === qx && py === qy ? (3 * px ** 2 - 3) / (2 * py) : (qy - py) / (qx - px);
  const x = slope ** 2 - px - qx;
  return Number.isFinite(slope) ? [x, py + slope * (x - px)] : undefined;
}

const show = (point: Point): string =>
  `(${point.map((each) => each.toFixed(2).replace('-', '−')).join(', ')})`;

export function Chord({ tangent }: { tangent?: boolean }): ReactElement {
  const along = useCurve((state) => state.along);
  const [p, q] = [pointAt(along[0]), pointAt(along[tangent ? 0 : 1])];
  const third = thirdPoint(p, q);
  const sum: Point | undefined = third && [third[0], -third[1]];
  const name = tangent ? '2P' : 'P + Q';
  const sentence = `P = ${show(p)}${tangent ? '' : `, Q = ${show(q)}`}, ${name} = ${sum ? show(sum) : 'the point at infinity'}`;

  function draw({ width, height }: Size): ReactElement {
    const unit = Math.min(width / 7.5, height / 4);
    const at = ([x, y]: Point): Point => [
      width / 2 + (x - 0.5) * unit,
      height / 2 - (y * height) / 2 / HALF_HEIGHT,
    ];
    const path = (...points: Point[]): string => `M${points.map(at).join('L')}`;
    const [dx, dy] = third
      ? [
          1,
          Math.abs(third[0] - p[0]) > 1e-9
            ? (third[1] - p[1]) / (third[0] - p[0])
            : (q[1] - p[1]) / (q[0] - p[0]) || 0,
        ]
      : [0, 1];
    const mark = (point: Point, label: string, kind: string): ReactElement => (
      <g className={kind} transform={`translate(${at(point).join(' ')})`}>
        <circle r={6} />
        <text x={kind === 'given' ? -8 : 12} y={kind === 'given' ? -16 : 12 * Math.sign(point[1])}>
          {label}
        </text>
      </g>
    );
    return (
      <>
        <path className="axis" d={path([-20, 0], [20, 0]) + path([0, -9], [0, 9])} />
        <path className="outline" d={path(...OUTLINE.map(pointAt))} />
        <path
          className="chord"
          d={path([p[0] - 20 * dx, p[1] - 20 * dy], [p[0] + 20 * dx, p[1] + 20 * dy])}
        />
        {third && sum && <path className="mirror" d={path(third, sum)} />}
        {third && mark(third, 'the line meets the curve', 'third')}
        {mark(p, 'P', 'given')}
        {!tangent && mark(q, 'Q', 'given')}
        {sum && mark(sum, name, 'sum')}
      </>
    );
  }
  return (
    <Pane
      title="A curve over the real numbers"
      className="fills"
      aside={<span className="wide-only">y² = x³ − 3x + 5</span>}
    >
      <Figure className="curve" label={sentence}>
        {draw}
      </Figure>
      <div className="toolbar">
        {(tangent ? ['P'] : ['P', 'Q']).map((label, index) => (
          <label key={label} className="text-field">
            Move {label}
            <input
              type="range"
              min={-0.9}
              max={0.9}
              step={0.01}
              value={along[index]}
              onChange={({ target }) =>
                useCurve.setState({
                  along:
                    index === 0
                      ? [target.valueAsNumber, along[1]]
                      : [along[0], target.valueAsNumber],
                })
              }
            />
          </label>
        ))}
        <output className="soft">{sentence}</output>
      </div>
    </Pane>
  );
}
