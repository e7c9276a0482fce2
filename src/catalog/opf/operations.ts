// Arithmetic in an Optimal Prime Field, on values that need only be below R = 2^n.
import type { OptimalPrimeField } from './math/field';
import type { Random } from '../../math/random';
import { binaryOperation, unaryOperation } from '../operations/field';
import { integerType } from '../values/integers';
import { hardFactors, runsOfExtremes } from '../cases/patterns';
import { productModulo, squareModulo, sumModulo } from '../operations/congruences';
import { defineOperation, type Congruence, type Operation, type ValueType } from '../types';

export type OperationName = 'fadd' | 'fsub' | 'fmul' | 'fsqr' | 'fmul16' | 'finv';

export function operationsOf(opf: OptimalPrimeField): Record<OperationName, Operation> {
  const { p, R, bits, bytes, field } = opf;
  const unit = R >> 16n;
  // An addition corrects by p up to twice. Added to R − 1, the values p − 1 and p lie on either
  // side of needing the second correction. Subtracted from 0, values near p do the same for a
  // subtraction.
  const edges = [p - 2n, p - 1n, p, p + 1n, R - p, R / 2n, unit - 1n, unit];
  const exact = integerType(opf, {
    bytes,
    edges,
    modulus: p,
    description: `any value below 2^${bits}`,
  });
  const element: ValueType<bigint> = {
    ...exact,
    agrees: (actual, expected) => actual % p === expected % p,
    random: (random) => random.below(p),
  };
  const short = integerType(opf, {
    bytes: 2,
    description: 'a 16-bit factor',
    edges: [BigInt(opf.u), 0x8000n],
  });

  const hex = (value: bigint): string => `0x${value.toString(16)}`;
  const plain = (kept: bigint): string => hex(opf.fromMontgomery(kept));
  const incomplete = (r: bigint): string[] =>
    r < p ? [] : [`r is not below p, which the library allows. Less p, it is ${hex(r - p)}.`];
  const montgomery = `In Montgomery form x is kept as x·R mod p, with R = 2^${bits}, so a product is divided by R to stay in that form.`;
  const patterns = (count: number, random: Random): bigint[] =>
    Array.from({ length: count }, () => runsOfExtremes(bytes, random));

  const binary = (
    formula: string,
    congruence: Congruence,
    apply: (a: bigint, b: bigint) => bigint,
    meaning: (a: bigint, b: bigint, r: bigint) => string[] = () => [],
  ): Operation =>
    binaryOperation(
      formula,
      element,
      (a, b) => field.create(apply(a, b)),
      (random) => hardFactors(bytes, random),
      {
        congruence,
        remarks: ({ a, b }, { r }) => [...meaning(a, b, r), ...incomplete(r)],
      },
    );

  return {
    fadd: binary('r = a + b mod p', sumModulo(p), (a, b) => a + b),
    fsub: binary('r = a − b mod p', sumModulo(p, -1n), (a, b) => a - b),
    fmul: binary(
      `r = a·b/2^${bits} mod p`,
      productModulo(p, R),
      (a, b) => opf.fromMontgomery(a * b),
      (a, b, r) => [
        montgomery,
        `Here a stands for ${plain(a)}, b for ${plain(b)}, and r for their product, ${plain(r)}.`,
      ],
    ),
    fsqr: unaryOperation(
      `r = a²/2^${bits} mod p`,
      element,
      (a) => opf.fromMontgomery(a * a),
      (random) => patterns(300, random),
      {
        congruence: squareModulo(p, R),
        remarks: ({ a }, { r }) => [
          montgomery,
          `Here a stands for ${plain(a)}, and r for its square, ${plain(r)}.`,
          ...incomplete(r),
        ],
      },
    ),
    fmul16: defineOperation({
      formula: 'r = a·b mod p, for a 16-bit b',
      congruence: productModulo(p),
      outputs: { r: element },
      inputs: { a: element, b: short },
      aliases: [['r', 'a']],
      reference: ({ a, b }) => ({ r: (a * b) % p }),
      remarks: (_, { r }) => [
        'Nothing is divided by R: b is a plain number, and r is in Montgomery form if a is.',
        ...incomplete(r),
      ],
      directed: (random) => patterns(200, random).map((a) => ({ a, b: runsOfExtremes(2, random) })),
    }),
    finv: unaryOperation(
      'r = 1/a mod p, or 0 if a is 0 or p',
      element,
      (a) => (a % p === 0n ? 0n : field.inv(a % p)),
      (random) => patterns(12, random),
      {
        result: { ...exact, description: 'a field element, below p' },
        remarks: () => ['a and r are plain numbers, not in Montgomery form.'],
      },
    ),
  };
}
