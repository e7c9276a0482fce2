// The proof that a comb on a Weierstrass curve may add its entries without looking at them.
//
// An addition of B to A fails if A = B, and A = −B would leave infinity for the next one. A − B and
// A + B are G times a sum of distinct signed powers of 2, and for each multiple of n there is at
// most one choice of signs that gives it. So all can be listed.
import { range, teethAt, type Shape } from './shape';

/** The digits in `mask` summed, each +1 where `bits` has a 1 and otherwise −1. */
const signedSum = (bits: bigint, mask: bigint): bigint => 2n * (bits & mask) - mask;

/** For each multiple of n that the digits in `mask` can sum to, the choice of signs that does. */
function signsThatVanish(mask: bigint, n: bigint): bigint[] {
  const most = Number(mask / n);
  return range(2 * most + 1)
    .map((index) => BigInt(index - most) * n)
    .filter((multiple) => signedSum((multiple + mask) / 2n, mask) === multiple)
    .map((multiple) => (multiple + mask) / 2n);
}

/** Whether a scalar from −n to n has these signs at the places in `mask`. */
function canOccur(signs: bigint, mask: bigint, { blocks, teeth, columns }: Shape, n: bigint) {
  const top = 1n << BigInt(blocks * teeth * columns - 1);
  if (mask === 2n * top - 1n) return signedSum(signs, mask) ** 2n <= n ** 2n;
  // Above the bits of n, the top digit has the scalar's sign, and all the others the opposite.
  const high = mask & -(1n << BigInt(n.toString(2).length - 1));
  return [top, ~top].some((pattern) => (signs & high) === (pattern & high));
}

/** Follows the additions. Each column's blocks are taken upwards, in a ring that ends at `last`. */
function isSafe(shape: Shape, n: bigint, last: number): boolean {
  let read = 0n;
  for (const column of range(shape.columns).reverse()) {
    for (const block of range(shape.blocks).map((at) => (last + 1 + at) % shape.blocks)) {
      const teeth = teethAt(shape, block, column);
      read |= teeth;
      const opposite = signsThatVanish(read >> BigInt(column), n).map(
        (signs) => signs << BigInt(column),
      );
      const equal = opposite.map((signs) => signs ^ teeth);
      // In the last addition, opposite points rightly give infinity.
      const wrong = column === 0 && block === last ? equal : [...equal, ...opposite];
      if (wrong.some((signs) => canOccur(signs, read, shape, n))) return false;
    }
  }
  return true;
}

/** The highest block with which a column may end. Throws if every order could go wrong. */
export function safeLastBlock(shape: Shape, n: bigint): number {
  const last = range(shape.blocks).findLast((block) => isSafe(shape, n, block));
  if (last === undefined) throw new Error('In every order, this comb can meet a special case.');
  return last;
}
