// The fragment that holds what Explore shows. docs/links.md defines it.
import { InputError, quote } from './input-error';

const LINK_VERSION = 1;
const MAX_LINK_LENGTH = 20_000;

export const VIEWS = ['summary', 'calls', 'inside', 'timing'] as const;
export type View = (typeof VIEWS)[number];

export interface ExploreLink {
  readonly routine: string;
  readonly inputs: Readonly<Record<string, string>>;
  /** The cursor, in cycles from the routine's first instruction. */
  readonly at: number;
  readonly view: View;
}

const PAGE = '#/explore';

export function writeLink({ routine, inputs, at, view }: ExploreLink): string {
  // The view goes last, so that a link cut short anywhere is known to be.
  const fields = { v: String(LINK_VERSION), routine, ...inputs, at: String(at), view };
  const query = new URLSearchParams(fields).toString();
  return `${PAGE}?${query.replaceAll('%2F', '/').replaceAll('%2C', ',')}`;
}

/** Undefined for a fragment that asks for nothing in particular. */
export function readLink(fragment: string): ExploreLink | undefined {
  if (/^(#\/?(explore\/?\??)?)?$/.test(fragment)) return undefined;
  if (fragment.length > MAX_LINK_LENGTH) throw new InputError('it is too long to be one of ours');
  if (!fragment.startsWith(`${PAGE}?`)) {
    throw new InputError(`there is no page at ${quote(fragment.split('?')[0])}`);
  }
  // Mail and chat programs escape ampersands, and take a sentence's punctuation into the link.
  const query = fragment
    .slice(PAGE.length + 1)
    .replaceAll('&amp;', '&')
    .replace(/[.,;)\]>\s]+$/, '');
  const { v, routine, at, view, ...inputs } = Object.fromEntries(new URLSearchParams(query));
  if (Number(v) > LINK_VERSION) {
    throw new InputError(
      `it has format ${Number(v)}, from a newer Carrylab, and this one reads format ${LINK_VERSION}`,
    );
  }
  const knownView = VIEWS.find((known) => known === view);
  if (v !== String(LINK_VERSION) || !routine || !/^\d{1,12}$/.test(at) || !knownView) {
    throw new InputError('it is damaged or cut short');
  }
  return { routine, inputs, at: Number(at), view: knownView };
}
