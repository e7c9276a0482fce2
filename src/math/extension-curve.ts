// The BigInt reference for curves over extension fields, by their affine group laws.
import { mod } from '@noble/curves/abstract/modular.js';
import type { Point, PointGroup } from './curve';
import type { ExtensionField } from './extension-field';

type Affine = NonNullable<Point>;

export abstract class ExtensionCurve implements Pick<PointGroup, 'multiply'> {
  readonly generator: Affine;
  abstract readonly neutral: Point;
  /** G, 2G, 4G and so on, as far as they have been wanted. */
  private readonly doublingsOfGenerator: Point[] = [];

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
    const bits = [...mod(scalar, this.n).toString(2)].reverse();
    const doublings = point === this.generator ? this.doublingsOfGenerator : [];
    let product = this.neutral;
    for (const [at, bit] of bits.entries()) {
      if (at === doublings.length)
        doublings.push(at === 0 ? point : this.add(doublings[at - 1], doublings[at - 1]));
      if (bit === '1') product = this.add(product, doublings[at]);
    }
    return product;
  }
}
