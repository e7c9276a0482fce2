// Proving the open work, once it has passed its tests.
import { useEffect } from 'react';
import { operationOf } from '../../lab/work/chip';
import { withProof, type Proof } from '../../lab/prove/verdict';
import type { Review } from '../../lab/work/review';
import { askForProof } from '../prover';
import { currentReview, useEdit, type Attempt, type Bench } from './store';

export function recordProof(review: Review, proof: Proof): void {
  const { attempt } = useEdit.getState();
  if (attempt?.review === review)
    useEdit.setState({ attempt: { ...attempt, review: withProof(review, proof) } });
}

/** Code that fails a test has its refutation already, and code that cannot be built has no costs. */
function awaitingProof(bench: Bench): Attempt | undefined {
  const review = currentReview(bench);
  const { attempt, checking } = bench;
  if (!attempt || checking || !review?.costs || review.proof) return undefined;
  return operationOf(attempt.work).congruence && attempt;
}

/** A change to the code stops the proof. */
export function useProving(): void {
  const attempt = useEdit(awaitingProof);
  useEffect(() => {
    if (!attempt) return;
    useEdit.setState({ proving: true });
    const cancel = askForProof(
      (prover) => prover.proveChecked(attempt.work),
      (proof) => recordProof(attempt.review, proof),
    );
    return () => {
      cancel();
      useEdit.setState({ proving: false });
    };
  }, [attempt]);
}
