// Multiplications whose meaning is unknown, as their values alone, a page at a time.
import type { CSSProperties, ReactElement } from 'react';
import type { Multiplication } from '../../../analysis/flow/events';
import { formatCount } from '../../../formats/units';
import type { Detail } from '../../../lab/inspect/detail';
import type { Moment } from '../../../lab/inspect/moment';
import { hex } from '../../components/hex';
import { Pane } from '../../components/Pane';
import { holdsCoefficients } from '../code/coefficients';
import { seek } from '../cursor';
import { productInHex } from './units';
import './PlainProducts.css';

/** Fewer fit where the factors are long. */
const pageOf = (wordBytes: number): number => (wordBytes > 2 ? 5 : 12);

export function PlainProducts({
  detail,
  moment,
}: {
  detail: Detail;
  moment: Moment;
}): ReactElement {
  const { plainProducts: products, word } = detail;
  const made = products.filter(({ cycle }) => cycle <= moment.cycle).length;
  const page = pageOf(word.bytes);
  const first = page * Math.floor(Math.max(0, made - 1) / page);
  // Two factors and their product in decimal, with the signs between them.
  const longest = 4 * String(2 ** (8 * word.bytes)).length + 8;
  function equation({ factors: [left, right], cycle }: Multiplication): string {
    const [x, y, product] = holdsCoefficients(moment.memory)
      ? [left, right, BigInt(left) * BigInt(right)]
      : [hex(left, word.bytes), hex(right, word.bytes), productInHex([left, right], word.bytes)];
    return `${x} × ${y} = ${cycle > moment.cycle ? '····' : product}`;
  }
  const aside = (
    <>
      {formatCount(made)} of {formatCount(products.length)}
      <button onClick={() => seek(products[made % products.length].cycle)}>Next product</button>
    </>
  );
  return (
    <Pane title="Multiplications" aside={aside}>
      <ol
        className="plain-products mono"
        data-tone="multiply"
        style={{ '--longest': `${longest}ch` } as CSSProperties}
      >
        {products.slice(first, first + page).map((product, index) => (
          <li
            key={index}
            className={product.cycle > moment.cycle ? 'soft' : ''}
            aria-current={first + index === made - 1}
          >
            <button className="plain" onClick={() => seek(product.cycle)}>
              {equation(product)}
            </button>
          </li>
        ))}
      </ol>
    </Pane>
  );
}
