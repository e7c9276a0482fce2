import { useMemo, type ReactElement } from 'react';
import type { Detail } from '../../../lab/inspect/detail';
import type { Moment } from '../../../lab/inspect/moment';
import { Key } from '../../components/category';
import { Pane } from '../../components/Pane';
import { seek } from '../cursor';
import { ProductGrid } from './ProductGrid';

export function ProductPane({ detail, moment }: { detail: Detail; moment: Moment }): ReactElement {
  const { products } = detail;
  const options = useMemo(
    () =>
      products.map(({ label }, index) => (
        <option key={index} value={index}>
          {label}
        </option>
      )),
    [products],
  );
  const chooser = (
    <select
      className="product-chooser"
      aria-label="Byte product, in order of execution"
      value={moment.pipeline?.product}
      onChange={(event) => seek(products[Number(event.target.value)].multiplied)}
    >
      {options}
    </select>
  );
  const count = (test: (product: Detail['products'][number]) => boolean): number =>
    products.filter(test).length;
  const done = count(({ accumulated }) => accumulated <= moment.cycle);
  const pending = count(({ multiplied }) => multiplied > moment.cycle);
  return (
    <Pane title="Byte products" className="fills" aside={chooser}>
      <ProductGrid detail={detail} cycle={moment.cycle} onChoose={seek} />
      <p className="keys note grid-keys">
        <span className="key pending">{pending} pending</span>
        <Key tone="multiply">{`${products.length - done - pending} in flight`}</Key>
        <Key tone="accumulate">{`${done} accumulated`}</Key>
        {products.some(({ derived }) => derived) && <span>• of differences</span>}
      </p>
    </Pane>
  );
}
