import { targetOf, withoutTarget } from '../../catalog/types';
import type { Comparison } from '../../lab/compare';
import { columnsFor } from '../../lab/compare/columns';
import { ratesOf, type CompareRequest } from '../../lab/compare/request';
import type { Row } from '../../lab/compare/row';
import { costOf, describeClock } from '../../machine/platform';
import type { CompareView } from './store';

export interface NamedRow extends Row {
  /** Its id, without the parts that every row shares. */
  readonly name: string;
  /** The mean cycles at `clock`, which is in words. */
  readonly seconds: number;
  readonly clock: string;
}

const collator = new Intl.Collator('en', { numeric: true });

/** The id without the parts that all of `ids` share. */
export function shortName(id: string, ids: readonly string[]): string {
  const tells = (part: string, place: number): boolean =>
    place === 2 || ids.some((other) => other.split('/')[place] !== part);
  const target = targetOf(id);
  const chip = ids.some((other) => targetOf(other) !== target) ? `@${target.id}` : '';
  return withoutTarget(id).split('/').filter(tells).join('/') + chip;
}

const namedRows = new WeakMap<Row, NamedRow>();

/** The same object each time, so that the table need not draw its line again. */
function named(row: Row, request: CompareRequest): NamedRow {
  const name =
    shortName(row.id, request.routines) +
    (row.hardware ? ' +hw' : '') +
    (row.calling ? ' (own ABI)' : '');
  const rates = ratesOf(request, row.id);
  const { seconds } = costOf(row.cycles.mean, rates);
  const held = namedRows.get(row);
  const isSame = held?.name === name && held.seconds === seconds;
  const fresh = isSame ? held : { ...row, name, seconds, clock: describeClock(rates) };
  namedRows.set(row, fresh);
  return fresh;
}

/** The rows in the order that the table and the plots show them. Wrong code is always last. */
export function shownRows({ request, rows }: Comparison, sort: CompareView['sort']): NamedRow[] {
  const all = rows.map((row) => named(row, request));
  const column = columnsFor(request.routines).find(({ key }) => key === sort?.key);
  const ranked = all.filter(({ verified }) => verified);
  if (column) {
    ranked.sort((left, right) => {
      const [x, y] = [left, right].map((row) => column.value(row, request));
      const order = column.numeric ? Number(x) - Number(y) : collator.compare(String(x), String(y));
      return sort?.descending ? -order : order;
    });
  }
  return [...ranked, ...all.filter(({ verified }) => !verified)];
}
