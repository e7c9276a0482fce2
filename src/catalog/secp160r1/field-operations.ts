import type { Random } from '../../math/random';
import { secp160r1 } from './math/curve';
import { binaryOperation, unaryOperation } from '../operations/field';
import { product } from '../int160/operations';
import { integerType } from '../values/integers';
import { hardFactors, hardSquareRoots, runsOfExtremes } from '../cases/patterns';
import { productModulo, quotientModulo, squareModulo, sumModulo } from '../operations/congruences';
import { defineOperation, type Congruence, type Operation } from '../types';

const { p, field } = secp160r1;

/** 2^160 mod p. */
const FOLD = 2n ** 31n + 1n;

export const element = integerType(secp160r1, {
  bytes: 20,
  description: 'a field element, below p',
  below: 'p',
  modulus: p,
  edges: [FOLD - 1n, FOLD, FOLD + 1n, (p - 1n) / 2n, (p + 1n) / 2n, 2n ** 159n, 2n ** 152n - 1n],
});

/** Results this near to 0 or p come from a fold that overflows, or that stops between p and 2^160. */
function awkwardResults(random: Random): bigint[] {
  const nearZero = [0n, 1n, FOLD - 1n, FOLD, FOLD + 1n, 2n * FOLD];
  for (const bits of [8n, 31n, 32n, 33n, 40n, 62n, 63n, 64n, 65n, 72n, 96n]) {
    nearZero.push(random.below(1n << bits), random.below(1n << bits), 1n << bits);
  }
  return [...nearZero, ...nearZero.map((value) => field.neg(value))];
}

function hardElements(random: Random): bigint[] {
  return [...hardFactors(20, random).map(([a]) => a % p), ...awkwardResults(random)];
}

type Binary = (a: bigint, b: bigint) => bigint;

/** `solve` gives the b for which a and b have a chosen result. */
function binary(formula: string, congruence: Congruence, apply: Binary, solve: Binary): Operation {
  return binaryOperation(
    formula,
    element,
    apply,
    (random) => [
      ...hardFactors(20, random).map(([a, b]) => [a % p, b % p] as const),
      ...awkwardResults(random).map((result) => {
        const a = 1n + random.below(p - 1n);
        return [a, solve(a, result)] as const;
      }),
    ],
    { congruence },
  );
}

function unary(
  formula: string,
  apply: (a: bigint) => bigint,
  directed = hardElements,
  congruence?: Congruence,
): Operation {
  return unaryOperation(formula, element, apply, directed, { congruence });
}

export const fadd = binary(
  'r = a + b mod p',
  sumModulo(p),
  (a, b) => field.add(a, b),
  (a, r) => field.sub(r, a),
);
export const fsub = binary(
  'r = a − b mod p',
  sumModulo(p, -1n),
  (a, b) => field.sub(a, b),
  (a, r) => field.sub(a, r),
);
export const fmul = binary(
  'r = a·b mod p',
  productModulo(p),
  (a, b) => field.mul(a, b),
  (a, r) => field.div(r, a),
);
export const fsqr = unary(
  'r = a² mod p',
  (a) => field.sqr(a),
  (random) => [
    ...hardSquareRoots(20, random).map((a) => a % p),
    // Half of these results have a root; for the others this is a root of their negative.
    ...awkwardResults(random).map((result) => field.pow(result, (p + 1n) / 4n)),
  ],
  squareModulo(p),
);
export const fhalf = unary(
  'r = a/2 mod p',
  (a) => field.div(a, 2n),
  hardElements,
  quotientModulo(p, 'a', 2n),
);
export const finv = unary(
  'r = 1/a mod p, or 0 for a = 0',
  (a) => (a === 0n ? 0n : field.inv(a)),
  (random) => hardElements(random).filter((_, index) => index % 8 === 0),
);

export const reduce = defineOperation({
  formula: 'r = t mod p',
  congruence: quotientModulo(p, 't'),
  outputs: { r: element },
  inputs: { t: product },
  reference: ({ t }) => ({ r: t % p }),
  directed: (random) =>
    [
      ...Array.from({ length: 300 }, () => runsOfExtremes(40, random)),
      ...awkwardResults(random).flatMap((result) =>
        [0n, 1n, 2n, random.below(FOLD), random.below(p), 2n ** 160n].map(
          (times) => result + times * p,
        ),
      ),
    ].map((t) => ({ t })),
});
