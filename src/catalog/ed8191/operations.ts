import { InputError } from '../../formats/input-error';
import { ed8191_13 as curve } from './math/curve';
import { gf8191 as field } from './math/field';
import type { Random } from '../../math/random';
import * as mersenne from './math/spectrum';
import { extremeElements, extremePairs } from '../cases/extension-patterns';
import { coefficientsType, extensionPointType } from '../values/extensions';
import { asSpectra } from '../values/spectra';
import { binaryOperation } from '../operations/field';
import { scalarType } from '../values/integers';
import { generatorMultiplication, scalarMultiplication } from '../operations/points';
import { defineOperation, type ValueType } from '../types';

const { SPECTRUM_LENGTH } = mersenne;

export const element = coefficientsType(field);
export const point = extensionPointType(curve);

const words = coefficientsType(field, SPECTRUM_LENGTH);

/** Only one in p^13 lists of 26 words is the spectrum of an element. */
export const spectrum: ValueType<bigint> = {
  ...words,
  description: "a spectrum: an element's values at the 26 powers of −2, each below 8191",
  read(text, options) {
    const reading = words.read(text, options);
    if (field.contains(mersenne.inverseTransform(reading.value))) {
      return { ...reading, how: 'the values of a spectrum' };
    }
    throw new InputError('is not the spectrum of an element; ed8191/transform/paper makes one');
  },
  random: (random) => mersenne.transform(element.random(random)),
  edges: () => element.edges().map(mersenne.transform),
};

export const transform = defineOperation({
  formula: 'r[j] = a((−2)^j), for j = 0 … 25',
  outputs: { r: spectrum },
  inputs: { a: element },
  reference: ({ a }) => ({ r: mersenne.transform(a) }),
  directed: (random) => extremeElements(field, random).map((a) => ({ a })),
});

export const inverseTransform = defineOperation({
  formula: 'r[i] = Σ a[j]·(−2)^(−i·j) / 26, for i = 0 … 12',
  outputs: { r: element },
  inputs: { a: spectrum },
  reference: ({ a }) => ({ r: mersenne.inverseTransform(a) }),
  directed: (random) => extremeElements(field, random).map((a) => ({ a: mersenne.transform(a) })),
});

/** People write it as any element, so that all four products take the same inputs. */
export const spectralElement = asSpectra(
  field,
  element,
  'an element, which lies in memory as the 26-word spectrum of its product with t^12',
);

const FORMULA = 'r = a·b mod t¹³ − 2';
const multiply = (a: bigint, b: bigint): bigint => field.mul(a, b);
const hardPairs = (random: Random): [bigint, bigint][] =>
  extremePairs(field, random, (a, r) => field.div(r, a));

export const fmul = binaryOperation(FORMULA, element, multiply, hardPairs);

export const spectralFmul = binaryOperation(FORMULA, spectralElement, multiply, hardPairs, {
  hostConverts: 'the elements to and from spectra',
  remarks: () => [
    'The routine takes and gives spectra, and the coefficients here are what they stand for. ' +
      'A whole k·P needs the transforms only at its two ends.',
  ],
});

export const scalar = scalarType(curve, 21);

/** The longest run of ones, and every digit of a width-4 window in turn. */
const AWKWARD = [2n ** 166n - 1n, 0x0123456789abcdefn];

export const pmul = scalarMultiplication(curve, scalar, AWKWARD, point);
export const gmul = generatorMultiplication(curve, scalar, point, () => AWKWARD);
