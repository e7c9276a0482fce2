// The BigInt reference for the curves y² + xy = x³ + ax² + b over GF(2^m), with cofactor 2.
import type { BinaryField } from '../../../math/binary-field';
import { gf163 } from './field';
import type { Point, PointGroup } from '../../../math/curve';
import { gather, spread, spreadArithmetic, type SpreadArithmetic } from './spread-polynomial';

type Parameters = Pick<BinaryCurve, 'name' | 'oid' | 'field' | 'a' | 'b' | 'n' | 'generator'>;

export class BinaryCurve implements PointGroup {
  readonly name: string;
  readonly oid: string;
  readonly field: BinaryField;
  readonly a: bigint;
  readonly b: bigint;
  readonly n: bigint;
  readonly generator: NonNullable<Point>;
  readonly coordinate: PointGroup['coordinate'];
  private readonly wide: SpreadArithmetic;

  constructor({ name, oid, field, a, b, n, generator }: Parameters) {
    this.name = name;
    this.oid = oid;
    this.field = field;
    this.a = a;
    this.b = b;
    this.n = n;
    this.generator = generator;
    this.coordinate = { bytes: field.bytes, limit: field.size, limitName: `2^${field.m}` };
    this.wide = spreadArithmetic(field);
  }

  contains({ x, y }: NonNullable<Point>): boolean {
    const { field } = this;
    if (x >= field.size || y >= field.size) return false;
    return field.mul(y, y ^ x) === (field.mul(field.sqr(x), x ^ this.a) ^ this.b);
  }

  /**
   * A point is in the subgroup if it is twice some point. Then its x is λ² + λ + a, where λ is the
   * slope of that point's tangent.
   */
  inSubgroup({ x }: NonNullable<Point>): boolean {
    return this.field.trace(x ^ this.a) === 0;
  }

  /** The point with this x and, as SEC 1 has it, this lowest bit of y/x, if there is one. */
  lift(x: bigint, odd: boolean): NonNullable<Point> | undefined {
    const { field } = this;
    if (x === 0n) {
      let root = spread(this.b);
      for (let bit = 1; bit < field.m; bit++) root = this.wide.square(root);
      return { x, y: gather(root) };
    }
    const z = this.solveQuadratic(x ^ this.a ^ field.div(this.b, field.sqr(x)));
    if (z === undefined) return undefined;
    return { x, y: field.mul(x, (z % 2n === 1n) === odd ? z : z ^ 1n) };
  }

  negate(point: Point): Point {
    return point && { x: point.x, y: point.x ^ point.y };
  }

  add(left: Point, right: Point): Point {
    const { field } = this;
    if (!left || !right) return left ?? right;
    if (left.x === right.x && left.y === (right.x ^ right.y)) return null;
    const slope =
      left.x === right.x
        ? left.x ^ field.div(left.y, left.x)
        : field.div(left.y ^ right.y, left.x ^ right.x);
    const x = field.sqr(slope) ^ slope ^ left.x ^ right.x ^ this.a;
    return { x, y: field.mul(slope, left.x ^ x) ^ x ^ left.y };
  }

  /** For a point of the subgroup, and any integer. */
  multiply(scalar: bigint, point: Point = this.generator): Point {
    const { field } = this;
    const k = ((scalar % this.n) + this.n) % this.n;
    if (!point || k === 0n) return null;
    if (k === this.n - 1n) return this.negate(point);
    const { x, y } = point;
    const [low, high] = this.ladder(k, x);
    const rise = field.mul(low ^ x, high ^ x) ^ field.sqr(x) ^ y;
    return { x: low, y: field.div(field.mul(low ^ x, rise), x) ^ y };
  }

  /** A z with z² + z = c, if there is one: for odd m, the half-trace c + c⁴ + c¹⁶ + … */
  private solveQuadratic(c: bigint): bigint | undefined {
    if (this.field.trace(c) !== 0) return undefined;
    const { square } = this.wide;
    const wide = spread(c);
    let z = wide;
    for (let bit = 1; bit < this.field.m; bit += 2) z = square(square(z)) ^ wide;
    return gather(z);
  }

  /** The x of k·P and of (k+1)·P. */
  private ladder(k: bigint, baseX: bigint): bigint[] {
    const { product, square } = this.wide;
    const [x, b] = [spread(baseX), spread(this.b)];
    const points = [
      { X: 1n, Z: 0n },
      { X: x, Z: 1n },
    ];
    for (const bit of [...k.toString(2)].map(Number)) {
      const [{ X, Z }, other] = [points[bit], points[1 - bit]];
      const [u, v] = [product(X, other.Z), product(other.X, Z)];
      const [sumZ, xx, zz] = [square(u ^ v), square(X), square(Z)];
      points[1 - bit] = { X: product(x, sumZ) ^ product(u, v), Z: sumZ };
      points[bit] = { X: square(xx) ^ product(b, square(zz)), Z: product(xx, zz) };
    }
    return points.map(({ X, Z }) => this.field.div(gather(X), gather(Z)));
  }
}

/** NIST's B-163. */
export const sect163r2 = new BinaryCurve({
  name: 'sect163r2',
  oid: '2b8104000f',
  field: gf163,
  a: 1n,
  b: 0x020a601907b8c953ca1481eb10512f78744a3205fdn,
  n: 0x040000000000000000000292fe77e70c12a4234c33n,
  generator: {
    x: 0x03f0eba16286a2d57ea0991168d4994637e8343e36n,
    y: 0x00d51fbc6c71a0094fa2cdd545b11c5c0c797324f1n,
  },
});

/** NIST's K-163, a Koblitz curve. */
export const sect163k1 = new BinaryCurve({
  name: 'sect163k1',
  oid: '2b81040001',
  field: gf163,
  a: 1n,
  b: 1n,
  n: 0x04000000000000000000020108a2e0cc0d99f8a5efn,
  generator: {
    x: 0x02fe13c0537bbc11acaa07d793de4e6d5e5c94eee8n,
    y: 0x0289070fb05d38ff58321f2e800536d538ccdaa3d9n,
  },
});
