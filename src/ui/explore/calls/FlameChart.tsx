import {
  memo,
  useEffect,
  useMemo,
  type MouseEvent,
  type ReactElement,
  type WheelEvent,
} from 'react';
import { formatCount } from '../../../formats/units';
import type { Moment } from '../../../lab/inspect/moment';
import type { Overview } from '../../../lab/inspect/overview';
import { Figure } from '../../components/Figure';
import { Pane } from '../../components/Pane';
import { openCall, seek } from '../cursor';
import { shortestName, shortName } from '../names';
import { useExplore } from '../store';
import { barsIn, fitted, spanNear, zoomed, type Window } from './flame';

const CHARACTER_WIDTH = 6.2;
/** A call with more calls in it than this is zoomed into when chosen, instead of opened. */
const MOST_CALLS_IN_A_LEAF = 3;

interface BarsProps {
  readonly overview: Overview;
  readonly window: Window;
  readonly width: number;
  readonly rowHeight: number;
}

const Bars = memo(function Bars({
  overview: { flame, profile },
  window,
  width,
  rowHeight,
}: BarsProps) {
  const bars = barsIn(flame, window, width);
  const outlines = profile.map(() => '');
  for (const { routine, depth, x, width: length } of bars) {
    const drawn = length > 2 ? length - 0.7 : length;
    outlines[routine] +=
      `M${x.toFixed(1)} ${depth * rowHeight}h${drawn.toFixed(1)}v${rowHeight - 1.5}h-${drawn.toFixed(1)}z`;
  }
  return (
    <>
      {outlines.map((outline, routine) => (
        <path key={routine} className={shadeOf(profile, routine)} d={outline} />
      ))}
      {bars.map(({ span, routine, depth, x, width: length, calls, isMixed }) => {
        const name = shortName(profile[routine].name);
        const fits = (text: string): boolean => text.length * CHARACTER_WIDTH + 4 < length;
        const label =
          length > 20 &&
          (calls > 1
            ? [`${formatCount(calls)} calls of ${name}${isMixed ? ', among others' : ''}`]
            : [name, shortestName(profile[routine].name)]
          ).find(fits);
        return (
          label && (
            <text key={span} className="start" x={x + 3} y={(depth + 0.5) * rowHeight - 1}>
              {label}
            </text>
          )
        );
      })}
    </>
  );
});

/** Routines that multiply take that category's colour; the others take turns among the greys. */
export function shadeOf(profile: Overview['profile'], routine: number): string {
  if (profile[routine].multiplies) return 'shade-multiply';
  const order = profile.filter(({ first }) => first < profile[routine].first).length;
  return `shade-${order % 3}`;
}

function setWindow(zoom: Window): void {
  useExplore.setState({ zoom });
}

/** The range of cycles to show. When the cursor leaves the range, the range moves to follow it. */
function useWindow(cycle: number, total: number): Window {
  useEffect(() => {
    const { zoom } = useExplore.getState();
    if (!zoom || (cycle >= zoom.start && cycle <= zoom.end)) return;
    const length = zoom.end - zoom.start;
    setWindow(fitted(cycle - length / 10, length, total));
  }, [cycle, total]);
  const all = useMemo(() => ({ start: 0, end: total }), [total]);
  return useExplore((state) => state.zoom) ?? all;
}

export function FlameChart({
  overview,
  moment,
}: {
  overview: Overview;
  moment: Moment;
}): ReactElement {
  const { flame, cycles: total } = overview;
  const window = useWindow(moment.cycle, total);
  const length = window.end - window.start;
  const rows = 1 + flame.deepest;

  function locate({ currentTarget, clientX, clientY }: MouseEvent): {
    cycle: number;
    depth: number;
    slack: number;
  } {
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    const cycle = window.start + ((clientX - left) / width) * length;
    return {
      cycle,
      depth: Math.floor(((clientY - top) / height) * rows),
      slack: (3 * length) / width,
    };
  }

  function choose(event: MouseEvent): void {
    const { cycle, depth, slack } = locate(event);
    const span = spanNear(flame, depth, cycle, slack);
    if (span === undefined) return seek(cycle);
    const [start, end] = [flame.start[span], flame.end[span]];
    if (!(flame.start[span + MOST_CALLS_IN_A_LEAF + 1] < end)) return void openCall(start);
    setWindow(fitted(start - (end - start) / 40, (end - start) * 1.05, total));
    seek(start + 1);
  }

  function scroll(event: WheelEvent): void {
    const { deltaX, deltaY } = event;
    if (Math.abs(deltaX) > Math.abs(deltaY))
      setWindow(fitted(window.start + (deltaX / 800) * length, length, total));
    else setWindow(zoomed(window, Math.exp(deltaY / 300), locate(event).cycle, total));
  }

  const zoom = (factor: number): void => setWindow(zoomed(window, factor, moment.cycle, total));
  const controls = (
    <>
      <span className="hint">Choose a call to zoom in, or a multiplication to open it</span>
      <button aria-label="Zoom in" onClick={() => zoom(1 / 4)}>
        +
      </button>
      <button aria-label="Zoom out" disabled={length === total} onClick={() => zoom(4)}>
        −
      </button>
      <button disabled={length === total} onClick={() => zoom(total)}>
        All
      </button>
    </>
  );
  const range = `cycles ${formatCount(Math.round(window.start))} to ${formatCount(Math.round(window.end))}`;
  return (
    <Pane title="Flame chart" aside={controls}>
      <Figure
        className="flame"
        style={{ height: `${Math.min(rows * 1.6, 8.5)}rem` }}
        label={`The calls in ${range}. The profile lists them.`}
      >
        {({ width, height }) => {
          const cursor = ((moment.cycle - window.start) / length) * width;
          return (
            <>
              <Bars overview={overview} window={window} width={width} rowHeight={height / rows} />
              <line className="cursor" x1={cursor} x2={cursor} y2={height} />
              <rect
                className="surface"
                width={width}
                height={height}
                onClick={choose}
                onWheel={scroll}
              />
            </>
          );
        }}
      </Figure>
      <p className="note">{range}</p>
    </Pane>
  );
}
