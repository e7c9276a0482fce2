import type { ComponentType, FunctionComponent, ReactElement } from 'react';
import { attempt, InputError } from '../../../formats/input-error';
import { writeEditLink, type Work } from '../../../formats/work';
import type { Costs } from '../../../lab/check/findings';
import type { Review } from '../../../lab/work/review';
import { isReadable, listDrafts, saveDraft, type ReadableDraft } from '../../drafts';
import '../../edit/Edit.css';
import { CheckButton, CheckOutcome } from '../../edit/EditBar';
import { openDraft, openWhenFetched } from '../../edit/opening';
import { useProving } from '../../edit/proving';
import { SourcePane } from '../../edit/SourcePane';
import { StorageWarning } from '../../edit/StorageWarning';
import { currentReview, notify, revealLine, useEdit } from '../../edit/store';
import { VerdictPane } from '../../edit/VerdictPane';
import { isAt } from '../../pages';
import { given, type GivenWork } from './given-work';
import type { Stage } from './stage';

const { getState } = useEdit;

export interface EditSetup extends GivenWork {
  /** Code that passes its tests is proved too, as on the Edit page. */
  readonly proves?: boolean;
  /** The editor opens at the first line that holds this. */
  readonly show: string;
}

export interface EditFacts {
  /** Undefined while the code has been changed and not checked. */
  readonly review?: Review;
  readonly start: Costs;
}

let latestSetup: EditSetup | undefined;

/** The newest first. */
function draftsOf({ name }: EditSetup): ReadableDraft[] {
  return listDrafts()
    .filter(isReadable)
    .filter(({ draft }) => !draft.setAside && draft.work.files[0].name === name);
}

function revealShown({ show }: EditSetup): void {
  const file = getState().work?.files.find(({ text }) => text.includes(show));
  if (file) revealLine({ file: file.name, line: file.text.split(show)[0].split('\n').length });
}

async function enter(setup: EditSetup, afresh = false): Promise<void> {
  // The reader may have gone on to the Edit page, which has the same bench, while this was loading.
  if (isAt('edit')) return;
  latestSetup = setup;
  if (afresh) {
    for (const stored of draftsOf(setup)) saveDraft({ ...stored.draft, setAside: true }, stored);
  }
  const stored = draftsOf(setup).at(0);
  const opening = stored ? openDraft(stored) : openWhenFetched(given(setup));
  const { opened } = getState();
  await opening;
  const bench = getState();
  if (bench.opened !== opened) return;
  const problem = bench.refusal ?? bench.notice?.text;
  if (problem) throw new Error(problem);
  revealShown(setup);
}

function pane(Shown: ComponentType<{ work: Work }>): FunctionComponent {
  return function WorkPane() {
    const work = useEdit((state) => state.work);
    return work && <Shown work={work} />;
  };
}

const panes = { source: pane(SourcePane), verdict: pane(VerdictPane) };

function Prover(): undefined {
  useProving();
}

function Controls(): ReactElement {
  const notice = useEdit((state) => state.notice?.text);
  function startAgain(): void {
    if (latestSetup) enter(latestSetup, true).catch(({ message }: Error) => notify(message));
  }
  return (
    <>
      <CheckButton />
      {latestSetup?.proves && <Prover />}
      <button title="What you wrote stays among the Edit page's drafts" onClick={startAgain}>
        Start again
      </button>
      <p className="sentence bad">{notice}</p>
      <StorageWarning />
    </>
  );
}

export const stage: Stage<EditSetup, EditFacts, keyof typeof panes> = {
  enter,
  facts() {
    const bench = getState();
    const start = bench.costs[bench.work?.start ?? ''];
    return start && { start, review: currentReview(bench) };
  },
  subscribe: useEdit.subscribe,
  panes,
  Outcome: CheckOutcome,
  Controls,
  link() {
    const { work, draft } = getState();
    const link = work && attempt(() => writeEditLink(draft ? { draft: draft.key } : { work }));
    return link instanceof InputError ? undefined : link;
  },
};
