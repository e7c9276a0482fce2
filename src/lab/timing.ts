// Whether a routine's running time gives its secrets away, and where.
import { findDivergence, type Divergence } from '../analysis/blame/divergence';
import { loadRoutine } from '../catalog/families';
import { CYCLES_PER_CLOCK } from '../machine/circuit';
import { readInputs } from './inputs';
import { invoke } from './invoke';
import type { Library } from './library';
import type { Progress } from './progress';
import type { RunRequest } from './report';
import { sample, secretsOf, survey } from './survey';

const SURVEY_CYCLES = 200_000_000;

export interface TimingReport {
  /** The inputs that were varied. The others stayed as in the request. */
  readonly secrets: readonly string[];
  readonly samples: readonly { readonly cycles: number; readonly directed: boolean }[];
  /** How many different sequences of instructions the samples and the request executed. */
  readonly paths: number;
  /** On a processor: between the requested run and another, whose secrets are given. */
  readonly divergence?: Divergence & { readonly other: Readonly<Record<string, string>> };
}

export async function timing(
  library: Library,
  request: RunRequest,
  progress?: Progress,
): Promise<TimingReport> {
  const routine = await loadRoutine(request.id);
  const { inputs: types } = routine.operation;
  const build = await library.runnable(routine);
  const base = sample(build, readInputs(routine, request).values);
  const budget = SURVEY_CYCLES / (routine.circuit ? CYCLES_PER_CLOCK : 1);
  // Whether an input is refused is no secret, and a routine may stop early to do so.
  const samples = (await survey(build, base, budget, progress)).filter(
    ({ refused }) => refused === base.refused,
  );

  const secrets = secretsOf(routine.operation);
  const other = samples.findLast(({ path }) => path !== base.path)?.inputs;
  const program = other && !routine.circuit ? await library.build(routine) : undefined;
  const divergence =
    other && program && findDivergence(invoke(program, base.inputs), invoke(program, other));
  return {
    secrets,
    samples: [base, ...samples].map(({ cycles, directed }) => ({ cycles, directed })),
    paths: new Set([base, ...samples].map(({ path }) => path)).size,
    divergence: other &&
      divergence && {
        ...divergence,
        other: Object.fromEntries(secrets.map((name) => [name, types[name].write(other[name])])),
      },
  };
}
