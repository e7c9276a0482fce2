// Multipliers that are small enough to follow instruction by instruction.
import { SECP160R1_MODULI } from '../secp160r1/math/moduli';
import { integerType } from '../values/integers';
import { runsOfExtremes } from '../cases/patterns';
import { productModulo } from '../operations/congruences';
import { defineOperation, type Operation, type Routine } from '../types';

const DIRECTED_CASES = 100;

function multiplication(bytes: number): Operation {
  const [factor, product] = [bytes, 2 * bytes].map((size) =>
    integerType(SECP160R1_MODULI, { bytes: size, description: `an integer of ${8 * size} bits` }),
  );
  return defineOperation({
    formula: 'r = a·b',
    congruence: productModulo(1n << BigInt(16 * bytes)),
    floorCycles: 4 * bytes * bytes,
    outputs: { r: product },
    inputs: { a: factor, b: factor },
    reference: ({ a, b }) => ({ r: a * b }),
    directed: (random) =>
      Array.from({ length: DIRECTED_CASES }, () => ({
        a: runsOfExtremes(bytes, random),
        b: runsOfExtremes(bytes, random),
      })),
  });
}

const mul16 = multiplication(2);

export const routines: readonly Routine[] = [
  {
    id: 'int8/mul/plain',
    source: 'small/mul8.S',
    operation: multiplication(1),
    title: 'One byte times one byte',
    explanation: 'Two loads, one mul, and two stores for the two bytes of the product.',
    constantTime: true,
  },
  {
    id: 'int16/mul/reloading',
    source: 'small/mul16-reloading.S',
    operation: mul16,
    title: 'Two bytes times two, reloading',
    explanation:
      'Each of the four products loads both of its factors, as if registers were scarce.',
    constantTime: true,
  },
  {
    id: 'int16/mul/plain',
    source: 'small/mul16.S',
    operation: mul16,
    title: 'Two bytes times two',
    explanation:
      'Four byte products, each added to the sum at its weight. Every byte is loaded once.',
    constantTime: true,
  },
];
