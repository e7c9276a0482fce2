// Runs routines on the same inputs across a pool of workers.
import { findRoutine } from '../../catalog';
import { writeCompareLink } from '../../formats/compare-link';
import { InputError } from '../../formats/input-error';
import type { Pool } from '../pool';
import { Cancelled } from '../run';
import type { BenchService, Tally } from './bencher';
import { checkedRequest, LIMITS, type CompareRequest } from './request';
import { RowTotals, seenIn, type Row } from './row';

export interface Comparison {
  readonly request: CompareRequest;
  readonly rows: readonly Row[];
}

export interface Watcher {
  /** Told the fraction done. Answers whether to go on. */
  progress?(fraction: number): boolean;
  /** Asked before a long run, with its length in seconds. */
  confirm?(seconds: number): boolean | Promise<boolean>;
}

const LONG_RUN_SECONDS = 10;

/** Batches of about a tenth of a second keep the workers evenly loaded, and quick to cancel. */
const BATCH_CYCLES = 3_000_000;
const MOST_IN_BATCH = 250;
/** The first batch of each routine is timed, to say how long the rest will take. */
const TIMED_SAMPLES = 25;

interface Share {
  readonly totals: RowTotals;
  readonly from: number;
  readonly count: number;
}

function batchSize({ outline }: RowTotals, most: number): number {
  return Math.min(most, Math.ceil(BATCH_CYCLES / outline.cycles));
}

function* sharesAfter(firsts: readonly Share[], samples: number): Generator<Share> {
  for (const { totals, count: done } of firsts) {
    const size = batchSize(totals, MOST_IN_BATCH);
    for (let from = done; from < samples; from += size) {
      yield { totals, from, count: Math.min(size, samples - from) };
    }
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

  const all: RowTotals[] = [];
  let cycles = 0;
  await pool.each(
    routines,
    (bencher, id) => bencher.outline(id, seed, own?.[id]),
    (outline, id) => {
      stopUnless(watcher.progress?.(0));
      cycles += outline.cycles * samples;
      if (cycles > LIMITS.cycles) {
        const most = `${LIMITS.cycles / 1e9} billion`;
        throw new InputError(`it would run past the limit of ${most} cycles; take fewer samples`);
      }
      all[routines.indexOf(id)] = new RowTotals(findRoutine(id), outline, samples);
    },
  );

  let spent = 0;
  const measure = (
    shares: Iterable<Share>,
    onTimed?: (share: Share, ms: number) => void,
  ): Promise<void> =>
    pool.each(
      shares,
      async (bencher, { totals: { routine, outline }, from, count }): Promise<[Tally, number]> => {
        const batch = {
          id: routine.id,
          seed,
          work: own?.[routine.id],
          from,
          count,
          categoryAt: outline.categoryAt,
        };
        // This worker may have yet to assemble the routine, which must not count in the estimate.
        if (onTimed) await bencher.measure({ ...batch, count: 0 });
        const start = Date.now();
        const tally = await bencher.measure(batch);
        return [tally, Date.now() - start];
      },
      ([tally, milliseconds], share) => {
        share.totals.add(share.from, tally);
        onTimed?.(share, milliseconds);
        spent += share.totals.outline.cycles * share.count;
        stopUnless(watcher.progress?.(spent / cycles));
      },
    );

  const firsts = all.map((totals) => {
    return { totals, from: 0, count: batchSize(totals, Math.min(TIMED_SAMPLES, samples)) };
  });
  let seconds = 0;
  await measure(firsts, ({ count }, milliseconds) => {
    seconds += ((samples / count - 1) * milliseconds) / 1000 / pool.size;
  });
  if (seconds >= LONG_RUN_SECONDS) stopUnless(await watcher.confirm?.(seconds));
  await measure(sharesAfter(firsts, samples));
  return { request, rows: all.map((totals) => totals.finish()) };
}

/** The link that runs it again, and holds what it should give. */
export function linkTo({ request, rows }: Comparison): string {
  return writeCompareLink({ ...request, seen: rows.map(seenIn) });
}
