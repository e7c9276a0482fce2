// Moving and playing the one cursor that all views share. The worker holds the run and does the work.
import type { Move, Unit } from '../../lab/inspect/moves';
import { sightAfter } from '../../lab/inspect/sight';
import { ask } from '../lab-client';
import { currentRun } from './request';
import { catchUp } from './running';
import { isCircuit, useExplore, type AnyShown } from './store';

const { getState, setState } = useExplore;

/** Answers whether the cursor could go on: it has met neither a breakpoint nor the end. */
async function perform(move: Move): Promise<boolean> {
  const run = currentRun(getState());
  if (!run) return false;
  const { overview } = run;
  try {
    if (isCircuit(run)) {
      const moment = await ask((lab) => lab.moveInCircuit(move));
      if (getState().circuit?.overview !== overview) return false;
      setState({ circuit: { ...run, moment } });
      return moment.cycle < overview.cycles;
    }
    const update = await ask((lab) => lab.move(move));
    const { shown } = getState();
    if (shown?.overview !== overview) return false;
    setState({ shown: { ...shown, ...sightAfter(update, shown) } });
    return !update.atBreakpoint && update.moment.cycle < overview.cycles;
  } catch (error) {
    setState({ notice: (error as Error).message });
    return false;
  }
}

const waiting: Move[] = [];

export async function moveCursor(move: Move): Promise<void> {
  setState({ playing: false });
  // While scrubbing, only the newest position matters.
  if (move.type === 'seek' && waiting.length > 1) waiting.length = 1;
  if (waiting.push(move) > 1) return;
  for (; waiting.length > 0; waiting.shift()) await perform(waiting[0]);
}

export function seek(cycle: number): void {
  void moveCursor({ type: 'seek', cycle: Math.max(0, Math.round(cycle)) });
}

export function seekProduct(index: number): void {
  const product = getState().shown?.detail?.products[index];
  if (product) seek(product.multiplied);
}

/** Whether the cursor is in one field operation, and not between them. */
function hasInside(shown: AnyShown): boolean {
  return (
    isCircuit(shown) || Boolean(shown.detail ?? shown.pictures.picture ?? shown.pictures.chain)
  );
}

/** Leaves the summary, which does not show the cursor, for a view that does. */
function showCursor(): void {
  const shown = currentRun(getState());
  if (getState().view === 'summary' && shown)
    setState({ view: hasInside(shown) ? 'inside' : 'calls' });
}

/** Inputs that have changed are run first. */
function inCurrentRun(act: () => void): void {
  if (currentRun(getState()) && getState().progress === undefined) act();
  else void catchUp().then((isThere) => isThere && act());
}

function showMove(move: Move): void {
  inCurrentRun(() => {
    showCursor();
    void moveCursor(move);
  });
}

export function step(unit: Unit, forward: boolean): void {
  showMove({ type: 'step', unit, forward });
}

export function stepCall(type: 'into' | 'over' | 'out'): void {
  showMove({ type });
}

/** Goes to the call that starts at `cycle`, and shows the inside of it if there is one to show. */
export async function openCall(cycle: number): Promise<void> {
  await moveCursor({ type: 'open', cycle });
  const { shown } = getState();
  if (shown && hasInside(shown)) setState({ view: 'inside' });
}

export function seeInside(): void {
  inCurrentRun(() => {
    // The view follows the cursor, so that it does not open on the moment that is being left.
    void moveCursor({ type: 'find', landmark: 'telling' }).then(() => setState({ view: 'inside' }));
  });
}

/** After a stall, such as a hidden tab, playback goes on from where it was. */
const LONGEST_FRAME_SECONDS = 0.25;
/** From this many cycles a second, each frame is a new picture, and a few a second are enough. */
export const FAST_SPEED = 5000;
const FAST_REST_MS = 50;
let playback = 0;

async function play(): Promise<void> {
  const thisPlayback = ++playback;
  const cycleNow = (): number => currentRun(getState())?.moment.cycle ?? 0;
  if (cycleNow() === currentRun(getState())?.overview.cycles)
    await perform({ type: 'seek', cycle: 0 });
  let cyclesDue = 1;
  for (let last = performance.now(); getState().playing && playback === thisPlayback;) {
    if (cyclesDue >= 1) {
      const from = cycleNow();
      const { breakpoints } = getState();
      if (!(await perform({ type: 'play', cycles: Math.floor(cyclesDue), breakpoints })))
        setState({ playing: false });
      cyclesDue -= cycleNow() - from;
    }
    const rest = getState().speed >= FAST_SPEED ? FAST_REST_MS : 0;
    await new Promise((resolve) => setTimeout(() => requestAnimationFrame(resolve), rest));
    const now = performance.now();
    cyclesDue += getState().speed * Math.min((now - last) / 1000, LONGEST_FRAME_SECONDS);
    last = now;
  }
}

export function togglePlay(): void {
  if (getState().playing) return setState({ playing: false });
  inCurrentRun(() => {
    setState({ playing: true });
    showCursor();
    void play();
  });
}

export function toggleBreakpoint(line: string): void {
  setState(({ breakpoints }) => ({
    breakpoints: breakpoints.includes(line)
      ? breakpoints.filter((each) => each !== line)
      : [...breakpoints, line],
  }));
}
