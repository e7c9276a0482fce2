// The papers' rhombus. Products of equal weight stand one above another, with weight 0 on the right.
import { use, useState, type CSSProperties, type MouseEvent, type ReactElement } from 'react';
import type { Detail, GridCell } from '../../../lab/inspect/detail';
import { Figure } from '../../components/Figure';
import { hex } from '../../components/hex';
import { seekProduct } from '../cursor';
import { StagingContext } from './staging';
import { productInHex } from './units';
import './ProductGrid.css';

const MARGIN = 13;
/** In pixels to a grid unit: lines grow no thicker past the first, and tiles hold words past the second. */
const [THICKEST_AT, LABELLED_AT] = [14, 40];

type Place = (cell: { i: number; j: number }) => { x: number; y: number };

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

/** Where the tiles are few, each says what it is, and each side names its words. */
function Labels({
  detail: { products, axes, word },
  cycle,
  place,
  unit,
}: Props & { place: Place; unit: number }): ReactElement {
  const size = Math.min(22, Math.max(10, unit / 5));
  const sides = new Map(
    products
      .filter(({ exact }) => exact)
      .flatMap(
        ({ i, j, factors }) =>
          [
            [`${axes[0].name}[${i}] = ${hex(factors[0], word.bytes)}`, place({ i, j: -0.58 })],
            [`${axes[1].name}[${j}] = ${hex(factors[1], word.bytes)}`, place({ i: -0.58, j })],
          ] as const,
      ),
  );
  return (
    <g className="tile-labels" fontSize={size}>
      {products.map((product, index) => {
        const { i, j, label, factors, multiplied, accumulated } = product;
        const { x, y } = place(product);
        const isMade = multiplied <= cycle;
        return (
          <g
            key={index}
            className={isMade && accumulated > cycle ? 'on-fill' : ''}
            transform={`translate(${x} ${y})`}
          >
            <text y={-1.3 * size}>{label}</text>
            <text className="mono" fontSize={(1.5 * size) / word.bytes}>
              {isMade ? productInHex(factors, word.bytes) : '····'}
            </text>
            <text y={1.3 * size}>weight {i + j}</text>
          </g>
        );
      })}
      {[...sides].map(([name, at]) => (
        <text key={name} className="start" {...at}>
          {name}
        </text>
      ))}
    </g>
  );
}

/** The words that are named along a side: the last, and round numbers that are not too near it. */
function ticks(words: number): number[] {
  const step = words <= 5 ? 1 : 5 * Math.ceil(words / 40);
  return Array.from({ length: words }, (_, index) => index).filter(
    (index) => index === words - 1 || (index % step === 0 && words - 1 - index > step / 2),
  );
}

export function ProductGrid({ detail, cycle }: Props): ReactElement {
  const { products, axes } = detail;
  const [left, right] = axes;
  // A lesson's captions are larger.
  const margin = use(StagingContext).large ? 2.5 * MARGIN : MARGIN;
  const multiplied = products.filter((product) => product.multiplied <= cycle);
  const present: GridCell | undefined = multiplied.at(-1);
  const extent = left.words + right.words;
  const corners = [
    { i: -0.5, j: -0.5 },
    { i: left.words - 0.5, j: -0.5 },
    { i: left.words - 0.5, j: right.words - 0.5 },
    { i: -0.5, j: right.words - 0.5 },
  ];
  return (
    <Figure
      className="product-grid"
      label={`${products.length} ${detail.word.name} products, of which ${multiplied.length} are made`}
    >
      {({ width, height }) => {
        const most = Math.min(width - 2 * margin, height - margin) / extent;
        const labelled = most >= LABELLED_AT;
        // The sides' labels stand out past the right-hand corner.
        const unit = labelled
          ? Math.min((height - MARGIN / 2) / extent, width / (extent + 1.3))
          : most;
        const origin = [
          width / 2 + (extent / 2 - 1) * unit,
          height / 2 + ((left.words - right.words) / 2) * unit,
        ];
        const pen = Math.min(1, THICKEST_AT / unit);
        const place: Place = (cell) => {
          const [x, y] = centre(cell);
          return { x: origin[0] + x * unit, y: origin[1] + y * unit };
        };
        return (
          <>
            <g
              transform={`translate(${origin.join(' ')}) scale(${unit})`}
              style={{ '--pen': pen } as CSSProperties}
            >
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
              {!labelled && <Order detail={detail} count={multiplied.length} />}
              {present && <path className="present" d={diamonds([present], 0.9 + 0.2 * pen)} />}
              <Chooser products={products} outline={corners.map(centre).join(' ')} />
            </g>
            {labelled ? (
              <Labels detail={detail} cycle={cycle} place={place} unit={unit} />
            ) : (
              <>
                {ticks(left.words)
                  .map((i) => (
                    <text key={i} className="caption start" {...place({ i, j: -1.1 })}>
                      {left.name}[{i}]
                    </text>
                  ))
                  .slice(1)}
                {ticks(right.words)
                  .map((j) => (
                    <text key={j} className="caption start" {...place({ i: -1.1, j })}>
                      {right.name}[{j}]
                    </text>
                  ))
                  .slice(1)}
                <text className="caption start" {...place({ i: -0.7, j: -0.7 })}>
                  0
                </text>
              </>
            )}
            <text className="caption start" x={6} y={12}>
              ← higher weight
            </text>
          </>
        );
      }}
    </Figure>
  );
}
