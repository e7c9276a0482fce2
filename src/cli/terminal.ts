// The process's output, with a progress bar that shows only on a terminal.
import { Presets, SingleBar } from 'cli-progress';
import type { Context } from './context';

const STEPS = 1000;

const bar = new SingleBar(
  { format: '{bar} {percentage}%', clearOnComplete: true, linewrap: true },
  Presets.shades_classic,
);

export const terminal: Pick<Context, 'print' | 'complain' | 'progress'> = {
  print: (line) => console.log(line),
  complain(line) {
    bar.stop();
    console.error(line);
  },
  progress(fraction) {
    if (fraction === undefined) bar.stop();
    else if (bar.isActive) bar.update(STEPS * fraction);
    else bar.start(STEPS, STEPS * fraction);
  },
};
