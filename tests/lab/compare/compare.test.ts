import { afterEach, expect, it, vi } from 'vitest';
import { findRoutine } from '../../../src/catalog';
import { libraryAt } from '../../../src/cli/context';
import { readLink } from '../../../src/formats/link';
import { compare } from '../../../src/lab/compare';
import { Bencher, type BenchService } from '../../../src/lab/compare/bencher';
import { isRoutineFault } from '../../../src/lab/compare/faulted';
import { RowTotals } from '../../../src/lab/compare/row';
import { sampleInputs, sampleLink } from '../../../src/lab/compare/samples';
import { Pool } from '../../../src/lab/pool';
import { Cancelled } from '../../../src/lab/progress';
import { run } from '../../../src/lab/run';
import { DAMAGED, damagedSite, oddSamples } from '../../support/damage';
import { library } from '../../support/library';
import { poolOf } from '../../support/pool';

const VARYING = 'secp160r1/fadd/paper';
/** Enough for three batches of each. */
const REQUEST = { routines: [VARYING, 'secp160r1/fsub/paper'], samples: 290, seed: '3' };

const sum = (numbers: Iterable<number>): number => [...numbers].reduce((x, y) => x + y, 0);

afterEach(() => void vi.restoreAllMocks());

/** Counts the samples measured, on a clock by which each takes `milliseconds`. */
function watchedPool(milliseconds = 0, startUp = 0) {
  const bencher = new Bencher(library);
  const done = { samples: 0 };
  vi.spyOn(Date, 'now').mockImplementation(
    () => done.samples && startUp + done.samples * milliseconds,
  );
  const service: BenchService = {
    outline: (id, seed) => bencher.outline(id, seed),
    measure(batch) {
      done.samples += batch.count;
      return bencher.measure(batch);
    },
  };
  const pool = new Pool<BenchService>(
    1,
    () => ({ ask: (job) => job(service), stop() {} }),
    expect.fail,
  );
  return { pool, done };
}

it('gives the same figures for any number of workers, and any order of answers', async () => {
  const bencher = new Bencher(library);
  // Each answer is held back until those asked for after it have been given.
  const held: (() => void)[] = [];
  const backwards = new Pool<BenchService>(
    4,
    () => ({
      async ask(job) {
        await new Promise<void>((resolve) => {
          held.push(resolve);
          setImmediate(() => held.pop()?.());
        });
        return job(bencher);
      },
      stop() {},
    }),
    expect.fail,
  );
  const alone = await compare(poolOf(1), REQUEST);
  expect(alone.rows[0].cycles.min).toBeLessThan(alone.rows[0].cycles.max);
  // As text, so that the order of keys counts too.
  expect(JSON.stringify(await compare(backwards, REQUEST))).toBe(JSON.stringify(alone));
});

it('measures what running each sample from its link does', async () => {
  const [row] = (await compare(poolOf(), { routines: [VARYING], samples: 30, seed: 's' })).rows;
  const runs = [];
  for (let sample = 0; sample < 30; sample++) {
    const { inputs } = readLink(sampleLink(findRoutine(VARYING), 's', sample))!;
    runs.push(await run(library, { id: VARYING, inputs }));
  }
  const cycles = runs.map((each) => each.cycles);
  expect([...row.spread]).toEqual(cycles);
  expect(row).toMatchObject({
    cycles: { min: Math.min(...cycles), mean: sum(cycles) / 30, max: Math.max(...cycles) },
    coreCycles: sum(runs.map((each) => each.coreCycles)) / 30,
    stackBytes: runs[0].stackBytes,
    flashBytes: runs[0].flashBytes,
    verified: true,
  });
  expect(sum(Object.values(row.categories))).toBeCloseTo(row.cycles.mean, 9);
  expect(sum(Object.values(row.mnemonics))).toBeCloseTo(row.cycles.mean, 9);
});

it('gives every routine the same inputs, which differ by sample and by seed', () => {
  const inputs = (name: string, seed = 's', sample = 1) =>
    sampleInputs(findRoutine(`secp160r1/${name}`), seed, sample).texts;
  const { k, p } = inputs('pmul/paper');
  expect(inputs('pmul/fast')).toEqual({ k, p });
  expect(inputs('gmul/fast')).toEqual({ k });
  expect(inputs('ecdh/fast').p).toBe(p);
  for (const other of [inputs('pmul/paper', 't'), inputs('pmul/paper', 's', 2)]) {
    expect(other.k).not.toBe(k);
    expect(other.p).not.toBe(p);
  }
});

it('counts the wrong samples and names the first, whichever batch comes first', async () => {
  const bencher = new Bencher(libraryAt(damagedSite('ret')));
  const outline = await bencher.outline(DAMAGED.id, '3');
  const totals = new RowTotals(DAMAGED, outline, 30);
  for (const from of [10, 0, 20]) {
    totals.add(
      from,
      await bencher.measure({ ...outline, id: DAMAGED.id, seed: '3', from, count: 10 }),
    );
  }
  expect(totals.finish()).toMatchObject({
    verified: false,
    wrongSamples: oddSamples('3', 30).length,
    firstFailure: { sample: 1, problem: "r differs from BigInt's" },
  });
});

it.each(['1', '3'])('names the routine and the sample that faults, from seed %s', async (seed) => {
  const pool = poolOf(1, libraryAt(damagedSite('sts 0x2000, r0')));
  const { name, message } = await compare(pool, { routines: [DAMAGED.id], samples: 9, seed }).then(
    () => expect.fail('it finished'),
    (error: Error) => error,
  );
  expect(message).toMatch(`${DAMAGED.id} stopped on sample ${oddSamples(seed, 9)[0]}: `);
  expect(message).toMatch(/fadd\.S:5/);
  // This is all that Comlink brings from a worker.
  expect(isRoutineFault(Object.assign(new Error(message), { name }))).toBe(true);
});

it('reports progress that rises to 1, and asks nothing about a short run', async () => {
  const fractions: number[] = [];
  await compare(watchedPool(1).pool, REQUEST, {
    progress: (fraction) => fractions.push(fraction) > 0,
    confirm: () => expect.fail('it asked'),
  });
  expect(fractions).toEqual(fractions.toSorted((x, y) => x - y));
  expect([fractions[0], fractions.at(-1)]).toEqual([0, 1]);
});

it('gives each row as it is finished, before it begins the next', async () => {
  const { pool, done } = watchedPool();
  const arrivals: [string, number][] = [];
  const { rows } = await compare(
    pool,
    { ...REQUEST, samples: 20 },
    { row: ({ id }) => arrivals.push([id, done.samples]) },
  );
  expect(arrivals).toEqual([
    [rows[0].id, 20],
    [rows[1].id, 40],
  ]);
});

it('stops at the batch in which it is cancelled', async () => {
  const { pool, done } = watchedPool();
  const work = compare(pool, REQUEST, { progress: (fraction) => fraction === 0 });
  await expect(work).rejects.toThrow(Cancelled);
  expect(done.samples).toBe(1);
});

it.each([true, false])('says how long a long run is before it, and heeds %s', async (answer) => {
  const { pool, done } = watchedPool(1000);
  const asked: object[] = [];
  const confirm = async (seconds: number): Promise<boolean> => {
    asked.push({ seconds, ...done });
    return answer;
  };
  const work = compare(pool, { routines: [VARYING], samples: 300, seed: '' }, { confirm });
  await (answer ? work : expect(work).rejects.toThrow(Cancelled));
  expect(asked).toEqual([{ seconds: expect.closeTo(297, 0), samples: 3 }]);
  expect(done.samples).toBe(answer ? 300 : 3);
});

it('does not take a slow start for the speed of the run', async () => {
  const confirm = vi.fn(() => false);
  const request = { routines: [VARYING], samples: 10_000, seed: '' };
  await expect(compare(watchedPool(10, 2000).pool, request, { confirm })).rejects.toThrow(
    Cancelled,
  );
  expect(confirm.mock.calls).toEqual([[expect.closeTo(97.5, 0)]]);
});

it('refuses too many cycles before it measures any', async () => {
  const { pool, done } = watchedPool();
  const work = compare(pool, { routines: ['secp160r1/pmul/fast'], samples: 100_000, seed: '' });
  await expect(work).rejects.toThrow(/limit of 150 billion cycles; take fewer samples/);
  expect(done.samples).toBe(0);
});
