// What is wrong with a routine in a comparison, in the same words wherever it is shown.
import type { Operation, Values } from '../../catalog/types';
import { formatCount } from '../../formats/units';
import type { Run } from '../../machine/run';
import type { Example } from '../check/findings';
import { judge } from '../invoke';

/** The worst first. `abi` is a right result from code that violates the calling convention. */
export const FLAW_KINDS = ['fault', 'result', 'abi'] as const;
export type FlawKind = (typeof FLAW_KINDS)[number];

export interface Failure {
  readonly sample: number;
  readonly problem: string;
}

/** By kind, how many samples failed, and the first. Each counts once, under its worst kind. */
export type Failures = Partial<Record<FlawKind, Failure & { readonly count: number }>>;

export interface SampleFlaw {
  readonly kind: FlawKind;
  readonly problem: string;
}

export function flawIn(
  operation: Operation,
  values: Values,
  finished: Run,
): SampleFlaw | undefined {
  const { agrees, problems } = judge(operation, values, finished);
  if (problems.length === 0) return undefined;
  return { kind: agrees ? 'abi' : 'result', problem: problems.join('; ') };
}

export function countFailure(
  failures: Failures,
  flaw: SampleFlaw | undefined,
  sample: number,
): void {
  if (!flaw) return;
  const first = failures[flaw.kind] ?? { sample, problem: flaw.problem, count: 0 };
  failures[flaw.kind] = { ...first, count: first.count + 1 };
}

export interface CheckerProblem {
  readonly kind: FlawKind;
  readonly summary: string;
  readonly example?: Example;
}

/** What a routine's samples and the checker have found. */
interface Findings {
  readonly id: string;
  readonly failures: Failures;
  readonly checkerProblem?: CheckerProblem;
}

export interface Flaw {
  readonly kind: FlawKind;
  /** The first sample that shows it. Missing where only the checker's inputs do. */
  readonly sample?: number;
  /** For a table's cell. */
  readonly brief: string;
  readonly sentence: string;
}

/** `mark` stands beside a routine's name, and `verb` follows it in a sentence. */
export const FLAW_WORDS: Readonly<Record<FlawKind, { mark: string; verb: string }>> = {
  fault: { mark: 'faults', verb: 'faults' },
  result: { mark: 'wrong', verb: 'is WRONG' },
  abi: { mark: 'breaks convention', verb: 'breaks the calling convention' },
};

/** The worst that its samples or the checker show. Undefined just where the row is verified. */
export function flawOf({ id, failures, checkerProblem }: Findings): Flaw | undefined {
  const kind = FLAW_KINDS.find((each) => failures[each] ?? checkerProblem?.kind === each);
  if (!kind) return undefined;
  const failure = failures[kind];
  const where = failure
    ? `on sample ${failure.sample}: ${failure.problem}.`
    : `on the checker's inputs. ${checkerProblem?.summary}`;
  const briefs: Record<FlawKind, string> = {
    fault: failure ? `${formatCount(failure.count)} FAULTED` : 'FAULTS in check',
    result: failure ? `${formatCount(failure.count)} WRONG` : 'WRONG in check',
    abi: 'matches, BAD ABI',
  };
  const sentence = `${id} ${FLAW_WORDS[kind].verb} ${where}`;
  return { kind, sample: failure?.sample, brief: briefs[kind], sentence };
}
