// Elements and points over an extension field. People see coefficients, where the chip has bytes.
import { concatBytes } from '@noble/hashes/utils.js';
import {
  readCoefficients,
  readExtensionJacobian,
  readExtensionPoint,
} from '../../formats/coefficients';
import { fromLittleEndian, toLittleEndian } from '../../math/bytes';
import { samePoint, type Jacobian, type Point } from '../../math/curve';
import type { ExtensionCurve } from '../../math/extension-curve';
import { OMEGA, type ExtensionField } from '../../math/extension-field';
import type { ExtensionWeierstrass } from '../../math/extension-weierstrass';
import type { Random } from '../../math/random';
import type { ValueType } from '../types';

/** `count` words below p: by default, an element. */
export function coefficientsType(field: ExtensionField, count = field.m): ValueType<bigint> {
  const { p, width } = field;
  const list = (value: bigint): number[] => field.unpack(value, count).map(Number);
  const filled = (word: (index: number) => bigint): bigint =>
    field.pack(Array.from({ length: count }, (_, index) => word(index)));
  return {
    bytes: count * width,
    wordBytes: width,
    modulus: p,
    wrapsTo: count === field.m ? Number(OMEGA) : undefined,
    description: `${count} coefficients below ${p}, lowest first`,
    read: (text) => readCoefficients(text, field, count),
    write: (value) => `[${list(value).join(', ')}]`,
    toJson: list,
    toBytes: (value) => toLittleEndian(value, count * width),
    fromBytes: fromLittleEndian,
    agrees: (actual, expected) => actual === expected,
    random: (random) => filled(() => random.below(p)),
    edges: () => [
      0n,
      1n,
      p - 1n,
      filled(() => 1n),
      filled(() => p - 1n),
      filled((index) => (index === count - 1 ? p - 1n : 0n)),
      filled((index) => (index % 2 ? p - 1n : 0n)),
    ],
  };
}

/**
 * The point of order n whose x has every coefficient at p − 1, but for the lowest, which is
 * searched.
 */
function largestPoint(curve: ExtensionCurve, lowest = curve.field.p - 1n): Point {
  const { field } = curve;
  const point = curve.lift(field.pack([lowest, ...new Array<number>(field.m - 1).fill(-1)]));
  return point && curve.inSubgroup(point) ? point : largestPoint(curve, lowest - 1n);
}

export function extensionPointType(curve: ExtensionCurve): ValueType<Point> {
  const coordinate = coefficientsType(curve.field);
  const { bytes, wordBytes } = coordinate;
  const neutral = curve.neutral ? 'the neutral point is (0, 1)' : 'all zero is infinity';
  return {
    bytes: 2 * bytes,
    wordBytes,
    parts: ['x', 'y'],
    description: `a point: the coefficients of x, then of y; ${neutral}`,
    read: (text) => readExtensionPoint(text, curve),
    write(point) {
      if (samePoint(point, curve.generator)) return 'G';
      return point ? `${coordinate.write(point.x)}, ${coordinate.write(point.y)}` : 'infinity';
    },
    toJson: (point) => point && { x: coordinate.toJson(point.x), y: coordinate.toJson(point.y) },
    toBytes: (point) =>
      concatBytes(...[point?.x ?? 0n, point?.y ?? 0n].map((part) => coordinate.toBytes(part))),
    fromBytes: (both) =>
      both.some(Boolean)
        ? { x: fromLittleEndian(both.slice(0, bytes)), y: fromLittleEndian(both.slice(bytes)) }
        : null,
    agrees: samePoint,
    random: (random) => curve.multiply(1n + random.below(curve.n - 1n)),
    edges: () => [curve.generator, curve.neutral, largestPoint(curve)],
    usual: curve.generator,
  };
}

/** For a curve of prime order, where finding the y for an x is far quicker than a multiple of G. */
export function primeOrderPointType(curve: ExtensionWeierstrass): ValueType<Point> {
  const coordinate = coefficientsType(curve.field);
  function randomPoint(random: Random): Point {
    const found = curve.lift(coordinate.random(random));
    if (!found) return randomPoint(random);
    return random.byte() < 128 ? found : curve.negate(found);
  }
  return { ...extensionPointType(curve), random: randomPoint };
}

export function extensionJacobianType(
  curve: ExtensionWeierstrass,
  affine: ValueType<Point>,
): ValueType<Jacobian> {
  const { field } = curve;
  const coordinate = coefficientsType(field);
  const { bytes, wordBytes } = coordinate;
  const largest = field.pack(new Array<number>(field.m).fill(-1));
  return {
    bytes: 3 * bytes,
    wordBytes,
    parts: ['X', 'Y', 'Z'],
    description: 'a Jacobian point: the coefficients of X, Y, then Z; Z = 0 is infinity',
    read: (text) => readExtensionJacobian(text, curve),
    write: ({ X, Y, Z }) =>
      Z === 1n
        ? affine.write({ x: X, y: Y })
        : [X, Y, Z].map((part) => coordinate.write(part)).join(', '),
    toJson: (point) => affine.toJson(curve.toAffine(point)),
    toBytes: ({ X, Y, Z }) => concatBytes(...[X, Y, Z].map((part) => coordinate.toBytes(part))),
    fromBytes(all) {
      const [X, Y, Z] = [0, 1, 2].map((at) =>
        fromLittleEndian(all.slice(at * bytes, (at + 1) * bytes)),
      );
      return { X, Y, Z };
    },
    agrees: (actual, expected) =>
      [actual.X, actual.Y, actual.Z].every((part) => field.contains(part)) &&
      samePoint(curve.toAffine(actual), curve.toAffine(expected)),
    random: (random) => curve.toJacobian(affine.random(random), coordinate.random(random) || 1n),
    edges: () => [
      { X: 0n, Y: 0n, Z: 0n },
      ...affine.edges().flatMap((point) => [1n, largest].map((Z) => curve.toJacobian(point, Z))),
    ],
    usual: curve.toJacobian(curve.generator),
  };
}
