// The checker: whether a routine does what it claims, and what it costs. See docs/checker.md.
import { DEFAULT_SEED } from '../inputs';
import type { Build } from '../library';
import { casesFor } from './cases';
import { lineCyclesOf, measure } from './costs';
import type { Findings, Problem } from './findings';
import { TimingWatch } from './leakage';
import { faulted, hazardWarnings, strayed, timedOut, violated } from './misconduct';
import { trialsOf, type Trial } from './trial';
import { unbalancedStack } from './unbalanced-stack';
import { wrongResult } from './wrong-result';

export { costsOf } from './costs';

/** Once it has failed, a few more cases look for other kinds of problem. The rest of the effort explains. */
const CASES_AFTER_FAILURE = 60;
const CYCLES_AFTER_FAILURE = 10_000_000;
const WITNESSES_OF_EACH_KIND = 6;

export interface CheckOptions {
  readonly seed?: string;
  /** How many times the usual number of inputs to try. */
  readonly effort?: number;
}

interface Evidence {
  cases: number;
  worst?: Findings['worst'];
  /** The first run of each kind. */
  finished?: Trial;
  straying?: Trial;
  faulting?: Trial;
  stuck?: Trial;
  /** The first of those that violate the convention most, as some ways show only with interrupts on. */
  violating?: Trial;
  /** Their reasons, by address. */
  readonly hazards: Map<number, string>;
  /** The first few that finished. */
  readonly right: Trial[];
  readonly wrong: Trial[];
}

function placesViolated(trial?: Trial): number {
  return trial?.violations.flatMap(({ places }) => places).length ?? 0;
}

function gather(build: Build, trials: Iterable<Trial>, timing: TimingWatch): Evidence {
  const evidence: Evidence = { cases: 0, hazards: new Map(), right: [], wrong: [] };
  const afterFailure = { cases: 0, cycles: 0 };
  for (const trial of trials) {
    evidence.cases++;
    timing.note(trial);
    for (const { address, reason } of trial.machine.hazards())
      evidence.hazards.set(address, reason);
    if (trial.machine.strays().length > 0) evidence.straying ??= trial;
    if (trial.fault?.kind === 'timeout') return { ...evidence, stuck: trial };
    if (trial.fault) evidence.faulting ??= trial;
    else {
      evidence.finished ??= trial;
      const { cycles = 0, stackBytes = 0 } = evidence.worst ?? {};
      evidence.worst = {
        cycles: Math.max(cycles, trial.machine.cycles),
        stackBytes: Math.max(stackBytes, trial.machine.stackBytes),
      };
      if (placesViolated(trial) > placesViolated(evidence.violating)) evidence.violating = trial;
      const alike = trial.wrong ? evidence.wrong : evidence.right;
      if (alike.length < WITNESSES_OF_EACH_KIND) alike.push(trial);
    }
    if (!evidence.faulting && evidence.wrong.length === 0) continue;
    afterFailure.cycles += trial.machine.cycles;
    if (++afterFailure.cases > CASES_AFTER_FAILURE || afterFailure.cycles > CYCLES_AFTER_FAILURE)
      break;
  }
  return evidence;
}

function explain(
  build: Build,
  { right, wrong, violating, straying, faulting, stuck }: Evidence,
): Problem[] {
  const problems: Problem[] = [];
  // After a return that went astray, a fault or an endless loop is only a symptom.
  const failed = faulting ?? stuck;
  const unbalanced = failed && unbalancedStack(build, failed);
  if (unbalanced) problems.push(unbalanced);
  else {
    if (straying) problems.push(strayed(build, straying));
    if (stuck?.fault) problems.push(timedOut(build, stuck, stuck.fault));
    if (faulting?.fault) problems.push(faulted(build, faulting, faulting.fault));
  }
  if (wrong.length > 0) problems.push(wrongResult(build, wrong[0], [...right, ...wrong.slice(1)]));
  if (violating) problems.push(violated(build, violating));
  return problems;
}

/** What is wrong with one run that was found in some other way. */
export function problemsOf(build: Build, trial: Trial): Problem[] {
  return explain(build, gather(build, [trial], new TimingWatch(build)));
}

export function check(
  build: Build,
  { seed = DEFAULT_SEED, effort = 1 }: CheckOptions = {},
): Findings {
  const timing = new TimingWatch(build);
  const trials = trialsOf(build, casesFor(build.routine.operation, seed, effort), effort);
  const evidence = gather(build, trials, timing);
  const { cases, finished, worst } = evidence;
  const problems = explain(build, evidence);
  return {
    passed: problems.length === 0,
    problems,
    warnings: [...(build.program.image.warnings ?? []), ...hazardWarnings(build, evidence.hazards)],
    cases,
    costs: finished && measure(build),
    worst,
    timing: timing.verdict(),
    lineCycles: finished ? lineCyclesOf(finished.machine) : new Map(),
  };
}
