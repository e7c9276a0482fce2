// One run of code that may do anything, and the cycles that a check may spend on such runs.
import { lastWrites, type Cell, type Execution } from '../../analysis/blame/last-writes';
import type { Values } from '../../catalog/types';
import type { Violation } from '../../machine/call';
import type { Place } from '../../machine/operations';
import type { ProcessorRun } from '../../machine/run';
import { Fault } from '../../machine/fault';
import { invoke } from '../invoke';
import type { Build } from '../library';
import type { Case } from './cases';

export interface Trial extends Case {
  /** Stopped at the end of the run, or at its fault. */
  readonly machine: ProcessorRun;
  readonly fault?: Fault;
  /** The output that is wrong, or `STATUS`. */
  readonly wrong?: string;
  readonly violations: readonly Violation[];
  readonly expected: Values;
}

/** Stands for the returned value, among the names of outputs. */
export const STATUS = 'status';

/** Every run of a check is tolerant, so that a stray access does not hide what comes after it. */
export function start(build: Build, { inputs, call }: Case, budget = build.budget): ProcessorRun {
  return invoke(build, inputs, { alias: call.alias, salt: call.salt, tolerant: true, budget });
}

/** Does `work` on a machine, and returns the fault that stops it, if one does. */
export function faultIn(work: () => void): Fault | undefined {
  try {
    work();
    return undefined;
  } catch (error) {
    if (error instanceof Fault) return error;
    throw error;
  }
}

export function wrongOutput(
  build: Build,
  finished: ProcessorRun,
  expected: Values,
): string | undefined {
  const { outputs, status } = build.routine.operation;
  if (status && finished.returned().value !== Number(expected.status)) return STATUS;
  return Object.keys(outputs).find((name) => {
    const type = outputs[name];
    return !type.agrees(type.fromBytes(finished.argument(name)), expected[name]);
  });
}

export function runTrial(build: Build, { inputs, call }: Case): Trial {
  const machine = start(build, { inputs, call });
  const fault = faultIn(() => machine.runTo(Infinity));
  const expected = build.routine.operation.reference(inputs);
  const wrong = fault ? undefined : wrongOutput(build, machine, expected);
  const violations = fault ? [] : machine.violations();
  return { inputs, call, machine, fault, wrong, violations, expected };
}

/** Stepping is slow, and what a long run leaves behind it writes near its end. */
const STEPPED_CYCLES = 500_000;

/** For each of these, the last instruction of a finished trial that wrote there. */
export function finalWrites(
  build: Build,
  trial: Trial,
  watched: readonly (Place | Cell)[],
): (Execution | undefined)[] {
  const machine = start(build, trial);
  machine.runTo(trial.machine.cycles - STEPPED_CYCLES);
  return lastWrites(machine, watched);
}

/** Setting up and judging a run takes about as long as simulating this many cycles. */
const OVERHEAD_CYCLES = 1500;

const LEAST_CYCLES = 5_000_000;
const MOST_CYCLES = 50_000_000;
const WANTED_RUNS = 400;

/** Effort is counted in cycles, not in seconds, so that every computer gives the same verdict. */
export class Allowance {
  constructor(private cyclesLeft: number) {}

  /** A share of the whole effort for a routine whose run takes `cycles`. */
  static forRunsOf(cycles: number, share = 1): Allowance {
    return new Allowance(
      share * Math.min(MOST_CYCLES, Math.max(LEAST_CYCLES, WANTED_RUNS * cycles)),
    );
  }

  get spent(): boolean {
    return this.cyclesLeft <= 0;
  }

  spend(cycles: number): void {
    this.cyclesLeft -= cycles + OVERHEAD_CYCLES;
  }
}

/** However slow the routine: one with interrupts off, and one with them on. */
const LEAST_TRIALS = 2;

/** Runs the cases in order, until they or the allowance run out. */
export function* trialsOf(build: Build, cases: Iterable<Case>, effort = 1): Generator<Trial> {
  let allowance: Allowance | undefined;
  let count = 0;
  for (const next of cases) {
    const trial = runTrial(build, next);
    yield trial;
    allowance ??= Allowance.forRunsOf(trial.machine.cycles, effort);
    allowance.spend(trial.machine.cycles);
    if (++count >= LEAST_TRIALS && allowance.spent) return;
  }
}
