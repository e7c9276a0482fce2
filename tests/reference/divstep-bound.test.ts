// A proof, by exact computation, that the inversion's fixed number of divsteps is enough for every
// input. The method is Pieter Wuille's: forget that f and g are integers, and follow regions of the
// plane instead.
//
// Every start (m, x) lies in the triangle 0 <= g <= f <= m. For a given delta and parity of g, a
// divstep is a linear map, which takes the convex hull of some points to the hull of their images.
// So one polygon for each delta, sent down both branches, covers every pair that can occur. A
// polygon is finished once |g| < 1 all over it, since then g = 0; and empty once |f| < 1, since f is
// odd. When none is left, every input has reached g = 0.
import { expect, it } from 'vitest';
import { secp160r1 } from '../../src/catalog/secp160r1/math/curve';
import { library } from '../support/library';

/** (f, g) as multiples of m / 2^steps. */
type Corner = readonly [f: bigint, g: bigint];

const compare = (a: bigint, b: bigint): number => (a < b ? -1 : a > b ? 1 : 0);

function halfHull(sorted: readonly Corner[]): Corner[] {
  const kept: Corner[] = [];
  for (const next of sorted) {
    while (kept.length > 1) {
      const [a, b] = [kept[kept.length - 2], kept[kept.length - 1]];
      if ((b[0] - a[0]) * (next[1] - a[1]) > (b[1] - a[1]) * (next[0] - a[0])) break;
      kept.pop();
    }
    kept.push(next);
  }
  return kept.slice(0, -1);
}

function convexHull(corners: Corner[]): Corner[] {
  corners.sort((a, b) => compare(a[0], b[0]) || compare(a[1], b[1]));
  return [...halfHull(corners), ...halfHull(corners.reverse())];
}

/** A number of steps that is enough for every odd modulus up to `limit`. */
function divstepBound(limit: bigint): number {
  const triangle: Corner[] = [
    [0n, 0n],
    [1n, 0n],
    [1n, 1n],
  ];
  let polygons = new Map([[0.5, triangle]]);
  let steps = 0;
  while (polygons.size > 0) {
    const images = new Map<number, Corner[]>();
    for (const [delta, corners] of polygons) {
      const send = (to: number, map: (corner: Corner) => Corner): void => {
        images.set(to, (images.get(to) ?? []).concat(corners.map(map)));
      };
      send(1 + delta, ([f, g]) => [2n * f, g]);
      if (delta > 0) send(1 - delta, ([f, g]) => [2n * g, g - f]);
      else send(1 + delta, ([f, g]) => [2n * f, g + f]);
    }
    steps++;
    const one = (1n << BigInt(steps)) / limit; // rounded down, which can only keep more polygons
    const reachesOne = (value: bigint): boolean => value >= one || -value >= one;
    polygons = new Map();
    for (const [delta, corners] of images) {
      if (corners.some(([f]) => reachesOne(f)) && corners.some(([, g]) => reachesOne(g)))
        polygons.set(delta, convexHull(corners));
    }
  }
  return steps;
}

/** The most steps that any x below m really takes. */
function worstCase(m: number): number {
  let worst = 0;
  for (let x = 0; x < m; x++) {
    let [delta, f, g, steps] = [0.5, m, x, 0];
    for (; g !== 0; steps++) {
      if (g & 1 && delta > 0) [delta, f, g] = [1 - delta, g, (g - f) / 2];
      else [delta, g] = [1 + delta, (g + (g & 1) * f) / 2];
    }
    worst = Math.max(worst, steps);
  }
  return worst;
}

it.each([3, 251, 4093, 65521])('bounds an exhaustive search modulo %i', (m) => {
  expect(divstepBound(BigInt(m))).toBeGreaterThanOrEqual(worstCase(m));
});

it.each([
  // n is above p, and above the primes of the other 160-bit fields.
  { path: 'secp160r1/fast/divsteps.inc', modulus: secp160r1.n, needed: 369 },
  { path: 'int256/inversion.inc', modulus: 2n ** 256n - 1n, needed: 590 },
])('proves that $path takes enough steps', { timeout: 120_000 }, async (each) => {
  const [, bits, batches] = /divstep_sizes bits=(\d+), batches=(\d+)/.exec(
    await library.read(each.path),
  )!;
  const [, batch] = /DIVSTEP_BATCH, (\d+)/.exec(await library.read('lib/divsteps/shared.inc'))!;
  expect(each.modulus.toString(2)).toHaveLength(Number(bits));
  expect(divstepBound(each.modulus)).toBe(each.needed);
  expect(Number(batch) * Number(batches)).toBeGreaterThanOrEqual(each.needed);
});
