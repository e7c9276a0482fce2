// Operations in GF(2^m). An element's bit i is its coefficient of x^i.
import { carrylessProduct, type BinaryField } from '../../math/binary-field';
import { polynomialType } from '../values/polynomials';
import { gf113, gf163 } from './math/field';
import type { Random } from '../../math/random';
import { binaryOperation, unaryOperation } from '../operations/field';
import { runsOfExtremes } from '../cases/patterns';
import { defineOperation, type Operation, type ValueType } from '../types';

const DIRECTED_CASES = 40;

function elementType({ m, bytes }: BinaryField): ValueType<bigint> {
  return polynomialType(m, bytes);
}

export const element = elementType(gf163);
export const product = polynomialType(
  2 * gf163.m - 1,
  2 * gf163.bytes,
  'an unreduced product, of degree below 325',
);

function hardValues(bits: number, random: Random): bigint[] {
  return Array.from({ length: DIRECTED_CASES }, () =>
    BigInt.asUintN(bits, runsOfExtremes(Math.ceil(bits / 8), random)),
  );
}

function binary(
  field: BinaryField,
  formula: string,
  apply: (a: bigint, b: bigint) => bigint,
  result?: ValueType<bigint>,
): Operation {
  const hardPairs = (random: Random): [bigint, bigint][] =>
    hardValues(field.m, random).map((a, index, all) => [a, all[(index * 7 + 1) % all.length]]);
  return binaryOperation(formula, elementType(field), apply, hardPairs, { result });
}

function unary(
  formula: string,
  apply: (a: bigint) => bigint,
  result?: ValueType<bigint>,
): Operation {
  const hard = (random: Random): bigint[] => hardValues(gf163.m, random);
  return unaryOperation(formula, element, apply, hard, { result });
}

export const fadd = binary(gf163, 'r = a + b', (a, b) => a ^ b);
export const mul = binary(gf163, 'r = a·b, unreduced', carrylessProduct, product);
export const fmul = binary(gf163, 'r = a·b mod f', (a, b) => gf163.mul(a, b));
export const fmul113 = binary(gf113, 'r = a·b mod (x¹¹³ + x⁹ + 1)', (a, b) => gf113.mul(a, b));
export const sqr = unary('r = a², unreduced', (a) => carrylessProduct(a, a), product);
export const fsqr = unary('r = a² mod f', (a) => gf163.sqr(a));
export const finv = unary('r = 1/a mod f, or 0 for a = 0', (a) => gf163.inv(a));

export const reduce = defineOperation({
  formula: 'r = t mod f',
  outputs: { r: element },
  inputs: { t: product },
  reference: ({ t }) => ({ r: gf163.reduce(t) }),
  directed: (random) => hardValues(2 * gf163.m - 1, random).map((t) => ({ t })),
});
