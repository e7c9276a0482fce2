// A circuit's run at three scales: the scalar's digits, one digit's commands, one command's clocks.
import type { CircuitRecording, CommandSpan } from '../../analysis/replay/circuit-recording';
import type { Category } from '../../catalog/types';

/** It takes the clocks after `start`, up to and with `end`. */
export interface Stretch {
  readonly start: number;
  readonly end: number;
  readonly label: string;
  readonly category: Category;
}

/** One digit of the scalar, or a part of the program that comes before or after the digits. */
export interface Chapter extends Pick<Stretch, 'start' | 'end'> {
  readonly title: string;
  readonly digit?: number;
}

/** Neighbours with the same key, as lists. */
function runsOf<Item>(items: readonly Item[], keyOf: (item: Item) => unknown): Item[][] {
  const runs: Item[][] = [];
  items.forEach((item, index) => {
    if (index > 0 && keyOf(item) === keyOf(items[index - 1])) runs[runs.length - 1].push(item);
    else runs.push([item]);
  });
  return runs;
}

function extentOf(run: readonly Pick<Stretch, 'start' | 'end'>[]): Pick<Stretch, 'start' | 'end'> {
  return { start: run[0].start, end: run[run.length - 1].end };
}

export function chaptersOf({ commands }: CircuitRecording): Chapter[] {
  const runs = runsOf(commands, ({ digit }) => digit?.place);
  return runs.map((run, index) => {
    const { digit } = run[run.length - 1];
    if (!digit) {
      const title = runs.length === 1 ? 'whole run' : index === 0 ? 'before k' : 'after k';
      return { ...extentOf(run), title };
    }
    const title = `k[${digit.place}] = ${digit.value}`.replace('-', '−');
    return { ...extentOf(run), title, digit: digit.value };
  });
}

export function phasesOf(commands: readonly CommandSpan[]): Stretch[] {
  return runsOf(commands, ({ phase }) => phase).map((run) => ({
    ...extentOf(run),
    label: run[0].phase,
    category: 'control',
  }));
}

/** This replays the command. */
export function stagesOf(recording: CircuitRecording, { start, end }: CommandSpan): Stretch[] {
  const clocks = Array.from({ length: end - start }, (_, index) => ({
    start: start + index,
    end: start + index + 1,
    ...recording.guide.stage(recording.replay(start + index)),
  }));
  return runsOf(clocks, ({ label, start, isLong }) => (isLong ? label : start)).map((run) => ({
    ...run[0],
    ...extentOf(run),
  }));
}
