// The BigInt reference for ECDSA as in SEC 1, and the host's share of it: cutting the digest, and
// deriving k.
import { bytesToNumberBE, createHmacDrbg, numberToBytesBE } from '@noble/curves/utils.js';
import { hmac } from '@noble/hashes/hmac.js';
import { sha1 } from '@noble/hashes/legacy.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { concatBytes } from '@noble/hashes/utils.js';
import type { Curve, Point } from './curve';

export interface EcdsaSignature {
  readonly r: bigint;
  readonly s: bigint;
}

export const HASHES = { sha256, sha1 } as const;
export type HashName = keyof typeof HASHES;

export function isPrivateKey({ n }: Curve, value: bigint): boolean {
  return value > 0n && value < n;
}

/** The leftmost bits of a digest, as many as n has. */
export function cutDigest({ scalars }: Curve, digest: Uint8Array): bigint {
  return bytesToNumberBE(digest) >> BigInt(Math.max(0, 8 * digest.length - scalars.BITS));
}

/** By RFC 6979. */
export function deriveNonce(curve: Curve, d: bigint, e: bigint, hashName: HashName): bigint {
  const hash = HASHES[hashName];
  const { BYTES } = curve.scalars;
  const generate = createHmacDrbg<bigint>(hash.outputLen, BYTES, (key, data) =>
    hmac(hash, key, data),
  );
  const seed = concatBytes(numberToBytesBE(d, BYTES), numberToBytesBE(e % curve.n, BYTES));
  return generate(seed, (bytes) => {
    const k = cutDigest(curve, bytes);
    return isPrivateKey(curve, k) ? k : undefined;
  });
}

/** Undefined for a d or k that gives no signature. */
export function signDigest(
  curve: Curve,
  d: bigint,
  e: bigint,
  k: bigint,
): EcdsaSignature | undefined {
  if (!isPrivateKey(curve, d) || !isPrivateKey(curve, k)) return undefined;
  const r = (curve.multiply(k)?.x ?? 0n) % curve.n;
  const s = curve.scalars.div((e + r * d) % curve.n, k);
  return r === 0n || s === 0n ? undefined : { r, s };
}

export function verifyDigest(
  curve: Curve,
  key: Point,
  e: bigint,
  { r, s }: EcdsaSignature,
): boolean {
  if (!key || !curve.contains(key) || !isPrivateKey(curve, r) || !isPrivateKey(curve, s))
    return false;
  const inverse = curve.scalars.inv(s);
  const sum = curve.add(curve.multiply(e * inverse), curve.multiply(r * inverse, key));
  return sum !== null && sum.x % curve.n === r;
}
