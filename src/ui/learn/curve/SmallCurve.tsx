// Every point of a curve modulo a small prime, to be added by hand.
import type { ReactElement } from 'react';
import type { Point } from '../../../math/curve';
import { toyCurve as curve } from '../../../math/toy-curve';
import { Figure } from '../../components/Figure';
import { Pane } from '../../components/Pane';
import type { Size } from '../../components/size';
import { multiplesAfter, useCurve, type Operation } from './store';

const [P, N] = [Number(curve.p), Number(curve.n)];
const MARGIN = 22;
const MOST_OPERATIONS = 12;

/** By multiple of G. The first is the point at infinity. */
const POINTS: Point[] = [null];
while (POINTS.length < N) POINTS.push(curve.add(POINTS[POINTS.length - 1], curve.generator));

const show = (point: Point): string => (point ? `(${point.x}, ${point.y})` : 'infinity');

/** The grid positions on the line through two points, which wraps round at the edges. */
function lineThrough(one: Point, other: Point): { x: bigint; y: bigint }[] {
  const third = curve.negate(curve.add(one, other));
  const second = [other, third].find((each) => each && each.x !== one?.x);
  if (!one) return [];
  return Array.from({ length: P }, (_, index) => {
    const step = BigInt(index);
    if (!second) return { x: one.x, y: step };
    const { field } = curve;
    return {
      x: field.create(one.x + step * (second.x - one.x)),
      y: field.create(one.y + step * (second.y - one.y)),
    };
  });
}

interface Mark {
  readonly multiple: number;
  readonly label: string;
  readonly kind: 'given' | 'third' | 'sum';
}

interface Props {
  readonly marks: readonly Mark[];
  readonly line?: readonly NonNullable<Point>[];
  readonly onChoose?: (multiple: number) => void;
}

function Points({ marks, line = [], onChoose }: Props): ReactElement {
  function draw({ width, height }: Size): ReactElement {
    const [across, down] = [Math.min(width, 1.8 * height) - 3 * MARGIN, height - 1.6 * MARGIN];
    const left = (width - across) / 2;
    const x = (value: bigint | number): number => left + (Number(value) * across) / (P - 1);
    const y = (value: bigint | number): number =>
      height - MARGIN - (Number(value) * down) / (P - 1);
    const ticks = Array.from({ length: P }, (_, index) => index).filter((index) => index % 5 === 0);
    return (
      <>
        {ticks.map((tick) => (
          <g key={tick}>
            <path
              className="grid"
              d={`M${x(tick)} ${y(0)}V${y(P - 1)}M${x(0)} ${y(tick)}H${x(P - 1)}`}
            />
            <text className="caption" x={x(tick)} y={y(0) + 14}>
              {tick}
            </text>
            <text className="caption" x={left - 18} y={y(tick)}>
              {tick}
            </text>
          </g>
        ))}
        {line.map((each, index) => (
          <rect
            key={index}
            className="on-line"
            x={x(each.x) - 2.5}
            y={y(each.y) - 2.5}
            width={5}
            height={5}
          />
        ))}
        {POINTS.map(
          (point, multiple) =>
            point && (
              <circle
                key={multiple}
                className={onChoose ? 'point choosable' : 'point'}
                cx={x(point.x)}
                cy={y(point.y)}
                r={4.5}
                onClick={() => onChoose?.(multiple)}
              >
                <title>{show(point)}</title>
              </circle>
            ),
        )}
        {marks.map(({ multiple, label, kind }, index) => {
          const point = POINTS[multiple % N];
          return (
            point && (
              <g key={index} className={kind} transform={`translate(${x(point.x)} ${y(point.y)})`}>
                <circle r={6.5} />
                <text
                  x={point.x > 24 ? -10 : 10}
                  style={{ textAnchor: point.x > 24 ? 'end' : 'start' }}
                >
                  {label}
                </text>
              </g>
            )
          );
        })}
      </>
    );
  }
  return (
    <Figure className="curve" label={`The curve's points: ${POINTS.map(show).join(' ')}`}>
      {draw}
    </Figure>
  );
}

const EQUATION = <span className="wide-only">y² = x³ − 3x + 7 (mod {P})</span>;

export function Adding(): ReactElement {
  const chosen = useCurve((state) => state.chosen);
  const [p, q] = chosen;
  const sum = (p + q) % N;
  const marks: Mark[] = [
    { multiple: N - sum, label: '', kind: 'third' },
    { multiple: p, label: p === q ? '' : 'P', kind: 'given' },
    { multiple: q, label: p === q ? 'P = Q' : 'Q', kind: 'given' },
    { multiple: sum, label: 'P + Q', kind: 'sum' },
  ];
  const byPlace = [...POINTS.keys()]
    .slice(1)
    .sort((one, other) =>
      show(POINTS[one]).localeCompare(show(POINTS[other]), 'en', { numeric: true }),
    );
  return (
    <Pane title="A curve modulo a prime" className="fills" aside={EQUATION}>
      <Points
        marks={marks}
        line={lineThrough(POINTS[p], POINTS[q])}
        onChoose={(multiple) => useCurve.setState({ chosen: [q, multiple] })}
      />
      <div className="toolbar">
        {['P', 'Q'].map((label, index) => (
          <label key={label} className="text-field">
            {label} =
            <select
              value={chosen[index]}
              onChange={({ target }) =>
                useCurve.setState({ chosen: chosen.with(index, Number(target.value)) })
              }
            >
              {byPlace.map((multiple) => (
                <option key={multiple} value={multiple}>
                  {show(POINTS[multiple])}
                </option>
              ))}
            </select>
          </label>
        ))}
        <output>
          P + Q = <b>{show(POINTS[sum])}</b>
        </output>
        <span className="soft">The small squares are the line through P and Q.</span>
      </div>
    </Pane>
  );
}

export function Multiplying(): ReactElement {
  const operations = useCurve((state) => state.operations);
  const multiples = multiplesAfter(operations);
  const names = multiples.map((multiple) => `${multiple === 1 ? '' : multiple}G`);
  const marks = multiples.map((multiple, index): Mark => ({
    multiple,
    label: names[index],
    kind: index === operations.length ? 'sum' : 'given',
  }));
  const button = (operation: Operation, caption: string): ReactElement => (
    <button
      disabled={operations.length === MOST_OPERATIONS}
      onClick={() => useCurve.setState({ operations: [...operations, operation] })}
    >
      {caption}
    </button>
  );
  return (
    <Pane title="Multiples of G" className="fills" aside={EQUATION}>
      <Points marks={marks} />
      <div className="toolbar">
        {button('double', 'Double')}
        {button('add', 'Add G')}
        <button onClick={() => useCurve.setState({ operations: [] })}>Back to G</button>
        <output>
          {names.join(' → ')} = <b>{show(POINTS[multiples[operations.length] % N])}</b>
        </output>
      </div>
    </Pane>
  );
}
