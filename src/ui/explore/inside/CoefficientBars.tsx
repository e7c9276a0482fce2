import type { ReactElement } from 'react';
import type { MemoryBlock } from '../../../lab/inspect/moment';
import { Figure } from '../../components/Figure';
import { Pane } from '../../components/Pane';
import type { Size } from '../../components/size';
import { wordsIn } from '../code/coefficients';
import './coefficients.css';

const LABEL_WIDTH = 16;
const [LEFT, BOTTOM, GAP, MOST_ROW_HEIGHT] = [30, 16, 14, 110];

/** For work that has no products to show: each operand as a row of bars, with the one in use marked. */
export function CoefficientBars({ blocks }: { blocks: readonly MemoryBlock[] }): ReactElement {
  const rows = blocks
    .filter(({ wordBytes }) => wordBytes)
    .toSorted((x, y) => Number(Boolean(x.written)) - Number(Boolean(y.written)))
    .map((block) => ({ block, words: wordsIn(block) }));
  const count = Math.max(...rows.map(({ words }) => words.length));
  const largest = Math.max(1, ...rows.flatMap(({ words }) => words.map(({ value = 0 }) => value)));

  function draw({ width, height }: Size): ReactElement {
    const pitch = (width - LEFT) / count;
    const rowHeight = Math.min(MOST_ROW_HEIGHT, (height - BOTTOM) / rows.length);
    const tallest = rowHeight - GAP;
    return (
      <>
        {rows.map(({ block: { name, written }, words }, row) => (
          <g
            key={name}
            transform={`translate(0 ${(row + 1) * rowHeight})`}
            data-tone={written ? 'accumulate' : 'memory'}
          >
            <text className="start mono" y={-tallest / 2}>
              {name}
            </text>
            {words.map(({ value = 0, touched }, index) => (
              <g key={index} transform={`translate(${LEFT + index * pitch + 1.5} 0) scale(1 -1)`}>
                <rect
                  className={touched ? 'slot present' : 'slot'}
                  width={pitch - 3}
                  height={tallest}
                />
                <rect className="bar" width={pitch - 3} height={(value / largest) * tallest} />
              </g>
            ))}
          </g>
        ))}
        {Array.from({ length: count }, (_, index) => (
          <text
            key={index}
            className="caption"
            x={LEFT + (index + 0.5) * pitch}
            y={rows.length * rowHeight + 10}
          >
            {pitch > LABEL_WIDTH || index % 5 === 0 ? index : ''}
          </text>
        ))}
      </>
    );
  }
  return (
    <Pane title="Word by word" className="fills">
      <Figure
        className="coefficient-bars"
        label="The operands' words as bars; the next pane has their values"
      >
        {draw}
      </Figure>
      <p className="note">
        A word is a coefficient, or a value of a spectrum. No carry passes from one to the next. The
        outlined one is being loaded or stored.
      </p>
    </Pane>
  );
}
