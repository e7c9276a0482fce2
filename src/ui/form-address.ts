// Keeps a page's address in step with its form. What a link cannot hold, such as text that is not
// valid yet, stays in the tab's memory beside the address that it was typed under.
import type { Page } from '../formats/fragment';
import { isAt } from './pages';
import { inStorage, tabMemory } from './storage';

/** Browsers ignore or refuse changes of address that come too fast, as from a key held down. */
const RETRY_MS = 1000;

export interface FormAddress<Kept> {
  /** Call it for each address that is opened. Gives what was kept under it, or for a bare one. */
  recall(): Kept | undefined;
  /** Without a link, the address stays as it is. */
  keep(kept: Kept, link?: string, entry?: 'pushState' | 'replaceState'): void;
}

export function formAddress<Kept>(page: Page): FormAddress<Kept> {
  type Entry = { readonly address: string; readonly kept: Kept };
  const memory = tabMemory<Entry>(`${page}.form`);
  // Held here too, for a browser whose storage is full or turned off.
  let last = memory.read();
  let retry: number | undefined;
  let known: string | undefined;
  const keep: FormAddress<Kept>['keep'] = (kept, link, entry = 'replaceState') => {
    clearTimeout(retry);
    // After Back, the address has changed a moment before the page is told.
    if (!isAt(page) || location.hash !== known) return;
    if (link && link !== location.hash) inStorage(() => history[entry](null, '', link));
    known = location.hash;
    last = { address: known, kept };
    memory.write(last);
    if (!link || link === location.hash) return;
    retry = window.setTimeout(() => {
      if (location.hash === last?.address) keep(kept, link, entry);
    }, RETRY_MS);
  };
  return {
    recall() {
      known = location.hash;
      return known === last?.address || /^#\/\w+\/?$/.test(known) ? last?.kept : undefined;
    },
    keep,
  };
}
