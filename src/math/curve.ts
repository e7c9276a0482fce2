// The BigInt reference for short Weierstrass curves, on plain affine points.
import { Field, type IField } from '@noble/curves/abstract/modular.js';
import { weierstrass, type WeierstrassPointCons } from '@noble/curves/abstract/weierstrass.js';
import { squareRoot } from './square-root';

/** Null is the point at infinity. */
export type Point = { readonly x: bigint; readonly y: bigint } | null;

/** Stands for (X/Z², Y/Z³), or for infinity where Z is zero. */
export interface Jacobian {
  readonly X: bigint;
  readonly Y: bigint;
  readonly Z: bigint;
}

export interface CurveParameters {
  readonly name: string;
  /** If OpenSSL calls it something else. */
  readonly opensslName?: string;
  /** The contents of its object identifier in DER, as hex, if it has one. */
  readonly oid?: string;
  readonly p: bigint;
  readonly a: bigint;
  readonly b: bigint;
  readonly n: bigint;
  readonly generator: NonNullable<Point>;
}

/** What it takes to read, draw and multiply a curve's points, whatever its field. */
export interface PointGroup {
  readonly name: string;
  readonly opensslName?: string;
  readonly oid?: string;
  /** Of a prime field. */
  readonly p?: bigint;
  readonly n: bigint;
  readonly generator: NonNullable<Point>;
  /** Every coordinate is below `limit`. */
  readonly coordinate: { bytes: number; limit: bigint; limitName: string };
  contains(point: NonNullable<Point>): boolean;
  /** Whether a point of the curve has order n. Left out where they all have. */
  inSubgroup?(point: NonNullable<Point>): boolean;
  /** Undoes SEC 1's compression. */
  lift(x: bigint, odd: boolean): NonNullable<Point> | undefined;
  multiply(scalar: bigint, point?: Point): Point;
}

export class Curve implements PointGroup {
  readonly name: string;
  readonly opensslName?: string;
  readonly oid?: string;
  readonly p: bigint;
  readonly n: bigint;
  readonly generator: NonNullable<Point>;
  readonly field: IField<bigint>;
  readonly coordinate: PointGroup['coordinate'];
  /** Arithmetic modulo n. */
  readonly scalars: IField<bigint>;
  private readonly group: WeierstrassPointCons<bigint>;

  constructor(private readonly parameters: CurveParameters) {
    const { name, oid, p, a, b, n, generator } = parameters;
    this.name = name;
    this.opensslName = parameters.opensslName;
    this.oid = oid;
    this.p = p;
    this.n = n;
    this.generator = generator;
    this.field = Field(p);
    this.coordinate = { bytes: this.field.BYTES, limit: p, limitName: 'p' };
    this.scalars = Field(n);
    this.group = weierstrass({ p, a, b, n, h: 1n, Gx: generator.x, Gy: generator.y });
  }

  contains({ x, y }: NonNullable<Point>): boolean {
    return x < this.p && y < this.p && this.field.sqr(y) === this.ySquared(x);
  }

  /** The point with this x and this parity of y, if there is one. */
  lift(x: bigint, odd: boolean): NonNullable<Point> | undefined {
    const y = squareRoot(this.field, this.ySquared(x));
    if (y === undefined) return undefined;
    return { x, y: (y % 2n === 1n) === odd ? y : this.field.neg(y) };
  }

  negate(point: Point): Point {
    return point && { x: point.x, y: this.field.neg(point.y) };
  }

  add(left: Point, right: Point): Point {
    return this.leave(this.enter(left).add(this.enter(right)));
  }

  multiply(scalar: bigint, point: Point = this.generator): Point {
    return this.leave(this.enter(point).multiplyUnsafe(this.scalars.create(scalar)));
  }

  toJacobian(point: Point, Z: bigint = 1n): Jacobian {
    if (!point) return { X: 1n, Y: 1n, Z: 0n };
    return { X: this.field.create(point.x * Z ** 2n), Y: this.field.create(point.y * Z ** 3n), Z };
  }

  toAffine({ X, Y, Z }: Jacobian): Point {
    if (Z % this.p === 0n) return null;
    const inverse = this.field.inv(Z);
    return { x: this.field.create(X * inverse ** 2n), y: this.field.create(Y * inverse ** 3n) };
  }

  private ySquared(x: bigint): bigint {
    return this.field.create(x ** 3n + this.parameters.a * x + this.parameters.b);
  }

  private enter(point: Point): ReturnType<Curve['group']['fromAffine']> {
    return point ? this.group.fromAffine(point) : this.group.ZERO;
  }

  private leave(point: ReturnType<Curve['enter']>): Point {
    return point.is0() ? null : point.toAffine();
  }
}

export function samePoint(left: Point, right: Point): boolean {
  return left?.x === right?.x && left?.y === right?.y;
}
