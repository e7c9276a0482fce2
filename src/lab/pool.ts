// Shares jobs out among workers, whatever they are made of, and replaces one that dies.
import { Cancelled } from './progress';

export interface WorkerHandle<Service> {
  /** Rejects with WorkerDied if the worker does not live to answer. */
  ask<Answer>(job: (service: Service) => Promise<Answer>): Promise<Answer>;
  stop(): void;
}

export class WorkerDied extends Error {}

/** A job that kills this many workers would kill any number. */
const MOST_ATTEMPTS = 3;

export class Pool<Service> {
  /** Started when first needed, and kept, with the routines that they have assembled. */
  private readonly workers: (WorkerHandle<Service> | undefined)[] = [];
  private closings = 0;

  constructor(
    readonly size: number,
    private readonly startWorker: () => WorkerHandle<Service>,
    /** Told why, when a worker has died and another takes its job. */
    private readonly onReplaced: (reason: string) => void,
  ) {}

  /** Does `job` for each item, one at a time in each worker. The first error stops them all. */
  async each<Item, Answer>(
    items: Iterable<Item>,
    job: (service: Service, item: Item) => Promise<Answer>,
    onAnswer: (answer: Answer, item: Item) => void,
    workers = this.size,
  ): Promise<void> {
    const queue = items[Symbol.iterator]();
    const { closings } = this;
    let failed = false;
    // Work that nobody waits for must not start a worker: the new worker would keep the process alive.
    const checkWanted = (): void => {
      if (failed || this.closings !== closings) throw new Cancelled('The workers were stopped.');
    };
    const work = async (place: number): Promise<void> => {
      try {
        for (let next = queue.next(); !next.done; next = queue.next()) {
          const item = next.value;
          const answer = await this.attempt(place, (service) => job(service, item), checkWanted);
          checkWanted();
          onAnswer(answer, item);
        }
      } catch (error) {
        if (failed) return;
        failed = true;
        throw error;
      }
    };
    await Promise.all(Array.from({ length: workers }, (_, place) => work(place)));
  }

  /** Cancels the work in hand. Later work starts new workers. */
  close(): void {
    this.closings++;
    for (const worker of this.workers.splice(0)) worker?.stop();
  }

  private async attempt<Answer>(
    place: number,
    job: (service: Service) => Promise<Answer>,
    checkWanted: () => void,
  ): Promise<Answer> {
    for (let attempts = 1; ; attempts++) {
      const worker = (this.workers[place] ??= this.startWorker());
      try {
        return await worker.ask(job);
      } catch (error) {
        if (!(error instanceof WorkerDied)) throw error;
        worker.stop();
        if (this.workers[place] === worker) this.workers[place] = undefined;
        checkWanted();
        if (attempts === MOST_ATTEMPTS) {
          throw new WorkerDied(`${attempts} workers in a row died on one job (${error.message})`);
        }
        this.onReplaced(error.message);
      }
    }
  }
}

/** Keeps the calls that wait on one worker, so that its death can fail them. */
export class Calls<Service> {
  private readonly waiting = new Set<(error: Error) => void>();
  private death?: WorkerDied;

  constructor(private readonly service: Promise<Service>) {}

  get dead(): boolean {
    return this.death !== undefined;
  }

  ask<Answer>(job: (service: Service) => Promise<Answer>): Promise<Answer> {
    return new Promise((resolve, reject) => {
      if (this.death) throw this.death;
      this.waiting.add(reject);
      void this.service
        .then(job)
        .then(resolve, reject)
        .finally(() => this.waiting.delete(reject));
    });
  }

  die(reason: string): void {
    this.death ??= new WorkerDied(reason);
    for (const reject of this.waiting) reject(this.death);
  }
}
