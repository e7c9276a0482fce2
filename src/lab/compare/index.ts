// Runs routines on the same inputs across a pool of workers.
import { findRoutine } from '../../catalog';
import { writeCompareLink, type Seen } from '../../formats/compare-link';
import { InputError } from '../../formats/input-error';
import { CYCLES_PER_CLOCK } from '../../machine/circuit';
import type { Pool } from '../pool';
import { Cancelled } from '../progress';
import type { BenchService } from './bencher';
import { checkedRequest, LIMITS, type CompareRequest } from './request';
import { RowTotals, seenIn, type Row } from './row';
import type { Batch, Outline, Tally } from './tally';

export interface Comparison {
  readonly request: CompareRequest;
  readonly rows: readonly Row[];
}

export interface Watcher {
  /** Told the fraction done. Answers whether to go on. */
  progress?(fraction: number): boolean;
  /** Given each row as soon as all its samples are in. */
  row?(row: Row): void;
  /** Asked before a long run, with its length in seconds. */
  confirm?(seconds: number): boolean | Promise<boolean>;
}

const LONG_RUN_SECONDS = 10;

/** Batches of about a tenth of a second keep the workers evenly loaded, and quick to cancel. */
const BATCH_CYCLES = 3_000_000;
const MOST_IN_BATCH = 250;
/**
 * How long a timed slice must last before it is used to estimate the whole run. The first must last
 * longer, because it includes the workers' start-up.
 */
const TRUSTED_SECONDS = { first: 5, later: 0.7 };

interface Share {
  readonly totals: RowTotals;
  readonly from: number;
  readonly count: number;
}

/**
 * How many workers take the first samples. A new worker is slow until its JIT has warmed up, and
 * the JIT needs a core too. So on two cores, one worker finishes short routines sooner than two.
 */
function workersToOutline(ids: readonly string[], cores: number): number {
  const areShort = ids.every((id) => {
    const { scalar, status } = findRoutine(id).operation;
    return !scalar && !status;
  });
  return areShort ? Math.max(1, cores - 1) : cores;
}

function batchSize({ cycles, synthesis }: Outline): number {
  const work = synthesis ? cycles * CYCLES_PER_CLOCK : cycles;
  return Math.min(MOST_IN_BATCH, Math.ceil(BATCH_CYCLES / work));
}

/** Samples `from` up to `to` of each routine, in enough shares to keep all workers busy. */
function* sharesOf(
  all: readonly RowTotals[],
  from: number,
  to: number,
  workers: number,
): Generator<Share> {
  const even = Math.ceil((to - from) / workers);
  for (const totals of all) {
    const size = Math.min(even, batchSize(totals.outline));
    for (let first = from; first < to; first += size) {
      yield { totals, from: first, count: Math.min(size, to - first) };
    }
  }
}

/** Measures slices of doubling size, until the run is known to be short or its length is known. */
async function timeSlices(
  measure: (from: number, to: number) => Promise<void>,
  firstSlice: number,
  samples: number,
): Promise<{ done: number; longSeconds?: number }> {
  for (let [done, count] = [0, firstSlice]; ; count *= 2) {
    const trusted = done === 0 ? TRUSTED_SECONDS.first : TRUSTED_SECONDS.later;
    const start = Date.now();
    const to = Math.min(samples, done + count);
    await measure(done, to);
    done = to;
    // The clock counts whole milliseconds.
    const taken = (Date.now() - start + 1) / 1000;
    const left = (taken * (samples - done)) / count;
    if (left < LONG_RUN_SECONDS) return { done };
    if (taken >= trusted) return { done, longSeconds: left };
  }
}

/** Throws an InputError past the limits, and Cancelled if the watcher says to stop. */
export async function compare(
  pool: Pool<BenchService>,
  asked: CompareRequest,
  watcher: Watcher = {},
): Promise<Comparison> {
  const request = checkedRequest(asked);
  const { routines, samples, seed, own } = request;
  function stopUnless(goOn = true): void {
    if (!goOn) throw new Cancelled('The comparison was cancelled.');
  }

  function batchOf(id: string, { categoryAt }: Outline, from: number, count: number): Batch {
    return { id, seed, work: own?.[id], from, count, categoryAt };
  }

  const rows: Row[] = [];
  /** The routines that need more than one batch, with the cycles that they take and have taken. */
  const long = { totals: [] as RowTotals[], cycles: 0, spent: 0 };
  let [cycles, shortRoutines] = [0, 0];
  function add(totals: RowTotals, from: number, tally: Tally): void {
    totals.add(from, tally);
    if (!totals.isComplete) return;
    const row = totals.finish();
    rows[routines.indexOf(row.id)] = row;
    watcher.row?.(row);
  }
  function tellProgress(): void {
    const longRoutines = long.cycles && (long.totals.length * long.spent) / long.cycles;
    stopUnless(watcher.progress?.((shortRoutines + longRoutines) / routines.length));
  }

  await pool.each(
    routines,
    async (bencher, id) => {
      const outline = await bencher.outline(id, seed, own?.[id]);
      // What one batch can finish stays in this worker, so that no other has to assemble it.
      const isShort = samples <= batchSize(outline);
      const tally = isShort ? await bencher.measure(batchOf(id, outline, 0, samples)) : undefined;
      return { outline, tally };
    },
    ({ outline, tally }, id) => {
      cycles += outline.cycles * samples;
      if (cycles > LIMITS.cycles) {
        const most = `${LIMITS.cycles / 1e9} billion`;
        throw new InputError(`it would run past the limit of ${most} cycles; take fewer samples`);
      }
      const totals = new RowTotals(findRoutine(id), outline, samples);
      if (tally) {
        shortRoutines++;
        add(totals, 0, tally);
      } else {
        long.totals.push(totals);
        long.cycles += outline.cycles * samples;
      }
      tellProgress();
    },
    workersToOutline(routines, pool.size),
  );

  const measure = (from: number, to: number): Promise<void> =>
    pool.each(
      sharesOf(long.totals, from, to, pool.size),
      (bencher, { totals: { routine, outline }, ...share }) =>
        bencher.measure(batchOf(routine.id, outline, share.from, share.count)),
      (tally, share) => {
        add(share.totals, share.from, tally);
        long.spent += share.totals.outline.cycles * share.count;
        tellProgress();
      },
    );
  if (long.totals.length > 0) {
    const firstSlice = Math.ceil(pool.size / long.totals.length);
    const timed = await timeSlices(measure, firstSlice, samples);
    if (timed.longSeconds) stopUnless(await watcher.confirm?.(timed.longSeconds));
    await measure(timed.done, samples);
  }
  return { request, rows };
}

/**
 * The link that runs it again, and holds what it should give: the figures in `seen`, or else its own.
 * One that is not finished has none.
 */
export function linkTo({ request, rows }: Comparison, seen?: readonly Seen[]): string {
  const figures = seen ?? rows.map(seenIn);
  const isWhole = figures.length === request.routines.length;
  return writeCompareLink({ ...request, seen: isWhole ? [...figures] : undefined });
}
