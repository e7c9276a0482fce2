// Hard inputs that are worked out from a size and a modulus, for code whose method we do not know.
import { mod } from '@noble/curves/abstract/modular.js';
import { bitLength } from '../../formats/modulus';
import { fromLittleEndian } from '../../math/bytes';
import type { Random } from '../../math/random';
import { blockFactors, hardFactors, runsOfExtremes } from './patterns';

type Pair = [bigint, bigint];

const CASES_FOR_EACH_LEVEL = 40;

/**
 * Two neighbouring parts are equal at this level of Karatsuba: wholly, but for one byte, or only up
 * to some byte. So their difference is 0, or tiny, or has a borrow that runs a long way.
 */
function equalParts(bytes: number, level: number, random: Random): bigint {
  const value = random.bytes(bytes);
  const below = (limit: number): number => Number(random.below(BigInt(limit)));
  let [start, size] = [0, bytes];
  const halve = (): number => (random.byte() < 128 ? size >> 1 : (size + 1) >> 1);
  for (let above = 1; above < level; above++) {
    const half = halve();
    [start, size] = random.byte() < 128 ? [start, half] : [start + half, size - half];
  }
  const half = halve();
  const shared = Math.min(half, size - half);
  const copied = random.pick([shared, shared, below(shared + 1)]);
  const from = random.pick([0, shared - copied]);
  value.copyWithin(start + half + from, start + from, start + from + copied);
  if (random.byte() < 100) value[start + below(Math.max(1, size))] += random.pick([1, -1]);
  // With the rest 0, the differences that an upper level passes down have equal parts too.
  if (random.byte() < 100) value.fill(0, 0, start).fill(0, start + size);
  return fromLittleEndian(value);
}

export function factorsOfAnySize(bytes: number, random: Random): Pair[] {
  const levels = Math.max(1, Math.floor(Math.log2(bytes)) - 1);
  const karatsuba = Array.from({ length: levels * CASES_FOR_EACH_LEVEL }, (_, index): Pair => {
    const level = 1 + (index % levels);
    const one = equalParts(bytes, level, random);
    const other =
      random.byte() < 128
        ? equalParts(bytes, level, random)
        : fromLittleEndian(random.bytes(bytes));
    return random.byte() < 128 ? [one, other] : [other, one];
  });
  return [...hardFactors(bytes, random), ...blockFactors(bytes, random), ...karatsuba];
}

/** Sums and differences whose carry starts at each byte, and runs to the top. */
export function termsOfAnySize(bytes: number, random: Random): Pair[] {
  const limit = 1n << BigInt(8 * bytes);
  const rippling = Array.from({ length: bytes }, (_, byte): Pair[] => {
    const [a, unit] = [random.below(limit), 1n << BigInt(8 * byte)];
    const seconds = [-1n - a + unit, -1n - a, a + unit, a - unit, a];
    return seconds.map((b) => [a, mod(b, limit)]);
  });
  const runs = Array.from({ length: 150 }, (): Pair => [
    runsOfExtremes(bytes, random),
    runsOfExtremes(bytes, random),
  ]);
  return [...rippling.flat(), ...runs];
}

/**
 * Results near 0 or p, at the scale of what a fold adds back. They come from a fold that overflows,
 * or that stops between p and the next power of two.
 */
export function awkwardResidues(p: bigint, bytes: number, random: Random): bigint[] {
  const folds = [bitLength(p), 8 * bytes].map((bits) => (1n << BigInt(bits)) % p);
  const scales = [
    2n,
    256n,
    65536n,
    ...folds.flatMap((fold) => [fold, 2n * fold, 256n * fold, fold * fold, 2n * fold * fold]),
  ];
  const words = Array.from(
    { length: Math.min(8, bytes >> 2) },
    (_, word) => 1n << BigInt(32 * (word + 1)),
  );
  const nearZero = [...new Set([...scales, ...words])].flatMap((scale) => [
    scale - 1n,
    scale,
    scale + 1n,
    random.below(scale + 1n),
    random.below(scale + 1n),
  ]);
  return [0n, ...nearZero].flatMap((value) => [mod(value, p), mod(-value, p)]);
}
