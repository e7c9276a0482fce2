import { useVirtualizer } from '@tanstack/react-virtual';
import { memo, use, useEffect, useRef, type ReactElement } from 'react';
import { formatCount, formatPercent } from '../../../formats/units';
import { useZoom } from '../../components/size';
import { toggleBreakpoint } from '../cursor';
import { StagingContext } from '../inside/staging';
import { useExplore } from '../store';
import type { CodeRow } from './rows';

/** These match the style sheets. */
const [ROW_HEIGHT, LARGE_ROW_HEIGHT] = [18, 26];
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

/** A lesson speaks of the instructions on both sides of the present one. */
function keepCentred(box: HTMLElement | null, row: number, rowHeight: number): void {
  if (box) box.scrollTop = (row - Math.floor(box.clientHeight / rowHeight / 2)) * rowHeight;
}

interface Props {
  readonly rows: readonly CodeRow[];
  readonly present: number;
  readonly runCycles: number;
}

export function CodeRows({ rows, present, runCycles }: Props): ReactElement {
  const scroller = useRef<HTMLDivElement>(null);
  const { large } = use(StagingContext);
  const rowHeight = (large ? LARGE_ROW_HEIGHT : ROW_HEIGHT) * useZoom();
  const follow = large ? keepCentred : keepInView;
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
    const frame = requestAnimationFrame(() => follow(scroller.current, present, rowHeight));
    return () => cancelAnimationFrame(frame);
  }, [follow, present, rows, rowHeight]);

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
