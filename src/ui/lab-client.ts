import type { Remote } from 'comlink';
import type { LabWorker } from '../../workers/lab';
import { WorkerDied, type Hired } from '../lab/pool';
import { hire } from './hire';

type Lab = Remote<LabWorker>;

let current: Hired<Lab> | undefined;

/** Gives the worker a job, starting it first if need be. */
export async function ask<Answer>(job: (lab: Lab) => Promise<Answer>): Promise<Answer> {
  const lab = (current ??= hire<LabWorker>(
    new Worker(new URL('../../workers/lab.ts', import.meta.url), { type: 'module' }),
  ));
  try {
    return await lab.ask(job);
  } catch (error) {
    if (!(error instanceof WorkerDied)) throw error;
    lab.dismiss();
    if (current === lab) current = undefined;
    throw new Error('The simulator stopped. Run again to restart it.', { cause: error });
  }
}
