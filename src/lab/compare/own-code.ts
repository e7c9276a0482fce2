// A user's routine in a comparison. It is apart, so that a worker fetches the checker and the
// whole catalog only when there is one.
import type { Routine } from '../../catalog/types';
import { InputError } from '../../formats/input-error';
import type { Work } from '../../formats/work';
import { check } from '../check';
import type { Problem } from '../check/findings';
import { Library, type Build } from '../library';
import { proveChecked } from '../prove';
import { withProof } from '../prove/verdict';
import { load } from '../work/load';
import { RoutineFaulted } from './faulted';
import { FLAW_KINDS, type FlawKind } from './flaws';
import { sampleInputs } from './samples';
import type { Checked, Subject } from './subject';

function flawKindOf({ kind }: Problem): FlawKind {
  return kind === 'result' || kind === 'abi' ? kind : 'fault';
}

/** Random samples seldom reach an edge case, so a user's code also goes through the checker and the prover. */
function checkOwn(build: Build): Checked {
  const tested = check(build);
  const proof = tested.passed ? proveChecked(build) : undefined;
  const { problems, timing } = proof ? withProof(tested, proof) : tested;
  const worst = FLAW_KINDS.flatMap((kind) =>
    problems.filter((each) => flawKindOf(each) === kind),
  ).at(0);
  return {
    calling: build.calling?.flags,
    constantTime: timing?.constant ?? false,
    proved: proof?.verdict === 'proved',
    checkerProblem: worst && {
      kind: flawKindOf(worst),
      summary: worst.summary,
      example: worst.example,
    },
  };
}

export async function ownSubject(shipped: Library, routine: Routine, work: Work): Promise<Subject> {
  // It has a library to itself, as a cancelled job may still be running other code under its id.
  const library = new Library(shipped.read);
  try {
    await library.adopt(routine, await load(shipped, routine.id, { ...work, call: undefined }));
  } catch (error) {
    throw error instanceof InputError
      ? new RoutineFaulted(`${routine.id}: ${error.message}`)
      : error;
  }
  return { routine, library, inputsOf: sampleInputs, check: checkOwn };
}
