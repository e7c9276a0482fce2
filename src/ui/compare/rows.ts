import type { Comparison } from '../../lab/compare';
import { COLUMNS } from '../../lab/compare/columns';
import { platformOf } from '../../lab/compare/request';
import type { Row } from '../../lab/compare/row';
import type { CompareState } from './store';

export interface NamedRow extends Row {
  /** Its id, without the parts that every row shares. */
  readonly name: string;
}

const collator = new Intl.Collator('en', { numeric: true });

/** The rows in the order that the table and the plots show them. */
export function shownRows({ request, rows }: Comparison, sort: CompareState['sort']): NamedRow[] {
  const parts = rows.map(({ id }) => id.split('/'));
  const tells = (place: number): boolean =>
    place === 2 || parts.some((each) => each[place] !== parts[0][place]);
  const named = rows.map((row, index) => ({
    ...row,
    name: parts[index].filter((_, place) => tells(place)).join('/') + (row.hardware ? ' +hw' : ''),
  }));
  const column = COLUMNS.find(({ key }) => key === sort?.key);
  if (!column) return named;
  return named.sort((left, right) => {
    const [x, y] = [left, right].map((row) => column.value(row, platformOf(request)));
    const order = column.numeric ? Number(x) - Number(y) : collator.compare(String(x), String(y));
    return sort?.descending ? -order : order;
  });
}
