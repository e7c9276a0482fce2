// Whether a routine is right for every input. See docs/proving.md.
import { attemptProof, type Outcome } from '../../analysis/prove';
import type { Guess } from '../../analysis/prove/refute';
import type { Certified } from '../../analysis/prove/trusted/certify';
import type { Claim } from '../../analysis/prove/trusted/claim';
import { plural } from '../../formats/units';
import type { CallOptions } from '../../machine/call';
import { check, problemsOf } from '../check';
import { caseOf } from '../check/cases';
import { runTrial, type Trial } from '../check/trial';
import { invoke } from '../invoke';
import type { Build } from '../library';
import { assumptionsOf, callsFor } from './calls';
import { NOT_COVERED, refuted, unknown, type Proof } from './verdict';
import { obstructed, whyZero } from './wording';

/** Junk cannot be chosen, but each salt gives other junk. These are for all the guesses together. */
const SALTS_FOR_JUNK = 2000;

export function claimOf(build: Build): Claim | undefined {
  const { operation } = build.routine;
  const { congruence } = operation;
  const zeros = Object.fromEntries(Object.keys(operation.inputs).map((name) => [name, 0n]));
  const start: Claim['start'] = (call) =>
    invoke({ ...build, call: undefined, budget: undefined }, zeros, call);
  return congruence && { operation: { ...operation, congruence }, start };
}

function attempt(build: Build, claim: Claim, calls: readonly CallOptions[]): Outcome<Trial> {
  let nextSalt = 1;
  function tryOut({ inputs, needsJunk }: Guess, call: CallOptions): Trial | undefined {
    const types = claim.operation.inputs;
    if (Object.keys(inputs).some((name) => inputs[name] >= (types[name].limit ?? 0n)))
      return undefined;
    for (let { salt } = call; ; salt = nextSalt++) {
      const trial = runTrial(build, caseOf(inputs, { ...call, salt }));
      const { fault, wrong, violations, machine } = trial;
      if (fault || wrong || violations.length > 0 || machine.strays().length > 0) return trial;
      if (!needsJunk || nextSalt > SALTS_FOR_JUNK) return undefined;
    }
  }
  return attemptProof(claim, calls, tryOut);
}

function timingOf(
  claim: Claim,
  { paths, hasMultipliedData }: Certified,
): [isConstant: boolean, string] {
  if (paths > 1) return [false, `Constant time is not proved: it has ${plural(paths, 'path')}.`];
  // Only a processor that can stall says how an instruction will issue.
  if (!hasMultipliedData || !claim.start({}).nextIssue) return [true, 'It is constant-time.'];
  return [
    false,
    'It always runs the same instructions, but constant time is not proved, as this multiplier can stall on data.',
  ];
}

/** The proof alone, for code that the checker has passed. */
export function proveChecked(build: Build): Proof {
  const claim = claimOf(build);
  if (!claim) return unknown(NOT_COVERED);
  const calls = callsFor(build, claim.start);
  const outcome = attempt(build, claim, calls);
  if (outcome.verdict === 'unknown') return obstructed(build, outcome.obstacle);
  if (outcome.verdict === 'refuted') return refuted(problemsOf(build, outcome.failure)[0]);
  const [constantTime, timing] = timingOf(claim, outcome);
  return {
    verdict: 'proved',
    reason:
      `${claim.operation.formula} for every valid input, whatever the registers, flags and memory held. ` +
      `It keeps its calling convention, and touches no memory but its own. ${timing}`,
    constantTime,
    assumptions: assumptionsOf(build, calls, claim.start),
  };
}

/** Tests come first, as they find most failing inputs sooner. */
export function prove(build: Build): Proof {
  const problem = check(build).problems.at(0);
  return problem ? refuted(problem) : proveChecked(build);
}

/** By address, why a carry that is dropped there is always 0. Empty unless the routine is proved. */
export function explainCarries(build: Build): Map<number, string> {
  const claim = claimOf(build);
  const outcome = claim && attemptProof(claim, [{}], () => undefined);
  const reasons = outcome?.verdict === 'proved' ? [...outcome.zeroCarries()] : [];
  return new Map(reasons.map(([address, reason]) => [address, whyZero(reason)]));
}
