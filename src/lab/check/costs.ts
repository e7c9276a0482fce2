// What a routine costs on random inputs, whether or not it is right.
import { reachableBytes } from '../../analysis/profile/reach';
import { Recording } from '../../analysis/replay/recording';
import { randomInputs } from '../../catalog/cases';
import type { ProcessorRun } from '../../machine/run';
import { Random } from '../../math/random';
import { siteStack } from '../../toolchain/image';
import type { Build } from '../library';
import type { Costs, Findings } from './findings';
import { start } from './trial';

const MOST_RUNS = 24;
const MOST_CYCLES = 20_000_000;
/** After so many runs of one length, more would not move the mean. */
const EQUAL_RUNS = 3;

/** The inputs do not depend on a check's seed, so that any two costs can be compared. */
export function measure(build: Build): Costs | undefined {
  const random = new Random('costs');
  const runs: Omit<Costs, 'flashBytes'>[] = [];
  let cyclesAt: Uint32Array = new Uint32Array();
  for (let spent = 0; runs.length < MOST_RUNS && spent < MOST_CYCLES;) {
    const inputs = randomInputs(build.routine.operation, random);
    const machine = start(build, { inputs, call: {} });
    const recording = new Recording(machine);
    recording.record(Infinity);
    if (!machine.finished) break;
    const { cycles, stackBytes } = machine;
    cyclesAt = machine.cyclesAt;
    runs.push({ cycles, coreCycles: cycles - recording.calls.framingCycles, stackBytes });
    if (runs.length === EQUAL_RUNS && runs.every((run) => run.cycles === cycles)) break;
    spent += cycles;
  }
  if (runs.length === 0) return undefined;
  const mean = (figure: 'cycles' | 'coreCycles'): number =>
    Math.round(runs.reduce((sum, run) => sum + run[figure], 0) / runs.length);
  return {
    cycles: mean('cycles'),
    coreCycles: mean('coreCycles'),
    flashBytes: reachableBytes(build.program, build.entry, cyclesAt, build.isBinary),
    stackBytes: Math.max(...runs.map(({ stackBytes }) => stackBytes)),
  };
}

/** For code that is known to finish. */
export function costsOf(build: Build): Costs {
  const costs = measure(build);
  if (!costs) throw new Error(`${build.routine.id} does not run to its end`);
  return costs;
}

export function lineCyclesOf({ program, cyclesAt }: ProcessorRun): Findings['lineCycles'] {
  const files = new Map<string, Map<number, number>>();
  cyclesAt.forEach((cycles, pc) => {
    const site = cycles > 0 && program.image.sites.get(pc);
    if (!site) return;
    siteStack(site).forEach(({ file, line }, depth, stack) => {
      // A macro that calls itself has the same line in the stack many times.
      if (stack.findIndex((other) => other.file === file && other.line === line) < depth) return;
      const lines = files.get(file) ?? new Map<number, number>();
      files.set(file, lines.set(line, (lines.get(line) ?? 0) + cycles));
    });
  });
  return files;
}
