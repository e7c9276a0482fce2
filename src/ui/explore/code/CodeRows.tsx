import { useVirtualizer } from '@tanstack/react-virtual';
import { memo, useEffect, useRef, type ReactElement } from 'react';
import { formatCount, formatPercent } from '../../../formats/units';
import { useZoom } from '../../components/size';
import { toggleBreakpoint } from '../cursor';
import { useExplore } from '../store';
import type { CodeRow } from './rows';

const ROW_HEIGHT = 18;
/** The list scrolls when the present row comes this near its edge. */
const MARGIN_ROWS = 2;

const Row = memo(function Row({
  row,
  present,
  runCycles,
}: {
  row: CodeRow;
  present: boolean;
  runCycles: number;
}) {
  const { margin, text, cost } = row;
  const breaks = useExplore((state) => cost !== undefined && state.breakpoints.includes(cost.line));
  return (
    <div role="row" className="code-row" aria-current={present} data-tone={cost?.category}>
      <span role="cell">
        {cost ? (
          <button
            className="plain"
            tabIndex={present ? 0 : -1}
            aria-pressed={breaks}
            aria-label={`${margin}: breakpoint on ${cost.line}`}
            title={`Breakpoint on ${cost.line}`}
            onClick={() => toggleBreakpoint(cost.line)}
          >
            {margin}
          </button>
        ) : (
          margin
        )}
      </span>
      <span
        role="cell"
        className={cost ? 'text' : 'text soft wide'}
        title={cost?.summary ?? text.trim()}
      >
        {text}
      </span>
      {cost &&
        [
          formatCount(cost.cycles),
          formatCount(cost.executions),
          formatPercent(cost.totalCycles, runCycles),
        ].map((figure, column) => (
          <span role="cell" key={column}>
            {figure}
          </span>
        ))}
    </div>
  );
});

function keepInView(box: HTMLElement | null, row: number, rowHeight: number): void {
  if (!box) return;
  const offset = row - box.scrollTop / rowHeight;
  const nearEdge = offset < MARGIN_ROWS - 1 || offset > box.clientHeight / rowHeight - MARGIN_ROWS;
  if (nearEdge) box.scrollTop = (row - MARGIN_ROWS) * rowHeight;
}

interface Props {
  readonly rows: readonly CodeRow[];
  readonly present: number;
  readonly runCycles: number;
}

export function CodeRows({ rows, present, runCycles }: Props): ReactElement {
  const scroller = useRef<HTMLDivElement>(null);
  const rowHeight = ROW_HEIGHT * useZoom();
  // eslint-disable-next-line react-hooks/incompatible-library -- nothing from it is memoised
  const list = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => rowHeight,
    overscan: 3,
    useFlushSync: false,
  });
  useEffect(() => list.measure(), [list, rowHeight]);
  useEffect(() => {
    // Reading a scroll position forces a layout, so it waits for the frame that needs one anyway.
    const frame = requestAnimationFrame(() => keepInView(scroller.current, present, rowHeight));
    return () => cancelAnimationFrame(frame);
  }, [present, rows, rowHeight]);

  const items = list.getVirtualItems();
  return (
    <div role="table" aria-label="Instructions" className="code fills">
      <div role="row" className="code-row heading">
        {['break', 'instruction', 'cycles', 'runs', 'share'].map((heading) => (
          <span role="columnheader" key={heading}>
            {heading}
          </span>
        ))}
      </div>
      <div role="rowgroup" ref={scroller} className="code-rows mono" tabIndex={0}>
        <div style={{ height: list.getTotalSize(), paddingTop: items.at(0)?.start }}>
          {/* Keyed by place, so that a jump refills the rows instead of replacing them. */}
          {items.map(({ index }, place) => (
            <Row key={place} row={rows[index]} present={index === present} runCycles={runCycles} />
          ))}
        </div>
      </div>
    </div>
  );
}
