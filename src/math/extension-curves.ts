// The BigInt reference for the two curves over extension fields, by their affine group laws.
import { mod } from '@noble/curves/abstract/modular.js';
import type { Point, PointGroup } from './curve';
import { gf239, gf8191, type ExtensionField } from './extension-field';

type Affine = NonNullable<Point>;

export abstract class ExtensionCurve implements Pick<PointGroup, 'multiply'> {
  readonly generator: Affine;
  abstract readonly neutral: Point;

  constructor(
    readonly name: string,
    readonly field: ExtensionField,
    readonly n: bigint,
    generator: Record<'x' | 'y', readonly number[]>,
  ) {
    this.generator = { x: field.pack(generator.x), y: field.pack(generator.y) };
  }

  abstract add(left: Point, right: Point): Point;
  abstract negate(point: Point): Point;
  protected abstract ySquared(x: bigint): bigint;

  contains({ x, y }: Affine): boolean {
    const { field } = this;
    return field.contains(x) && field.contains(y) && field.sqr(y) === this.ySquared(x);
  }

  /** One of the points with this x, if there are any. */
  lift(x: bigint): Affine | undefined {
    const y = this.field.sqrt(this.ySquared(x));
    return y === undefined ? undefined : { x, y };
  }

  /** Whether n times a point of the curve is the neutral point. */
  inSubgroup(point: Affine): boolean {
    const product = this.add(this.multiply(this.n - 1n, point), point);
    return product?.x === this.neutral?.x && product?.y === this.neutral?.y;
  }

  multiply(scalar: bigint, point: Point = this.generator): Point {
    let product = this.neutral;
    for (const bit of mod(scalar, this.n).toString(2)) {
      product = this.add(product, product);
      if (bit === '1') product = this.add(product, point);
    }
    return product;
  }
}

/** y² = x³ − 3x + (t + 206), of prime order. */
class Weierstrass239 extends ExtensionCurve {
  readonly neutral = null;
  private readonly a = gf239.pack([-3]);
  private readonly b = gf239.pack([206, 1]);

  add(left: Point, right: Point): Point {
    if (!left || !right) return left ?? right;
    const f = this.field;
    if (left.x === right.x && left.y === f.neg(right.y)) return null;
    const slope =
      left.x === right.x
        ? f.div(f.add(f.mul(3n, f.sqr(left.x)), this.a), f.add(left.y, left.y))
        : f.div(f.sub(right.y, left.y), f.sub(right.x, left.x));
    const x = f.sub(f.sqr(slope), f.add(left.x, right.x));
    return { x, y: f.sub(f.mul(slope, f.sub(left.x, x)), left.y) };
  }

  negate(point: Point): Point {
    return point && { x: point.x, y: this.field.neg(point.y) };
  }

  override inSubgroup(): boolean {
    return true;
  }

  protected ySquared(x: bigint): bigint {
    const f = this.field;
    return f.add(f.mul(f.add(f.sqr(x), this.a), x), this.b);
  }
}

/** x² + y² = 1 + d·x²·y², of order 4n. As d is no square, one law adds every pair of points. */
class Edwards8191 extends ExtensionCurve {
  readonly neutral = { x: 0n, y: 1n };
  readonly d = gf8191.pack([167, 1]);

  add(left: Point, right: Point): Point {
    const f = this.field;
    const [{ x: x1, y: y1 }, { x: x2, y: y2 }] = [left ?? this.neutral, right ?? this.neutral];
    const [xs, ys] = [f.mul(x1, x2), f.mul(y1, y2)];
    const cross = f.mul(this.d, f.mul(xs, ys));
    const [plus, minus] = [f.add(1n, cross), f.sub(1n, cross)];
    // One inversion serves both denominators.
    const inverse = f.inv(f.mul(plus, minus));
    return {
      x: f.mul(f.add(f.mul(x1, y2), f.mul(y1, x2)), f.mul(minus, inverse)),
      y: f.mul(f.sub(ys, xs), f.mul(plus, inverse)),
    };
  }

  negate(point: Point): Point {
    return point && { x: this.field.neg(point.x), y: point.y };
  }

  protected ySquared(x: bigint): bigint {
    const f = this.field;
    return f.div(f.sub(1n, f.sqr(x)), f.sub(1n, f.mul(this.d, f.sqr(x))));
  }
}

export const w239_17 = new Weierstrass239('w239_17', gf239, 0x4f9a2761d0e599c227e47b5599b1b9c4bdn, {
  x: [2],
  y: [49, 157, 22, 128, 83, 98, 93, 67, 21, 156, 19, 181, 175, 172, 186, 15, 153],
});

export const ed8191_13 = new Edwards8191(
  'ed8191_13',
  gf8191,
  0x7fcc09bee21656be4d679662bb84f093c697a43bbbn,
  {
    x: [6911, 2370, 5601, 5431, 5450, 4040, 1427, 902, 964, 171, 7977, 3268, 6418],
    y: [7115, 3602, 5319, 6684, 4705, 3618, 1333, 3314, 1676, 687, 3868, 3024, 3982],
  },
);
