// Starting and cancelling comparisons.
import type { BenchWorker } from '../../../workers/bench';
import benchUrl from '../../../workers/bench.ts?worker-url';
import { OPERATION_IDS } from '../../catalog';
import { PRESETS } from '../../catalog/literature';
import type { Preset } from '../../catalog/literature-types';
import { ownId } from '../../catalog/own';
import { readCount } from '../../formats/amount';
import type { Seen } from '../../formats/compare-link';
import { attempt, InputError, reading } from '../../formats/input-error';
import { isSameCode } from '../../formats/work';
import { compare } from '../../lab/compare';
import type { BenchService } from '../../lab/compare/bencher';
import { reproduction } from '../../lab/compare/reproduce';
import { checkedRequest, type CompareRequest } from '../../lab/compare/request';
import { DEFAULT_SEED } from '../../lab/inputs';
import { Pool } from '../../lab/pool';
import { listDrafts } from '../drafts';
import { hire } from '../hire';
import { useCompare, type CompareState } from './store';

const { getState, setState } = useCompare;

/** Each worker fetches and assembles for itself, so more than this gain little. */
const MOST_WORKERS = 8;

const pool = new Pool<BenchService>(
  Math.min(navigator.hardwareConcurrency, MOST_WORKERS),
  () => hire<BenchWorker>(benchUrl),
  (reason) =>
    setState({
      notice: `A worker died (${reason}). Another took its job, and no sample was lost.`,
    }),
);

let latestRun = 0;

export function cancelComparison(): void {
  latestRun++;
  getState().question?.answer(false);
  setState({ progress: undefined, question: undefined });
}

function confirm(seconds: number): Promise<boolean> {
  return new Promise<boolean>((answer) => setState({ question: { seconds, answer } })).finally(() =>
    setState({ question: undefined }),
  );
}

/** `seen` is what a link says that it should give. */
export async function runComparison(
  request: CompareRequest,
  seen?: readonly Seen[],
): Promise<void> {
  cancelComparison();
  const ticket = latestRun;
  const isLatest = (): boolean => ticket === latestRun;
  const { routines, own = {}, samples, seed } = request;
  setState({ routines, own, samples: String(samples), seed, progress: 0 });
  try {
    const comparison = await compare(pool, request, {
      progress(progress) {
        if (isLatest()) setState({ progress });
        return isLatest();
      },
      confirm,
    });
    if (!isLatest()) return;
    const outcome = seen && reproduction(seen, comparison);
    const side = outcome?.reproduced === false ? 'link' : undefined;
    setState({ comparison, reproduction: outcome, side, progress: undefined });
  } catch (error) {
    if (!isLatest()) return;
    setState({ progress: undefined, notice: `It could not be run: ${(error as Error).message}.` });
  }
}

export function presetOf({ preset }: Pick<CompareRequest, 'preset'>): Preset | undefined {
  return PRESETS.find(({ id }) => id === preset);
}

export function runPreset({ id, routines, samples, plot }: Preset): Promise<void> {
  const platform = getState().comparison?.request.platform;
  setState({ sort: undefined, plot: plot ?? 'categories' });
  return runComparison({
    routines: [...routines],
    samples,
    seed: DEFAULT_SEED,
    preset: id,
    platform,
  });
}

/** What the form asks for. It stays a ready-made comparison while it has all of that one's routines. */
export function requestOf({
  routines,
  own,
  samples,
  seed,
  comparison,
}: CompareState): CompareRequest | InputError {
  const preset = comparison && presetOf(comparison.request);
  return attempt(() =>
    checkedRequest({
      ...comparison?.request,
      routines: [...routines],
      own,
      samples: reading('samples', () => readCount(samples)),
      seed,
      preset: preset?.routines.every((id) => routines.includes(id)) ? preset.id : undefined,
    }),
  );
}

/** Lets the drafts in this browser be chosen. */
export function offerDrafts(): void {
  const own = { ...getState().own };
  for (const { draft } of listDrafts()) {
    if (draft instanceof InputError || !OPERATION_IDS.includes(draft.work.as)) continue;
    const { work } = draft;
    if (Object.values(own).some((other) => isSameCode(other, work))) continue;
    const name = ownId(work.as, work.files[0].name);
    let id = name;
    for (let copy = 2; id in own; copy++) id = `${name}-${copy}`;
    own[id] = work;
  }
  setState({ own });
}

export function runForm(): void {
  const request = requestOf(getState());
  if (request instanceof InputError) return;
  setState({ notice: undefined });
  void runComparison(request);
}

/** Changes what no measurement depends on. */
export function amend(change: Pick<CompareRequest, 'label' | 'platform'>): void {
  setState(({ comparison }) => ({
    comparison: comparison && { ...comparison, request: { ...comparison.request, ...change } },
  }));
}
