// What the prover says of a routine. Plain data, for the page and the command alike.
import type { Operation } from '../../catalog/types';
import { InputError } from '../../formats/input-error';
import type { Rules } from '../../formats/rules';
import type { Findings, Mark, Problem } from '../check/findings';
import { brokenRules, type RuleVerdict } from '../rules/demands';

export interface Proof {
  readonly verdict: 'proved' | 'refuted' | 'unknown';
  /** Whole sentences, which stand alone. */
  readonly reason: string;
  /** Whether constant time is proved too. */
  readonly constantTime: boolean;
  /** Of a proof: what it takes for granted, a sentence each. */
  readonly assumptions: readonly string[];
  /** Of a refutation: the failure, with its input. */
  readonly problem?: Problem;
  /** Where it is unknown: the instruction that it could not settle. */
  readonly mark?: Mark;
}

export const NOT_COVERED =
  'Proofs cover sums, differences and products of integers, and the same with reductions modulo a number.';

export function unknown(reason: string, mark?: Mark): Proof {
  return { verdict: 'unknown', reason, constantTime: false, assumptions: [], mark };
}

export function refuted(problem: Problem): Proof {
  const { message: reason } = problem;
  return { verdict: 'refuted', reason, constantTime: false, assumptions: [], problem };
}

/** Throws an InputError for a rule that no code could meet. */
export function checkProvable(
  rules: Pick<Rules, 'proved'> | undefined,
  { congruence, formula }: Operation,
): void {
  if (rules?.proved && !congruence)
    throw new InputError(
      `the rule "proved" cannot be met for ${formula}. ${NOT_COVERED.slice(0, -1)}`,
    );
}

export interface Judged extends Findings {
  readonly rules?: readonly RuleVerdict[];
  /** It takes longer than the rest, so it may be added later. */
  readonly proof?: Proof;
  /** It passed every test. */
  readonly isRefutedByProver?: boolean;
}

/** A failing input that only the prover has found is a problem like any other. */
export function withProof<Tested extends Judged>(tested: Tested, proof: Proof): Tested {
  const { verdict, problem, reason } = proof;
  const finding = { proved: undefined, refuted: 'It fails on some input.', unknown: reason }[
    verdict
  ];
  const rules = tested.rules?.map((each) =>
    each.rule === 'proved' ? { ...each, met: verdict === 'proved', finding } : each,
  );
  const isRefutedByProver = problem !== undefined && !tested.problems.includes(problem);
  const problems = [
    ...(isRefutedByProver ? [problem] : []),
    ...tested.problems,
    ...brokenRules(rules?.filter(({ rule }) => rule === 'proved') ?? [], tested),
  ];
  return { ...tested, proof, isRefutedByProver, rules, problems, passed: problems.length === 0 };
}
