// Checking the open work, and measuring our routines that it is set against.
import { bestOf, OPERATION_IDS, variantsOf } from '../../catalog';
import { chipsFor } from '../../catalog/chips';
import { isFor, onTarget, withoutTarget, type Routine } from '../../catalog/types';
import { isSameCode, type Work } from '../../formats/work';
import { chipOf, hasSameClaim } from '../../lab/work/chip';
import type { Review } from '../../lab/work/review';
import { TARGETS } from '../../targets';
import { askWorkbench } from '../lab-client';
import { notify, revealLine, useEdit, type Attempt } from './store';

const { getState, setState } = useEdit;

let latestCheck = 0;

/** The shipped routines that a work is measured against, if they compute the same and fit its chip. */
export function yardsticks(work: Work): { start?: string; best?: string } {
  const { as, start } = work;
  const chip = chipOf(work);
  const target = TARGETS.find(({ id }) => id === chip);
  if (!target) return {};
  const isStart = ({ id }: Routine): boolean => withoutTarget(id) === start && isFor(id, target);
  const onChip = (routine?: Routine): string | undefined =>
    routine && chipsFor(routine.id).some(({ id }) => id === chip)
      ? onTarget(routine.id, chip)
      : undefined;
  return {
    start: onChip(variantsOf(as).find(isStart)),
    best: OPERATION_IDS.includes(as) ? onChip(bestOf(as, target)) : undefined,
  };
}

async function measureYardsticks(work: Work): Promise<void> {
  for (const id of Object.values(yardsticks(work))) {
    if (id === undefined || id in getState().costs) continue;
    const measured = await askWorkbench((workbench) => workbench.costsOf(id));
    setState(({ costs }) => ({ costs: { ...costs, [id]: measured } }));
  }
}

/** A disassembly begins with the interrupt vectors, far above the routine. */
function revealRoutine({ listing, lineCycles }: Review): void {
  const lines = listing && lineCycles.get(listing.name);
  if (!listing || !lines?.size) return;
  const line = [...lines.keys()].reduce((first, each) => Math.min(first, each));
  setState({ reveal: { file: listing.name, line } });
}

function record(given: Work, review: Review, isAsked: boolean): void {
  // The work keeps its own copy of what it borrowed, so that changes to ours cannot break it.
  const work = { ...given, files: [...given.files, ...review.borrowed] };
  const { attempt: last, previous, work: shown } = getState();
  const isShown = shown !== undefined && isSameCode(shown, given);
  const isWorthKeeping = (each?: Attempt): boolean =>
    each?.review.costs !== undefined &&
    hasSameClaim(each.work, work) &&
    !isSameCode(each.work, work);
  setState({
    checking: false,
    work: isShown ? work : shown,
    attempt: { work, review },
    previous: [last, previous].find(isWorthKeeping),
  });
  const error = review.problems.find(({ kind }) => kind === 'syntax')?.marks.at(0);
  if (!isAsked) return;
  if (isShown && error) revealLine(error.site);
  else if (isShown) revealRoutine(review);
}

/** A check that the user did not ask for leaves the editor's cursor where it is. */
export async function checkWork({ isAsked = true } = {}): Promise<void> {
  const { work, opened } = getState();
  if (!work) return;
  const ticket = ++latestCheck;
  const isLatest = (): boolean => ticket === latestCheck && opened === getState().opened;
  setState({ checking: true });
  try {
    const review = await askWorkbench((workbench) => workbench.review(work));
    if (!isLatest()) return;
    record(work, review, isAsked);
    await measureYardsticks(work);
  } catch (error) {
    if (!isLatest()) return;
    setState({ checking: false });
    notify((error as Error).message);
  }
}
