import type { Random } from '../../math/random';
import { factorsOfAnySize, termsOfAnySize } from '../cases/any-size';
import { hardSquareRoots } from '../cases/patterns';
import { productModulo, squareModulo, sumModulo } from '../operations/congruences';
import { defineOperation, type Operation, type ValueType } from '../types';
import { integerType } from '../values/integers';
import type { IntegerOperation } from './id';

function integersOf(bytes: number): ValueType<bigint> {
  const [top, middle] = [8 * bytes - 1, 4 * bytes].map((bit) => 1n << BigInt(bit));
  const edges = [top, top - 1n, middle, middle - 1n, 2n * top - middle];
  return integerType({}, { bytes, description: `an integer of ${8 * bytes} bits`, edges });
}

export function integerOperation(name: IntegerOperation, bytes: number): Operation {
  const [operand, product] = [bytes, 2 * bytes].map(integersOf);
  const inputs = { a: operand, b: operand };
  const capacity = 1n << BigInt(8 * bytes);
  const pairs = (make: typeof termsOfAnySize) => (random: Random) =>
    make(bytes, random).map(([a, b]) => ({ a, b }));
  if (name === 'sqr') {
    return defineOperation({
      formula: 'r = a²',
      congruence: squareModulo(capacity ** 2n),
      outputs: { r: product },
      inputs: { a: operand },
      reference: ({ a }) => ({ r: a * a }),
      directed: (random) =>
        [...hardSquareRoots(bytes, random), ...factorsOfAnySize(bytes, random).map(([a]) => a)].map(
          (a) => ({ a }),
        ),
    });
  }
  if (name === 'mul') {
    return defineOperation({
      formula: 'r = a·b',
      congruence: productModulo(capacity ** 2n),
      floorCycles: 4 * bytes * bytes,
      outputs: { r: product },
      inputs,
      reference: ({ a, b }) => ({ r: a * b }),
      directed: pairs(factorsOfAnySize),
    });
  }
  const [sign, carry] = name === 'add' ? ['+', 'carry'] : ['−', 'borrow'];
  const direction = name === 'add' ? 1n : -1n;
  const { terms } = sumModulo(capacity, direction);
  return defineOperation({
    formula: `r = a ${sign} b mod 2^${8 * bytes}`,
    congruence: { modulus: capacity, terms: [...terms, [direction * capacity, 'status']] },
    outputs: { r: operand },
    inputs,
    aliases: [
      ['r', 'a'],
      ['r', 'b'],
    ],
    status: { name: carry, description: `the ${carry} out, 1 or 0`, isResult: true },
    reference({ a, b }) {
      const exact = a + direction * b;
      const r = BigInt.asUintN(8 * bytes, exact);
      return { r, status: r !== exact };
    },
    directed: pairs(termsOfAnySize),
  });
}
