import { wrap, type Remote } from 'comlink';
import type { LabWorker } from '../../workers/lab';

type Lab = Remote<LabWorker>;

interface Connection {
  readonly lab: Promise<Lab>;
  /** Rejects the calls still waiting, should the worker die. */
  readonly waiting: Set<(error: Error) => void>;
}

let connection: Connection | undefined;

function connect(): Connection {
  const worker = new Worker(new URL('../../workers/lab.ts', import.meta.url), { type: 'module' });
  const waiting = new Set<(error: Error) => void>();
  worker.addEventListener('error', () => {
    worker.terminate();
    connection = undefined;
    for (const reject of waiting)
      reject(new Error('The simulator stopped. Run again to restart it.'));
  });
  const RemoteLab = wrap<typeof LabWorker>(worker);
  return { lab: new RemoteLab(new URL('asm/', document.baseURI).href), waiting };
}

/** Gives the worker a job, starting it first if need be. */
export function ask<Answer>(job: (lab: Lab) => Promise<Answer>): Promise<Answer> {
  const { lab, waiting } = (connection ??= connect());
  return new Promise((resolve, reject) => {
    waiting.add(reject);
    void lab
      .then(job)
      .then(resolve, reject)
      .finally(() => waiting.delete(reject));
  });
}
