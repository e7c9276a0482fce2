import { secp160r1 as curve } from '../../math/secp160r1';
import { integerType } from '../integer-types';
import { runsOfExtremes } from '../patterns';
import { affineType, jacobianType } from '../point-types';
import { defineOperation } from '../types';

export const point = affineType(curve);
const jacobian = jacobianType(curve);

export const scalar = integerType(curve, {
  bytes: 21,
  description: 'a scalar, below n',
  below: 'n',
  secret: true,
  edges: [2n ** 160n, 2n ** 160n - 1n, (curve.n - 1n) / 2n, (curve.n + 1n) / 2n],
});

/** With signed windows, the last addition is a doubling at n less twice a digit, or its negative. */
const NEAR_THE_ORDER = [6n, 10n, 14n, 18n, 22n, 26n, 30n].flatMap((k) => [k, curve.n - k]);

export const pdouble = defineOperation({
  formula: 'R = 2·P',
  groupLaw: 'doubling',
  outputs: { r: jacobian },
  inputs: { p: jacobian },
  aliases: [['r', 'p']],
  reference: ({ p }) => ({ r: curve.toJacobian(curve.multiply(2n, curve.toAffine(p))) }),
});

export const padd = defineOperation({
  formula: 'R = P + Q',
  groupLaw: 'addition',
  outputs: { r: jacobian },
  inputs: { p: jacobian, q: point },
  aliases: [['r', 'p']],
  reference: ({ p, q }) => ({ r: curve.toJacobian(curve.add(curve.toAffine(p), q)) }),
  directed: (random) =>
    [...jacobian.edges(), jacobian.random(random), jacobian.random(random)].flatMap((p) => {
      const same = curve.toAffine(p);
      return [same, curve.negate(same)].map((q) => ({ p, q }));
    }),
});

export const pmul = defineOperation({
  formula: 'Q = k·P',
  scalar: 'k',
  outputs: { q: point },
  inputs: { k: scalar, p: point },
  aliases: [['q', 'p']],
  secrets: ['k'],
  reference: ({ k, p }) => ({ q: curve.multiply(k, p) }),
  directed: (random) => NEAR_THE_ORDER.map((k) => ({ k, p: point.random(random) })),
});

export const gmul = defineOperation({
  formula: 'Q = k·G',
  scalar: 'k',
  outputs: { q: point },
  inputs: { k: scalar },
  reference: ({ k }) => ({ q: curve.multiply(k) }),
  directed: (random) =>
    [
      ...Array.from({ length: 40 }, (_, index) => BigInt(index + 3)).flatMap((k) => [
        k,
        curve.n - k,
      ]),
      ...Array.from({ length: 20 }, () => runsOfExtremes(20, random)),
    ].map((k) => ({ k })),
});
