import type { Remote } from 'comlink';
import type { ProverWorker } from '../../workers/prover';
import proverUrl from '../../workers/prover.ts?worker-url';
import type { WorkerHandle } from '../lab/pool';
import { unknown, type Proof } from '../lab/prove/verdict';
import { startWorker } from './start-worker';

type Prover = Remote<ProverWorker>;

export const CANCELLED = unknown('The proof was cancelled.');

/** A worker that has finished its job is kept for the next. */
let idle: WorkerHandle<Prover> | undefined;

/** Returns the function that cancels it. Once that is called, neither of the others is. */
export function askProver<Answer>(
  job: (prover: Prover) => Promise<Answer>,
  onAnswer: (answer: Answer) => void,
  onError: (error: Error) => void,
): () => void {
  const worker = idle ?? startWorker<ProverWorker>(proverUrl);
  idle = undefined;
  let isUnderWay = true;
  function cancel(): void {
    if (isUnderWay) worker.stop();
    isUnderWay = false;
  }
  worker.ask(job).then(
    (answer) => {
      if (!isUnderWay) return;
      isUnderWay = false;
      idle?.stop();
      idle = worker;
      onAnswer(answer);
    },
    (error: Error) => {
      if (isUnderWay) onError(error);
      cancel();
    },
  );
  return cancel;
}

export function askForProof(
  job: (prover: Prover) => Promise<Proof>,
  onProof: (proof: Proof) => void,
): () => void {
  return askProver(job, onProof, ({ message }) =>
    onProof(unknown(`The prover stopped: ${message}`)),
  );
}
