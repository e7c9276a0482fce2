// Arithmetic modulo any number. Only an inversion needs it to be prime.
import { FpSqrt, Field, invert, mod } from '@noble/curves/abstract/modular.js';
import { InputError } from '../../formats/input-error';
import { bitLength } from '../../formats/modulus';
import { gcd, isPrime } from '../../math/primes';
import type { Random } from '../../math/random';
import { awkwardResidues, factorsOfAnySize, termsOfAnySize } from '../cases/any-size';
import { runsOfExtremes } from '../cases/patterns';
import { binaryOperation, unaryOperation } from '../operations/field';
import { productModulo, quotientModulo, squareModulo, sumModulo } from '../operations/congruences';
import { defineOperation, type Operation, type ValueType } from '../types';
import { integerType } from '../values/integers';
import type { FieldOperation, FieldSpec } from './id';

type Pair = readonly [bigint, bigint];

/** A square root takes a while at 2,048 bits, so their number falls with the size. */
const BYTES_OF_ROOTS = 4000;

class Residues {
  readonly p: bigint;
  readonly bytes: number;
  /** Montgomery's factor, or else 1, and its inverse. */
  readonly R: bigint;
  readonly overR: bigint;
  /** What an input stays below. */
  readonly limit: bigint;
  readonly element: ValueType<bigint>;

  constructor({ modulus: { value: p }, montgomery, lazy }: FieldSpec) {
    const bytes = Math.ceil(bitLength(p) / 8);
    const capacity = 1n << BigInt(8 * bytes);
    if (montgomery && p % 2n === 0n) throw new InputError('Montgomery form needs an odd modulus');
    [this.p, this.bytes, this.R, this.limit] = [
      p,
      bytes,
      montgomery ? capacity : 1n,
      lazy ? capacity : p,
    ];
    this.overR = invert(this.R % p, p);
    const fold = capacity % p;
    const edges = [
      p - 1n,
      p,
      p + 1n,
      2n * p - 1n,
      2n * p,
      p / 2n,
      p / 2n + 1n,
      fold,
      fold + 1n,
      capacity - p,
    ];
    const exact = integerType(
      { p },
      {
        bytes,
        modulus: p,
        below: lazy ? undefined : 'p',
        description: lazy
          ? `any value below 2^${8 * bytes}, which counts modulo p`
          : 'a field element, below p',
        edges: edges.filter((edge) => edge < this.limit),
      },
    );
    this.element = lazy
      ? { ...exact, agrees: (actual, expected) => actual % p === expected % p }
      : exact;
  }

  /** Any that is congruent and allowed: for lazy code, the largest half of the time. */
  someForm(value: bigint, random: Random): bigint {
    const least = mod(value, this.p);
    return random.byte() < 128 ? least : least + ((this.limit - 1n - least) / this.p) * this.p;
  }

  /** Hard patterns, and pairs with a chosen result. `solve` gives the b for an a and that result. */
  pairs(
    patterns: readonly Pair[],
    random: Random,
    solve: (a: bigint, result: bigint) => bigint,
  ): Pair[] {
    const { p, limit, bytes } = this;
    const solved = awkwardResidues(p, bytes, random).flatMap((result) =>
      [random.below(p), p - 1n - random.below(p < 256n ? p : 256n)]
        .filter((a) => gcd(a, p) === 1n)
        .map((a): Pair => [this.someForm(a, random), this.someForm(solve(a, result), random)]),
    );
    return [...patterns.map(([a, b]): Pair => [a % limit, b % limit]), ...solved];
  }

  /** Values whose squares have awkward results, where roots can be taken. */
  roots(random: Random): bigint[] {
    const { p, R, bytes } = this;
    if (!isPrime(p)) return [];
    const [field, sqrt] = [Field(p), FpSqrt(p)];
    const wanted = awkwardResidues(p, bytes, random);
    return wanted
      .filter((_, index) => index % Math.ceil((wanted.length * bytes) / BYTES_OF_ROOTS) === 0)
      .map((result) => (result * R) % p)
      .filter((square) => field.pow(square, (p - 1n) / 2n) === 1n)
      .map((square) => this.someForm(sqrt(field, square), random));
  }
}

function reduction(residues: Residues, { montgomery, lazy }: FieldSpec, over: string): Operation {
  const { p, R, overR, bytes, limit } = residues;
  const bound = montgomery ? limit * R : limit * limit;
  const most = lazy ? `2^${16 * bytes}` : montgomery ? `p·2^${8 * bytes}` : 'p²';
  const wide = integerType({ p }, { bytes: 2 * bytes, description: `a product, below ${most}` });
  const t: ValueType<bigint> = {
    ...wide,
    limit: bound,
    read(text, options) {
      const reading = wide.read(text, options);
      if (reading.value < bound) return reading;
      throw new InputError(`is not below ${most}`);
    },
    random: (random) => random.below(bound),
    edges: () => [0n, 1n, p - 1n, p, p + 1n, (limit - 1n) ** 2n, bound - p, bound - 1n],
  };
  return defineOperation({
    formula: `r = t${over} mod p`,
    congruence: quotientModulo(p, 't', R),
    outputs: { r: residues.element },
    inputs: { t },
    reference: ({ t }) => ({ r: (t * overR) % p }),
    directed: (random) =>
      [
        ...Array.from({ length: 300 }, () => runsOfExtremes(2 * bytes, random)),
        ...awkwardResidues(p, bytes, random).flatMap((result) =>
          [0n, 1n, 2n, random.below(bound / p), bound / p - 1n].map(
            (times) => ((result * R) % p) + times * p,
          ),
        ),
      ].map((value) => ({ t: value % bound })),
  });
}

export function primeFieldOperation(name: FieldOperation, spec: FieldSpec): Operation {
  const residues = new Residues(spec);
  const { p, R, overR, bytes, limit, element } = residues;
  const over = spec.montgomery ? `/2^${8 * bytes}` : '';
  const singles = (random: Random): bigint[] => [
    ...factorsOfAnySize(bytes, random).map(([a]) => a % limit),
    ...awkwardResidues(p, bytes, random).map((value) => residues.someForm(value, random)),
  ];
  switch (name) {
    case 'fadd':
      return binaryOperation(
        'r = a + b mod p',
        element,
        (a, b) => (a + b) % p,
        (random) => residues.pairs(termsOfAnySize(bytes, random), random, (a, r) => r - a),
        { congruence: sumModulo(p) },
      );
    case 'fsub':
      return binaryOperation(
        'r = a − b mod p',
        element,
        (a, b) => mod(a - b, p),
        (random) => residues.pairs(termsOfAnySize(bytes, random), random, (a, r) => a - r),
        { congruence: sumModulo(p, -1n) },
      );
    case 'fmul':
      return binaryOperation(
        `r = a·b${over} mod p`,
        element,
        (a, b) => (a * b * overR) % p,
        (random) =>
          residues.pairs(factorsOfAnySize(bytes, random), random, (a, r) => r * R * invert(a, p)),
        { congruence: productModulo(p, R) },
      );
    case 'fsqr':
      return unaryOperation(
        `r = a²${over} mod p`,
        element,
        (a) => (a * a * overR) % p,
        (random) => [...singles(random), ...residues.roots(random)],
        { congruence: squareModulo(p, R) },
      );
    case 'reduce':
      return reduction(residues, spec, over);
    case 'finv':
      if (!isPrime(p))
        throw new InputError('the modulus is not prime, so not every value has an inverse');
      return unaryOperation(
        `r = ${spec.montgomery ? `2^${16 * bytes}` : 1}/a mod p, or 0 for a = 0`,
        element,
        (a) => (a % p === 0n ? 0n : (R * R * invert(a % p, p)) % p),
        (random) => singles(random).filter((_, index) => index % 8 === 0),
      );
  }
}
