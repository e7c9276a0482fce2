// On a binary curve, the slope of a point's tangent, λ = x + y/x, can stand in the place of y.
import { gf163 } from './field';
import type { Jacobian, Point } from '../../../math/curve';

export function toLambda(point: Point): Point {
  return point && { x: point.x, y: point.x ^ gf163.div(point.y, point.x) };
}

export function fromLambda(point: Point): Point {
  return point && { x: point.x, y: gf163.mul(point.x, point.x ^ point.y) };
}

/** X, Y and Z stand for x = X/Z and λ = Y/Z. */
export const lambdaProjection = {
  name: 'λ-projective',
  toAffine: ({ X, Y, Z }: Jacobian): Point => {
    const divisor = gf163.reduce(Z);
    return divisor === 0n
      ? null
      : fromLambda({ x: gf163.div(X, divisor), y: gf163.div(Y, divisor) });
  },
  fromAffine: (point: Point, Z = 1n): Jacobian => {
    const lambda = toLambda(point);
    if (!lambda) return { X: 1n, Y: 1n, Z: 0n };
    return { X: gf163.mul(lambda.x, Z), Y: gf163.mul(lambda.y, Z), Z };
  },
};
