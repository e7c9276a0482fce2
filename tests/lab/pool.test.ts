import { expect, it } from 'vitest';
import { Calls, Pool, WorkerDied } from '../../src/lab/pool';
import { Cancelled } from '../../src/lab/progress';

interface Service {
  /** Counted from 0, in the order of starting. */
  readonly number: number;
  die(reason: string): Promise<never>;
}

const never = (): Promise<never> => new Promise(() => {});
const settle = (): Promise<void> => new Promise((resolve) => setImmediate(resolve));

/** Like a thread, a worker dies when it is stopped, and a dead one never answers. */
function mortalPool(size: number) {
  const started: Calls<Service>[] = [];
  const reports: string[] = [];
  function startWorker() {
    const die = (reason: string): Promise<never> => {
      calls.die(reason);
      return never();
    };
    const calls: Calls<Service> = new Calls(Promise.resolve({ number: started.length, die }));
    started.push(calls);
    return { ask: calls.ask.bind(calls), stop: () => calls.die('stopped') };
  }
  return {
    pool: new Pool<Service>(size, startWorker, (why) => reports.push(why)),
    started,
    reports,
  };
}

it('reports a dead worker, and has another do its job', async () => {
  const { pool, started, reports } = mortalPool(2);
  const answers: number[] = [];
  await pool.each(
    [1, 2, 3, 4, 5],
    async ({ number, die }, item) => (number === 0 ? die('out of memory') : item * 10),
    (answer) => answers.push(answer),
  );
  expect(answers.sort()).toEqual([10, 20, 30, 40, 50]);
  expect(reports).toEqual(['out of memory']);
  expect(started).toHaveLength(3);
});

it('gives up on a job that kills three workers, and can work again', async () => {
  const { pool, started } = mortalPool(1);
  await expect(pool.each([1], ({ die }) => die('boom'), expect.fail)).rejects.toEqual(
    new WorkerDied('3 workers in a row died on one job (boom)'),
  );
  expect(started).toHaveLength(3);
  const answers: number[] = [];
  await pool.each(
    [1],
    async ({ number }) => number,
    (answer) => answers.push(answer),
  );
  expect(answers).toEqual([3]);
});

it('starts nothing and hears nothing after the first error', async () => {
  const [started, heard]: number[][] = [[], []];
  const work = mortalPool(2).pool.each(
    [1, 2, 3, 4],
    async (_, item) => started.push(item),
    (_, item) => {
      heard.push(item);
      throw new Error('enough');
    },
  );
  await expect(work).rejects.toThrow('enough');
  await settle();
  expect({ started, heard }).toEqual({ started: [1, 2], heard: [1] });
});

it('does not replace the busy workers that closing stops', async () => {
  const { pool, started, reports } = mortalPool(2);
  const work = pool.each([1, 2, 3], never, expect.fail);
  pool.close();
  await expect(work).rejects.toThrow(Cancelled);
  await settle();
  expect(started.map(({ dead }) => dead)).toEqual([true, true]);
  expect(reports).toEqual([]);
});
