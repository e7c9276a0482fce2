import type { ReactElement } from 'react';
import type { Multiplication } from '../../../analysis/flow/events';
import { seek } from '../cursor';
import './Reductions.css';

interface Props {
  readonly products: readonly Multiplication[];
  readonly cycle: number;
}

/** The reduction's own products, which have no place in the operands' grid. */
export function Reductions({ products, cycle }: Props): ReactElement {
  const made = products.filter((product) => product.cycle <= cycle).length;
  return (
    <div className="reductions">
      <p className="note">
        <span>
          Reduction, q·p: {made} of {products.length} products
        </span>
        <button
          className="plain"
          aria-label="Next product of the reduction"
          onClick={() => seek(products[made % products.length].cycle)}
        >
          next ›
        </button>
      </p>
      <ol aria-hidden>
        {products.map((product) => (
          <li
            key={product.cycle}
            className={product.cycle === cycle ? 'present' : product.cycle < cycle ? 'made' : ''}
            onClick={() => seek(product.cycle)}
          />
        ))}
      </ol>
    </div>
  );
}
