// Users' code in the form: the drafts that may be chosen, and how a chosen one follows its edits.
import { titleOf, type Draft } from '../../formats/draft';
import { attempt, InputError } from '../../formats/input-error';
import { isSameCode, type Work } from '../../formats/work';
import { freeId, hasKnownChip, hasSameClaim, routineIdOf } from '../../lab/work/chip';
import { listDrafts } from '../drafts';
import type { CompareForm, OwnCode } from './form';

export interface OfferedCode extends OwnCode {
  /** A title that distinguishes it from the other code in the list. */
  readonly title: string;
}

/** By key, the newest first. */
function usableDrafts(): Map<string, Draft> {
  return new Map(
    listDrafts().flatMap(({ key, draft }) =>
      draft instanceof InputError ||
      !hasKnownChip(draft.work) ||
      attempt(() => routineIdOf(draft.work)) instanceof InputError
        ? []
        : [[key, draft]],
    ),
  );
}

/** By id, the form's own code and every other draft in this browser. */
export function offeredCode({ own }: CompareForm): Record<string, OfferedCode> {
  const offered: Record<string, OfferedCode> = {};
  for (const [id, code] of Object.entries(own)) offered[id] = { ...code, title: 'from a link' };
  for (const [key, draft] of usableDrafts()) {
    const chosen = Object.keys(own).find((id) => own[id].draft === key);
    const code = chosen ? own[chosen] : { work: draft.work, draft: key };
    offered[chosen ?? freeId(routineIdOf(draft.work), offered)] = {
      ...code,
      title: titleOf(draft),
    };
  }
  return offered;
}

/** The form with these routines. It keeps a link's code even when that is not chosen. */
export function withRoutines(
  form: CompareForm,
  routines: readonly string[],
  offered: Readonly<Record<string, OwnCode>>,
): CompareForm {
  const kept = Object.entries(offered).filter(([id, { draft }]) => !draft || routines.includes(id));
  const own = Object.fromEntries(kept.map(([id, { work, draft }]) => [id, { work, draft }]));
  return { ...form, routines, own };
}

/** Edit adds the shipped files that a draft includes, after the draft's own. */
function isMadeFrom(work: Work, draft: Draft): boolean {
  return isSameCode(draft.work, { ...work, files: work.files.slice(0, draft.work.files.length) });
}

/** Code in a link that is one of this browser's drafts, as from Edit's button, follows that draft. */
export function withDraftsFound(form: CompareForm): CompareForm {
  const drafts = usableDrafts();
  const own = Object.entries(form.own).map(([id, { work }]): [string, OwnCode] => {
    const [draft] = [...drafts].find(([, each]) => isMadeFrom(work, each)) ?? [];
    if (draft) drafts.delete(draft);
    return [id, { work, draft }];
  });
  return { ...form, own: Object.fromEntries(own) };
}

/** Each draft as it is now, and none that was deleted. Gives the same form if nothing has changed. */
export function withDraftsFollowed(form: CompareForm): CompareForm {
  const drafts = usableDrafts();
  let followed = form;
  for (const [id, { work: before, draft }] of Object.entries(form.own)) {
    const work = draft === undefined ? before : drafts.get(draft)?.work;
    if (work && isSameCode(work, before)) continue;
    const own = Object.fromEntries(Object.entries(followed.own).filter(([each]) => each !== id));
    // An id names the operation and the chip, which an edit may have changed.
    const newId = work && (hasSameClaim(work, before) ? id : freeId(routineIdOf(work), own));
    if (work && newId) own[newId] = { work, draft };
    const routines = followed.routines.flatMap((each) => (each === id ? (newId ?? []) : each));
    followed = { ...followed, own, routines };
  }
  return followed;
}
