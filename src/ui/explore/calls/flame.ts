// The geometry of the flame chart.
import type { Flame } from '../../../analysis/profile/profile';

export interface Window {
  readonly start: number;
  readonly end: number;
}

export interface Bar {
  readonly span: number;
  readonly depth: number;
  readonly routine: number;
  readonly x: number;
  width: number;
  /**
   * How many calls the bar stands for. Neighbours that are too narrow to tell apart share one bar.
   */
  calls: number;
  /** Between those calls lie others, too narrow to draw. */
  isMixed: boolean;
}

/** A bar narrower than this is drawn as one with its neighbours. */
const FINEST = 1.5;
const FEWEST_CYCLES = 50;

export function barsIn(flame: Flame, window: Window, width: number): Bar[] {
  const scale = width / (window.end - window.start);
  const bars: Bar[] = [];
  const lastAtDepth: (Bar | undefined)[] = [];
  for (let span = 0; span < flame.start.length && flame.start[span] < window.end; span++) {
    if (flame.end[span] <= window.start) continue;
    const x = Math.max(0, (flame.start[span] - window.start) * scale);
    const right = Math.min(width, (flame.end[span] - window.start) * scale);
    const bar = {
      span,
      depth: flame.depth[span],
      routine: flame.routine[span],
      x,
      width: right - x,
      calls: 1,
      isMixed: false,
    };
    const last = lastAtDepth[bar.depth];
    const crowded = last && bar.width < FINEST && x - (last.x + last.width) < FINEST;
    if (crowded && last.routine === bar.routine)
      Object.assign(last, { width: right - last.x, calls: last.calls + 1 });
    else if (!crowded || bar.width > FINEST / 5) bars.push((lastAtDepth[bar.depth] = bar));
    else last.isMixed = true;
  }
  return bars;
}

/** The call at this depth that is under way at `cycle`, or else the nearest within `slack` cycles. */
export function spanNear(
  flame: Flame,
  depth: number,
  cycle: number,
  slack: number,
): number | undefined {
  let nearest: number | undefined;
  for (let span = 0; span < flame.start.length; span++) {
    const distance = Math.max(flame.start[span] - cycle, cycle - flame.end[span], 0);
    if (flame.depth[span] === depth && distance <= slack) [nearest, slack] = [span, distance];
  }
  return nearest;
}

/** A window of the given length that starts as near `start` as the run allows. */
export function fitted(start: number, length: number, total: number): Window {
  const kept = Math.min(total, Math.max(FEWEST_CYCLES, length));
  const from = Math.min(total - kept, Math.max(0, start));
  return { start: from, end: from + kept };
}

export function zoomed(window: Window, factor: number, around: number, total: number): Window {
  return fitted(
    around - (around - window.start) * factor,
    (window.end - window.start) * factor,
    total,
  );
}
