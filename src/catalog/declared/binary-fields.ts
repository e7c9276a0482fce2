// Arithmetic modulo any polynomial over GF(2). Only an inversion needs it to be irreducible.
import { InputError } from '../../formats/input-error';
import { exponentsIn } from '../../formats/modulus';
import { BinaryField } from '../../math/binary-field';
import { isIrreducible } from '../../math/primes';
import type { Random } from '../../math/random';
import { factorsOfAnySize } from '../cases/any-size';
import { runsOfExtremes } from '../cases/patterns';
import { binaryOperation, unaryOperation } from '../operations/field';
import { defineOperation, type Operation, type ValueType } from '../types';
import { polynomialType } from '../values/polynomials';
import type { FieldOperation, FieldSpec } from './id';

/** Each power of t alone, as each takes its own way through a reduction. */
function powersBelow(bits: number): bigint[] {
  const step = Math.ceil(bits / 400);
  return Array.from(
    { length: Math.ceil(bits / step) },
    (_, at) => 1n << BigInt(bits - 1 - at * step),
  );
}

export function binaryFieldOperation(
  name: FieldOperation,
  { modulus, montgomery, lazy }: FieldSpec,
): Operation {
  if (montgomery)
    throw new InputError('Montgomery form is for a number as the modulus, not a polynomial');
  const [m, ...lower] = exponentsIn(modulus.value);
  const field = new BinaryField(m, lower.map(BigInt));
  const bits = lazy ? 8 * field.bytes : m;
  const exact = polynomialType(bits, field.bytes);
  const element: ValueType<bigint> = lazy
    ? { ...exact, agrees: (actual, expected) => field.reduce(actual ^ expected) === 0n }
    : exact;
  const pairs = (random: Random): (readonly [bigint, bigint])[] => [
    ...factorsOfAnySize(field.bytes, random).map(
      ([a, b]) => [BigInt.asUintN(bits, a), BigInt.asUintN(bits, b)] as const,
    ),
    ...powersBelow(bits).map((power) => [power, 1n << BigInt(bits - 1)] as const),
  ];
  const singles = (random: Random): bigint[] => pairs(random).map(([a]) => a);
  switch (name) {
    case 'fadd':
    case 'fsub':
      return binaryOperation('r = a + b', element, (a, b) => field.reduce(a ^ b), pairs);
    case 'fmul':
      return binaryOperation('r = a·b mod f', element, (a, b) => field.mul(a, b), pairs);
    case 'fsqr':
      return unaryOperation('r = a² mod f', element, (a) => field.sqr(a), singles);
    case 'finv':
      if (!isIrreducible(field))
        throw new InputError('the modulus has factors, so not every value has an inverse');
      return unaryOperation(
        'r = 1/a mod f, or 0 for a = 0',
        element,
        (a) => field.inv(field.reduce(a)),
        (random) => singles(random).filter((_, index) => index % 8 === 0),
      );
    case 'reduce':
      return defineOperation({
        formula: 'r = t mod f',
        outputs: { r: element },
        inputs: { t: polynomialType(2 * bits - 1, 2 * field.bytes) },
        reference: ({ t }) => ({ r: field.reduce(t) }),
        directed: (random) =>
          [
            ...powersBelow(2 * bits - 1),
            ...Array.from({ length: 100 }, () => runsOfExtremes(2 * field.bytes, random)),
          ].map((t) => ({ t: BigInt.asUintN(2 * bits - 1, t) })),
      });
  }
}
