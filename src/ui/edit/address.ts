// The address opens what is on screen: a starting point or a link, and once that is changed, its draft.
import { attempt, InputError } from '../../formats/input-error';
import { readEditLink, type EditLink } from '../../formats/work';
import { findStart } from '../../lab/work/starts';
import { findDraft, isReadable } from '../drafts';
import { isAt, onAddress } from '../pages';
import { openDraft, openLatest, openStart, openWork, refuse } from './opening';
import { useEdit, type EditState } from './store';

function linkIn(address: string): EditLink | undefined {
  const link = readEditLink(address);
  return link && 'start' in link ? { start: findStart(link.start) } : link;
}

function openDraftAt(key: string, address: string): void {
  const stored = findDraft(key);
  if (stored && isReadable(stored)) void openDraft(stored);
  else if (stored?.draft instanceof InputError) {
    refuse(`This draft cannot be opened: ${stored.draft.message}.`, address);
  } else {
    refuse(
      'This address names a draft that is not in this browser. A link from Share holds the code itself.',
      address,
    );
  }
}

function openAddress(): void {
  const address = location.hash;
  const bench = useEdit.getState();
  if (bench.work && bench.address === address) return;
  const link = attempt(() => linkIn(address));
  // No other code takes its place, or its verdict would pass for that of the link.
  if (link instanceof InputError) refuse(`This link cannot be opened: ${link.message}.`, address);
  else if (!link) void openLatest();
  else if ('draft' in link) openDraftAt(link.draft, address);
  else void ('work' in link ? openWork(link.work, address) : openStart(link.start));
}

function writeAddress({ address }: EditState): void {
  if (address && address !== location.hash && isAt('edit')) history.replaceState(null, '', address);
}

/** Opens something else, so that Back returns to what is on screen now. */
export function navigate(open: () => Promise<void>): void {
  const before = location.hash;
  void open();
  const after = location.hash;
  if (after === before) return;
  history.replaceState(null, '', before);
  history.pushState(null, '', after);
}

export function followAddress(): () => void {
  const stops = [
    useEdit.subscribe((state, before) => {
      if (state.address !== before.address || state.opened !== before.opened) writeAddress(state);
    }),
    onAddress('edit', openAddress),
  ];
  return () => stops.forEach((stop) => stop());
}
