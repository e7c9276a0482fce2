import type { ComponentType, FunctionComponent, ReactElement } from 'react';
import { attempt, InputError } from '../../../formats/input-error';
import { isSameCode, writeEditLink, type Work } from '../../../formats/work';
import type { Costs } from '../../../lab/check/findings';
import type { Review } from '../../../lab/work/review';
import { listDrafts } from '../../drafts';
import '../../edit/Edit.css';
import { CheckButton, CheckOutcome } from '../../edit/EditBar';
import { SourcePane } from '../../edit/SourcePane';
import { StorageWarning } from '../../edit/StorageWarning';
import { useEdit } from '../../edit/store';
import { VerdictPane } from '../../edit/VerdictPane';
import { openWork } from '../../edit/working';
import { askWorkbench } from '../../lab-client';
import type { Stage } from './stage';

const { getState, setState } = useEdit;

export interface EditSetup {
  readonly start: string;
  /** The main file's name, by which the reader's draft of it is found again. */
  readonly name: string;
  /** Made in the first file that has the text. */
  readonly change?: readonly [from: string | RegExp, to: string];
  /** The editor opens at the first line that holds this. */
  readonly show: string;
}

export interface EditFacts {
  /** Undefined while the code has been changed and not checked. */
  readonly review?: Review;
  readonly start: Costs;
}

let latestSetup: EditSetup | undefined;

async function given({ start, name, change: [from, to] = ['', ''] }: EditSetup): Promise<Work> {
  const work = await askWorkbench((workbench) => workbench.workFrom(start));
  const changed = work.files.findIndex(({ text }) => text.replace(from, to) !== text);
  if (from && changed < 0)
    throw new Error(`${start} no longer holds the line that this step changes.`);
  const files = work.files.map((file, index) => ({
    name: index === 0 ? name : file.name,
    text: index === changed ? file.text.replace(from, to) : file.text,
  }));
  return { ...work, files };
}

async function enter(setup: EditSetup, afresh = false): Promise<void> {
  latestSetup = setup;
  setState({ notice: undefined });
  const stored = afresh
    ? undefined
    : listDrafts().find(
        ({ draft }) => !(draft instanceof InputError) && draft.work.files[0].name === setup.name,
      );
  const work =
    stored && !(stored.draft instanceof InputError) ? stored.draft.work : await given(setup);
  await openWork(work, stored);
  const { notice } = getState();
  if (notice) throw new Error(notice);
  const file = work.files.find(({ text }) => text.includes(setup.show));
  const line = file?.text.split(setup.show)[0].split('\n').length;
  if (file && line) setState({ file: file.name, reveal: { file: file.name, line } });
}

function pane(Shown: ComponentType<{ work: Work }>): FunctionComponent {
  return function WorkPane() {
    const work = useEdit((state) => state.work);
    return work && <Shown work={work} />;
  };
}

const panes = { source: pane(SourcePane), verdict: pane(VerdictPane) };

function Controls(): ReactElement {
  const notice = useEdit((state) => state.notice);
  function startAgain(): void {
    if (latestSetup)
      enter(latestSetup, true).catch(({ message }: Error) => setState({ notice: message }));
  }
  return (
    <>
      <CheckButton />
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
    const { work, attempt: last, costs } = getState();
    const start = costs[work?.start ?? ''];
    return (
      work &&
      start && { start, review: last && isSameCode(last.work, work) ? last.review : undefined }
    );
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
