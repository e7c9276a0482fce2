// The shapes that every field's operations have: one or two elements in, and one out, in place or not.
import type { Random } from '../math/random';
import { defineOperation, type Operation, type ValueType } from './types';

export function binaryOperation(
  formula: string,
  element: ValueType<bigint>,
  apply: (a: bigint, b: bigint) => bigint,
  hardPairs: (random: Random) => (readonly [bigint, bigint])[],
): Operation {
  return defineOperation({
    formula,
    outputs: { r: element },
    inputs: { a: element, b: element },
    aliases: [
      ['r', 'a'],
      ['r', 'b'],
    ],
    reference: ({ a, b }) => ({ r: apply(a, b) }),
    directed: (random) => hardPairs(random).map(([a, b]) => ({ a, b })),
  });
}

export function unaryOperation(
  formula: string,
  element: ValueType<bigint>,
  apply: (a: bigint) => bigint,
  hardElements: (random: Random) => bigint[],
): Operation {
  return defineOperation({
    formula,
    outputs: { r: element },
    inputs: { a: element },
    aliases: [['r', 'a']],
    reference: ({ a }) => ({ r: apply(a) }),
    directed: (random) => hardElements(random).map((a) => ({ a })),
  });
}
