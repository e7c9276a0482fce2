// The drafts in this browser. Each has a key of its own, so that tabs never write over each other's.
import { create } from 'zustand';
import { readDraft, writeDraft, type Draft } from '../formats/draft';
import { attempt, InputError } from '../formats/input-error';
import type { Work } from '../formats/work';

const PREFIX = 'carrylab.draft.';

export interface StoredDraft {
  readonly key: string;
  readonly text: string;
  /** One that cannot be read is left as it is. */
  readonly draft: Draft | InputError;
}

interface DraftsState {
  /** By key, drafts that storage would not take. They last only as long as this tab. */
  readonly unsaved: Readonly<Record<string, string>>;
  /** Counts changes, here and in other tabs, for whoever lists the drafts. */
  readonly changes: number;
}

export const useDrafts = create<DraftsState>(() => ({ unsaved: {}, changes: 0 }));

function changed(unsaved = useDrafts.getState().unsaved): void {
  useDrafts.setState(({ changes }) => ({ unsaved, changes: changes + 1 }));
}

function without(key: string): DraftsState['unsaved'] {
  return Object.fromEntries(
    Object.entries(useDrafts.getState().unsaved).filter(([each]) => each !== key),
  );
}

addEventListener('storage', () => changed());
addEventListener('beforeunload', (event) => {
  if (Object.keys(useDrafts.getState().unsaved).length > 0) event.preventDefault();
});

/** A browser throws when its storage is full, and at every use when it is turned off. */
function inStorage<Result>(act: (storage: Storage) => Result): Result | undefined {
  try {
    return act(localStorage);
  } catch {
    return undefined;
  }
}

function textAt(key: string): string | undefined {
  return (
    useDrafts.getState().unsaved[key] ??
    inStorage((storage) => storage.getItem(PREFIX + key)) ??
    undefined
  );
}

/** The newest first. */
export function listDrafts(): StoredDraft[] {
  const stored = (inStorage(Object.keys) ?? [])
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => key.slice(PREFIX.length));
  const keys = new Set([...stored, ...Object.keys(useDrafts.getState().unsaved)]);
  const savedAt = ({ draft }: StoredDraft): number =>
    draft instanceof InputError ? 0 : draft.saved;
  return [...keys]
    .map((key) => {
      const text = textAt(key) ?? '';
      return { key, text, draft: attempt(() => readDraft(text)) };
    })
    .sort((left, right) => savedAt(right) - savedAt(left));
}

/** Saves over `before`, unless another tab has changed that since: then both are kept. */
export function saveDraft(work: Work, before?: StoredDraft): StoredDraft {
  const isUntouched = before && [before.text, undefined].includes(textAt(before.key));
  const key = isUntouched
    ? before.key
    : crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
  const draft = { saved: Date.now(), work };
  const text = writeDraft(draft);
  const stored = inStorage((storage) => {
    storage.setItem(PREFIX + key, text);
    return true;
  });
  changed(stored ? without(key) : { ...without(key), [key]: text });
  return { key, text, draft };
}

export function deleteDraft(key: string): void {
  inStorage((storage) => storage.removeItem(PREFIX + key));
  changed(without(key));
}
