// What all of our links share: `#/page?v=1&…`. docs/links.md defines them.
import { InputError, quote } from './input-error';

export const PAGES = [
  'explore',
  'compare',
  'edit',
  'learn',
  'papers',
  'handshake',
  'embed',
] as const;
export type Page = (typeof PAGES)[number];

const LINK_VERSION = 1;
export const MAX_LINK_LENGTH = 200_000;

export type Fields = Readonly<Record<string, string>>;

export function damaged(): InputError {
  return new InputError('it is damaged or cut short');
}

/** The fragment of a whole address, or of a link with other text in front of it. */
export function fragmentOf(pasted: string): string {
  // Remove the line breaks and ">" that mail adds, and the backslashes that some shells add. No
  // link of ours contains them.
  const text = pasted.replace(/\r?\n[>\s]*|\\(?=[#?&=])/g, '');
  const start = text.search(/(#|%23|^\s*)\/[a-z]+\/?(\?|\s*$)/);
  return start < 0
    ? text.trim()
    : text
        .slice(start)
        .trim()
        .replace(/^(#|%23)?/, '#');
}

export function pageOf(fragment: string): Page | undefined {
  const name = /^#?\/?([^/?]*)/.exec(fragment)?.[1] || 'explore';
  return PAGES.find((page) => page === name);
}

export function writeFragment(page: Page, fields: Fields): string {
  const query = new URLSearchParams({ v: String(LINK_VERSION), ...fields }).toString();
  return `#/${page}?${query.replaceAll('%2F', '/').replaceAll('%2C', ',')}`;
}

/** The fields after the version. Undefined for a fragment that asks for nothing in particular. */
export function readFragment(page: Page, fragment: string): Fields | undefined {
  if (fragment.length > MAX_LINK_LENGTH) throw new InputError('it is too long to be one of ours');
  const [, path, query = ''] = /^([^?]*)(?:\?([^]*))?/.exec(fragment) ?? [];
  if (!/^#?\/?[a-z]*\/?$/.test(path) || pageOf(path) !== page) {
    throw new InputError(`there is no page at ${quote(path)}`);
  }
  if (query === '') return undefined;
  // Mail and chat programs escape ampersands, and take a sentence's punctuation into the link.
  const end = query
    .split('')
    .findLastIndex((character) => !/[.,;:!?)\]>"'`*”’»\s]/.test(character));
  const { v, ...fields } = Object.fromEntries(
    new URLSearchParams(query.slice(0, end + 1).replaceAll('&amp;', '&')),
  );
  if (Number(v) > LINK_VERSION) {
    throw new InputError(
      `it has format ${Number(v)}, from a newer Carrylab, and this one reads format ${LINK_VERSION}`,
    );
  }
  if (v !== String(LINK_VERSION)) throw damaged();
  return fields;
}
