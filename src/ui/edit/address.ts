// An address says what to open. Once that is changed it is a draft, and the address names that.
import { findRoutine } from '../../catalog';
import { attempt, InputError } from '../../formats/input-error';
import { readEditLink, writeEditLink, type EditLink } from '../../formats/work';
import { listDrafts } from '../drafts';
import { isAt, onAddress } from '../pages';
import { FIRST_START, useEdit, type EditState } from './store';
import { openDraft, openStart, openWork } from './working';

const { getState, setState } = useEdit;

function linkInAddress(): EditLink | undefined {
  const link = readEditLink(location.hash);
  return link && 'start' in link ? { start: findRoutine(link.start).id } : link;
}

function openDraftOrLatest(wanted?: string): void {
  if (wanted !== undefined && wanted === getState().draft?.key) return;
  const drafts = listDrafts().filter(({ draft }) => !(draft instanceof InputError));
  const stored = drafts.find(({ key }) => key === wanted) ?? drafts.at(0);
  if (wanted !== undefined && stored?.key !== wanted) {
    setState({
      notice:
        'That address names a draft that is not in this browser. A link from Share holds the code itself.',
    });
  }
  if (stored) openDraft(stored);
  else void openStart(FIRST_START);
}

function openAddress(): void {
  const link = attempt(linkInAddress);
  const refused = link instanceof InputError;
  setState({ notice: refused ? `This link cannot be opened: ${link.message}.` : undefined });
  if (refused || !link) openDraftOrLatest();
  else if ('draft' in link) openDraftOrLatest(link.draft);
  else void ('work' in link ? openWork(link.work) : openStart(link.start));
}

/** So that a reload brings back this tab's draft, and not the link that it came from. */
function writeAddress({ draft }: EditState, before: EditState): void {
  if (draft === before.draft) return;
  const address = draft && writeEditLink({ draft: draft.key });
  if (address && address !== location.hash && isAt('edit')) history.replaceState(null, '', address);
}

export function followAddress(): () => void {
  const stops = [useEdit.subscribe(writeAddress), onAddress('edit', openAddress)];
  return () => stops.forEach((stop) => stop());
}
