// The group law and scalar multiplication, on any short Weierstrass curve.
import type { Curve, Jacobian, Point, PointGroup } from '../math/curve';
import { affineType, jacobianType } from './point-types';
import { defineOperation, type Operation, type ValueType } from './types';

export function doubling(
  curve: Curve,
  jacobian: ValueType<Jacobian> = jacobianType(curve),
): Operation {
  return defineOperation({
    formula: 'R = 2·P',
    groupLaw: 'doubling',
    outputs: { r: jacobian },
    inputs: { p: jacobian },
    aliases: [['r', 'p']],
    reference: ({ p }) => ({ r: curve.toJacobian(curve.multiply(2n, curve.toAffine(p))) }),
  });
}

export function mixedAddition(
  curve: Curve,
  jacobian: ValueType<Jacobian> = jacobianType(curve),
  affine: ValueType<Point> = affineType(curve),
): Operation {
  return defineOperation({
    formula: 'R = P + Q',
    groupLaw: 'addition',
    outputs: { r: jacobian },
    inputs: { p: jacobian, q: affine },
    aliases: [['r', 'p']],
    reference: ({ p, q }) => ({ r: curve.toJacobian(curve.add(curve.toAffine(p), q)) }),
    directed: (random) =>
      [...jacobian.edges(), jacobian.random(random), jacobian.random(random)].flatMap((p) => {
        const same = curve.toAffine(p);
        return [same, curve.negate(same)].map((q) => ({ p, q }));
      }),
  });
}

/** `awkward` are the scalars at which this curve's methods are likeliest to break. */
export function scalarMultiplication(
  curve: PointGroup,
  scalar: ValueType<bigint>,
  awkward: readonly bigint[],
  point: ValueType<Point> = affineType(curve),
): Operation {
  return defineOperation({
    formula: 'Q = k·P',
    scalar: 'k',
    outputs: { q: point },
    inputs: { k: scalar, p: point },
    aliases: [['q', 'p']],
    secrets: ['k'],
    reference: ({ k, p }) => ({ q: curve.multiply(k, p) }),
    directed: (random) => awkward.map((k) => ({ k, p: point.random(random) })),
  });
}
