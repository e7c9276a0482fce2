// The function X25519 of RFC 7748, on numbers.
import { Field } from '@noble/curves/abstract/modular.js';
import { p } from './field';

const field = Field(p);
const A24 = 121_665n;
const BITS = 255;

/** A multiple of the cofactor 8, whose top bit is bit 254. */
export function clamp(key: bigint): bigint {
  return (BigInt.asUintN(BITS - 1, key) & ~7n) | (1n << BigInt(BITS - 1));
}

type Projective = readonly [x: bigint, z: bigint];

function double([x, z]: Projective): Projective {
  const [sum, difference] = [field.sqr(x + z), field.sqr(x - z)];
  const gap = sum - difference;
  return [field.mul(sum, difference), field.mul(gap, sum + A24 * gap)];
}

/** The sum of two points whose difference has the coordinate u. */
function add([x, z]: Projective, [otherX, otherZ]: Projective, u: bigint): Projective {
  return [field.sqr(x * otherX - z * otherZ), field.mul(u, field.sqr(x * otherZ - z * otherX))];
}

/** 0 for a point of small order. The point may lie on the curve's twist. */
export function x25519(key: bigint, peer: bigint): bigint {
  const u = BigInt.asUintN(BITS, peer);
  let low: Projective = [1n, 0n];
  let high: Projective = [u, 1n];
  for (const bit of clamp(key).toString(2)) {
    const sum = add(low, high, u);
    [low, high] = bit === '1' ? [sum, double(high)] : [double(low), sum];
  }
  return low[1] === 0n ? 0n : field.div(...low);
}
