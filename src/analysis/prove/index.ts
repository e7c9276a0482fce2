// Tries to prove a routine right for all inputs, or else to find one on which it is wrong. See docs/proving.md.
import type { CallOptions } from '../../machine/call';
import { Origins } from './origins';
import { guessesFor, SEARCH_ALLOWANCE, type Guess } from './refute';
import { search, type Finding } from './search';
import { Effort } from './search/effort';
import { certify, type Certified } from './trusted/certify';
import type { Claim, Path } from './trusted/claim';
import { isBit, variablesOf, type Variable } from './trusted/polynomial';
import { Unsettled } from './trusted/problem';
import type { Proof } from './trusted/replay';
import { zeroCarries, type Reason } from './zero-carries';

const MOST_OPEN_PATHS = 6;

/** What stands in the way of a proof. */
export type Obstacle =
  | { readonly kind: 'limit'; readonly cause: string; readonly address?: number }
  | { readonly kind: 'junk'; readonly goal: string; readonly name: string }
  | { readonly kind: 'carry' | 'value'; readonly goal: string; readonly address?: number }
  /** No input may come this way, but that is not shown. `address` is of its last branch. */
  | { readonly kind: 'path'; readonly fault: string; readonly address?: number };

export type Outcome<Failure> =
  | ({ readonly verdict: 'proved'; zeroCarries(): Map<number, Reason> } & Certified)
  | { readonly verdict: 'refuted'; readonly failure: Failure }
  | { readonly verdict: 'unknown'; readonly obstacle: Obstacle };

/** Runs a guess on the simulator, and gives its failure if it has one. */
export type Trier<Failure> = (guess: Guess, call: CallOptions) => Failure | undefined;

class Enough extends Error {}

/** A result that nothing reads is the likeliest fault, and an early one spoils the later ones. */
function suspectsIn({ open, knowledge }: Finding): Variable[] {
  const rank = (variable: Variable): number =>
    Number(Boolean(knowledge.uses[variable])) * 2 + Number(!isBit(variable));
  return variablesOf(open?.residue ?? new Map())
    .filter((variable) => variable < knowledge.end && knowledge.equationOf(variable))
    .sort((x, y) => rank(x) - rank(y) || (knowledge.uses[x] ? y - x : x - y));
}

function obstacleIn(claim: Claim, path: Path, finding: Finding): Obstacle {
  if (path.ending.kind === 'stop') return { ...path.ending, kind: 'limit' };
  if (path.ending.kind === 'fault')
    return { kind: 'path', fault: path.ending.fault.message, address: path.forks.at(-1) };
  const origins = new Origins(claim, path);
  const goal = finding.open?.goal.says ?? '';
  const [name] = variablesOf(finding.open?.residue ?? new Map()).flatMap(
    (each) => origins.junk.get(each) ?? [],
  );
  if (name) return { kind: 'junk', goal, name };
  const suspect = suspectsIn(finding).at(0);
  if (suspect === undefined) return { kind: 'value', goal };
  return { kind: isBit(suspect) ? 'carry' : 'value', goal, address: origins.addressOf(suspect) };
}

/** `calls` are the ways of calling that the proof is to cover, the plainest first. */
export function attemptProof<Failure>(
  claim: Claim,
  calls: readonly CallOptions[],
  tryOut: Trier<Failure>,
): Outcome<Failure> {
  const { inputs, outputs } = claim.operation;
  const bits =
    8 * Object.values({ ...inputs, ...outputs }).reduce((sum, { bytes }) => sum + bytes, 0);
  const effort = new Effort();
  const allowance = { left: SEARCH_ALLOWANCE };
  const obstacles: Obstacle[] = [];
  /** The paths that return, while there are few enough to keep. */
  let told: { path: Path; finding: Finding }[] | undefined = [];
  let failure: Failure | undefined;

  function advise(path: Path): Proof | undefined {
    const { ending, forks, problem, call } = path;
    // Only a loop must be shown to end. Any other way that no input takes is ruled out at its return.
    if (ending.kind === 'fork' && !forks.includes(ending.address)) return undefined;
    // Every input comes this way, and any will do for a test.
    if (ending.kind === 'stop' && forks.length === 0)
      throw new Unsettled(ending.cause, ending.address);
    effort.release();
    const finding = search(problem, effort, bits);
    if (ending.kind === 'fork') return finding.proof;
    if (finding.proof?.conclusions.length && told && told.push({ path, finding }) > MOST_OPEN_PATHS)
      told = undefined;
    if (!finding.open) return finding.proof;
    for (const guess of guessesFor(path, finding.open.residue, suspectsIn(finding), allowance))
      if ((failure = tryOut(guess, call))) throw new Enough();
    if (obstacles.push(obstacleIn(claim, path, finding)) === MOST_OPEN_PATHS) throw new Enough();
    return undefined;
  }

  try {
    const certified = certify(claim, calls, advise);
    if (certified) {
      const explain = (): Map<number, Reason> =>
        zeroCarries(
          (told ?? []).map(({ path, finding }) => ({ finding, origins: new Origins(claim, path) })),
        );
      return { verdict: 'proved', ...certified, zeroCarries: explain };
    }
  } catch (error) {
    if (error instanceof Unsettled)
      obstacles.push({ kind: 'limit', cause: error.message, address: error.address });
    else if (!(error instanceof Enough)) throw error;
  }
  if (failure) return { verdict: 'refuted', failure };
  const rejected = {
    kind: 'limit',
    cause: 'the checker has rejected the proof that was found',
  } as const;
  return { verdict: 'unknown', obstacle: obstacles.at(0) ?? rejected };
}
