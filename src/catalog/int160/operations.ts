import { SECP160R1_MODULI } from '../secp160r1/math/moduli';
import { integerType } from '../values/integers';
import { blockFactors, hardFactors, hardSquareRoots } from '../cases/patterns';
import { productModulo, squareModulo } from '../operations/congruences';
import { defineOperation } from '../types';

export const factor = integerType(SECP160R1_MODULI, {
  bytes: 20,
  description: 'a 160-bit integer',
  edges: [2n ** 159n, 2n ** 159n - 1n, 2n ** 80n, 2n ** 80n - 1n, 2n ** 160n - 2n ** 80n],
});

export const product = integerType(SECP160R1_MODULI, {
  bytes: 40,
  description: 'a 320-bit integer',
});

export const mul = defineOperation({
  formula: 'r = a·b',
  congruence: productModulo(2n ** 320n),
  floorCycles: 4 * 20 * 20,
  outputs: { r: product },
  inputs: { a: factor, b: factor },
  reference: ({ a, b }) => ({ r: a * b }),
  directed: (random) =>
    [...hardFactors(20, random), ...blockFactors(20, random)].map(([a, b]) => ({ a, b })),
});

export const sqr = defineOperation({
  formula: 'r = a²',
  congruence: squareModulo(2n ** 320n),
  outputs: { r: product },
  inputs: { a: factor },
  reference: ({ a }) => ({ r: a * a }),
  directed: (random) => hardSquareRoots(20, random).map((a) => ({ a })),
});
