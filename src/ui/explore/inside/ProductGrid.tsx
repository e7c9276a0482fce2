// The papers' rhombus. Products of equal weight stand one above another, with weight 0 on the right.
import { useState, type MouseEvent, type ReactElement } from 'react';
import type { Detail, GridCell } from '../../../lab/inspect/detail';
import { Figure } from '../../components/Figure';
import { seekProduct } from '../cursor';

const MARGIN = 13;

/** Grid units: a cell is 2 wide and 2 high, and the cell of weight 0 is centred on the origin. */
const centre = ({ i, j }: { i: number; j: number }): [number, number] => [-(i + j), j - i];

function diamonds(cells: readonly { i: number; j: number }[], radius = 0.9): string {
  const outline = `m0 ${-radius}l${radius} ${radius} ${-radius} ${radius} ${-radius} ${-radius}z`;
  return cells.map((cell) => `M${centre(cell).join(' ')}${outline}`).join('');
}

/** The order of execution: a line along each row, and a fainter one from each row to the next. */
function Order({ detail, count }: { detail: Detail; count: number }): ReactElement {
  const starts = new Set(detail.schedule.rows);
  const points = detail.products.slice(0, count).map((product) => centre(product).join(' '));
  const rows = points.map((point, index) => `${starts.has(index) ? 'M' : 'L'}${point}`);
  const jumps = points.map((point, index) =>
    index > 0 && starts.has(index) ? `M${points[index - 1]}L${point}` : '',
  );
  return (
    <>
      <path className="jumps" d={jumps.join('')} />
      <path className="rows" d={rows.join('')} />
    </>
  );
}

/** One shape takes the pointer for all the cells: 400 elements would slow playback. */
function Chooser({
  products,
  outline,
}: {
  products: readonly GridCell[];
  outline: string;
}): ReactElement {
  const [hovered, hover] = useState(-1);
  function productUnder({
    currentTarget,
    clientX,
    clientY,
  }: MouseEvent<SVGGraphicsElement>): number {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(
      currentTarget.getScreenCTM()?.inverse(),
    );
    const cell = { i: Math.round((-x - y) / 2), j: Math.round((y - x) / 2) };
    return products.findIndex(({ i, j }) => i === cell.i && j === cell.j);
  }
  const product: GridCell | undefined = products[hovered];
  return (
    <>
      {product && <path className="hovered" d={diamonds([product])} />}
      <polygon
        className="chooser"
        points={outline}
        onPointerMove={(event) => hover(productUnder(event))}
        onPointerLeave={() => hover(-1)}
        onClick={(event) => seekProduct(productUnder(event))}
      >
        {product && <title>{`${product.label}: number ${hovered + 1} in order`}</title>}
      </polygon>
    </>
  );
}

interface Props {
  readonly detail: Detail;
  readonly cycle: number;
}

export function ProductGrid({ detail, cycle }: Props): ReactElement {
  const { products, axes } = detail;
  const [left, right] = axes;
  const multiplied = products.filter((product) => product.multiplied <= cycle);
  const present: GridCell | undefined = multiplied.at(-1);
  const ticks = (bytes: number): number[] =>
    Array.from({ length: bytes }, (_, index) => index).filter(
      (index) => index % 5 === 0 || index === bytes - 1,
    );
  const extent = left.bytes + right.bytes;
  const corners = [
    { i: -0.5, j: -0.5 },
    { i: left.bytes - 0.5, j: -0.5 },
    { i: left.bytes - 0.5, j: right.bytes - 0.5 },
    { i: -0.5, j: right.bytes - 0.5 },
  ];
  return (
    <Figure
      className="product-grid"
      label={`${products.length} byte products, of which ${multiplied.length} are made`}
    >
      {({ width, height }) => {
        const unit = Math.min(width - 2 * MARGIN, height - MARGIN) / extent;
        const origin = [
          width / 2 + (extent / 2 - 1) * unit,
          height / 2 + ((left.bytes - right.bytes) / 2) * unit,
        ];
        const place = (cell: { i: number; j: number }): { x: number; y: number } => {
          const [x, y] = centre(cell);
          return { x: origin[0] + x * unit, y: origin[1] + y * unit };
        };
        return (
          <>
            <g transform={`translate(${origin.join(' ')}) scale(${unit})`}>
              <path className="pending" d={diamonds(products.slice(multiplied.length))} />
              <path
                className="accumulated"
                d={diamonds(multiplied.filter(({ accumulated }) => accumulated <= cycle))}
              />
              <path
                className="in-flight"
                d={diamonds(multiplied.filter(({ accumulated }) => accumulated > cycle))}
              />
              <path
                className="derived"
                d={diamonds(
                  products.filter(({ derived }) => derived),
                  0.28,
                )}
              />
              <Order detail={detail} count={multiplied.length} />
              {present && <path className="present" d={diamonds([present], 1.1)} />}
              <Chooser products={products} outline={corners.map(centre).join(' ')} />
            </g>
            {ticks(left.bytes)
              .map((i) => (
                <text key={i} className="caption start" {...place({ i, j: -1.1 })}>
                  {left.name}[{i}]
                </text>
              ))
              .slice(1)}
            {ticks(right.bytes)
              .map((j) => (
                <text key={j} className="caption start" {...place({ i: -1.1, j })}>
                  {right.name}[{j}]
                </text>
              ))
              .slice(1)}
            <text className="caption start" {...place({ i: -0.7, j: -0.7 })}>
              0
            </text>
            <text className="caption start" x={0} y={8}>
              ← higher weight
            </text>
          </>
        );
      }}
    </Figure>
  );
}
