// The marks that the pipeline and the folds are drawn with.
import type { ReactElement } from 'react';
import type { Category } from '../../../catalog/types';
import { hex } from '../../components/hex';
import './marks.css';

interface WordProps {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  readonly tone: Category;
  readonly look: 'pending' | 'staged' | 'added';
  readonly present: boolean;
  readonly bytes: number;
  readonly value?: number;
  /** Instead of the value in hex. */
  readonly text?: string;
  /** Where the value is. */
  readonly place?: string;
}

export function Word({
  x,
  y,
  width,
  height,
  tone,
  look,
  present,
  bytes,
  value,
  text,
  place,
}: WordProps): ReactElement {
  const named = place !== undefined && height >= 26;
  return (
    <g
      className={`byte ${look} ${present ? 'present' : ''}`}
      data-tone={tone}
      transform={`translate(${x} ${y})`}
    >
      <rect
        x={-width / 2}
        y={-height / 2}
        width={width}
        height={height}
        rx={Math.min(4, width / 7)}
      />
      <text className="mono" y={named ? -5 : 0} fontSize={Math.min(16, (width * 0.62) / bytes)}>
        {text ?? (value === undefined ? '' : hex(value, bytes))}
      </text>
      {named && (
        <text y={9} fontSize={Math.min(10, (width * 1.7) / place.length)}>
          {place}
        </text>
      )}
    </g>
  );
}

/** A carry between two columns: in the flag now, or passed on earlier. */
export function CarryBadge({
  x,
  y,
  value,
  live,
}: {
  x: number;
  y: number;
  value: number;
  live?: boolean;
}): ReactElement {
  const radius = live ? 9 : 6;
  return (
    <g className={`carry-badge ${live ? 'live' : ''}`} transform={`translate(${x} ${y})`}>
      <path
        d={`M${-1.4 * radius} 0L${-0.7 * radius} ${-0.7 * radius}A${radius} ${radius} 0 1 1 ${-0.7 * radius} ${0.7 * radius}z`}
      />
      <text fontSize={live ? 12.5 : 10}>{value}</text>
    </g>
  );
}

export function Arrow({
  x,
  from,
  to,
  tone,
}: {
  x: number;
  from: number;
  to: number;
  tone: Category;
}): ReactElement {
  return (
    <path className="arrow" data-tone={tone} d={`M${x} ${from}V${to - 2}m-4.5 -6l4.5 6 4.5 -6`} />
  );
}
