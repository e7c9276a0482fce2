// The multiples of each curve's generator that its combs read.
import { ed25519 } from '@noble/curves/ed25519.js';
import { secp160r1 } from '../../src/catalog/secp160r1/math/curve';
import { secp256r1 } from '../../src/catalog/secp256r1/curve';
import type { Curve } from '../../src/math/curve';
import { safeLastBlock } from '../combs/additions';
import { tableText, type Shape } from '../combs/shape';
import { generatedFile } from '../generated-file';
import { longWords } from '../long-words';

interface Entries {
  /** To follow "An entry has a line for each of". */
  readonly about: string;
  lines(multiple: bigint): string[];
  lastBlock(shape: Shape): number;
}

/** With each coordinate multiplied by `scale`. */
function affine(curve: Curve, about: string, scale = 1n): Entries {
  function lines(multiple: bigint): string[] {
    const point = curve.multiply(multiple % curve.n);
    if (!point) throw new Error('An entry is the point at infinity.');
    return [point.x, point.y].map((each) =>
      longWords(curve.field.mul(each, scale), curve.coordinate.bytes / 4),
    );
  }
  return { about, lines, lastBlock: (shape) => safeLastBlock(shape, curve.n) };
}

const EDWARDS: Entries = {
  about: '(y + x)/2, (y - x)/2 and d x y',
  // This curve's addition has no special case.
  lastBlock: ({ blocks }) => blocks - 1,
  lines(multiple) {
    const { BASE, Fp: field, Fn: scalars } = ed25519.Point;
    const { x, y } = BASE.multiply(scalars.create(multiple)).toAffine();
    const halves = [field.add(y, x), field.sub(y, x)].map((each) => field.div(each, 2n));
    return [...halves, field.mul(ed25519.Point.CURVE().d, x * y)].map((each) => longWords(each, 8));
  },
};

function shapeMacro(label: string, shape: Shape, lastBlock: number): string {
  const sizes = Object.entries({ ...shape, last_block: lastBlock }).map(
    ([name, size]) => `    .set    SHAPE_${name.toUpperCase()}, ${size}\n`,
  );
  return `.macro ${label}_shape\n${sizes.join('')}.endm`;
}

function table(
  path: string,
  shape: Shape,
  entries: Entries,
  sizes = shapeMacro,
): readonly [string, string] {
  const [family, variant] = path.split('/');
  const label = `${family}_comb_table${variant === 'small' ? '_small' : ''}`;
  const { teeth, columns } = shape;
  return generatedFile(
    path,
    'comb-tables.ts',
    `Entry i of block b is the generator times the sum of s(t) 2^(${teeth * columns} b + ${columns} t), over the teeth t from
0 to ${teeth - 1}. s(t) is +1 for the top tooth and where bit t of i is set, and otherwise -1.
An entry has a line for each of ${entries.about}, lowest word first.`,
    `${sizes(label, shape, entries.lastBlock(shape))}

flash_table ${label}
${tableText(shape, (multiple) => entries.lines(multiple))}
end_flash_table`,
  );
}

/** Its assembly always ends a column with the top block. */
function fixedOrderSizes(_: string, { blocks, columns }: Shape, lastBlock: number): string {
  if (lastBlock !== blocks - 1) throw new Error('This comb can meet a special case.');
  return `.set SECP160R1_COMB_BLOCKS, ${blocks}\n.set SECP160R1_COMB_COLUMNS, ${columns}`;
}

const PLAIN_160 = affine(secp160r1, 'x and y');
const MONTGOMERY_256 = affine(secp256r1, 'x and y, in Montgomery form', 2n ** 256n);

export default Object.fromEntries([
  table(
    'secp160r1/fast/comb-table.S',
    { blocks: 3, teeth: 9, columns: 6 },
    PLAIN_160,
    fixedOrderSizes,
  ),
  table('secp160r1/small/comb-table.S', { blocks: 2, teeth: 6, columns: 14 }, PLAIN_160),
  table('secp256r1/fast/comb-table.S', { blocks: 4, teeth: 8, columns: 8 }, MONTGOMERY_256),
  table('secp256r1/small/comb-table.S', { blocks: 1, teeth: 6, columns: 43 }, MONTGOMERY_256),
  table('ed25519/fast/comb-table.S', { blocks: 4, teeth: 8, columns: 8 }, EDWARDS),
  table('ed25519/small/comb-table.S', { blocks: 2, teeth: 5, columns: 26 }, EDWARDS),
]);
