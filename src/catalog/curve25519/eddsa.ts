// The reference for Ed25519, on numbers that hold a string's bytes, the first byte lowest.
import { ed25519 } from '@noble/curves/ed25519.js';
import { sha512 } from '@noble/hashes/sha2.js';
import { concatBytes, hexToBytes } from '@noble/hashes/utils.js';
import { fromLittleEndian, toLittleEndian } from '../../math/bytes';
import { BYTES } from '../operations/kernels256';

export const { BASE, ZERO, Fn: scalars } = ed25519.Point;
export type EdwardsPoint = typeof BASE;

const HALF_BITS = BigInt(8 * BYTES);

const bytesOf = (value: bigint): Uint8Array => toLittleEndian(value, BYTES);

/** A key is a seed and a public key, and a signature is R and S. */
export const joined = (first: bigint, second: bigint): bigint => first | (second << HALF_BITS);
export const halvesOf = (both: bigint): [bigint, bigint] => [
  BigInt.asUintN(8 * BYTES, both),
  both >> HALF_BITS,
];

export const encoded = (point: EdwardsPoint): bigint => fromLittleEndian(point.toBytes());
export const decoded = (value: bigint): EdwardsPoint => ed25519.Point.fromBytes(bytesOf(value));

export function publicKeyOf(seed: bigint): bigint {
  return fromLittleEndian(ed25519.getPublicKey(bytesOf(seed)));
}

/** The hash of some strings of 32 bytes and then a message, modulo the group's order. */
export function hashToScalar(strings: readonly bigint[], messageHex: string): bigint {
  const digest = sha512(concatBytes(...strings.map(bytesOf), hexToBytes(messageHex)));
  return scalars.create(fromLittleEndian(digest));
}

/** As on the chip, the key's public half is taken as it is given. */
export function signatureOf(key: bigint, messageHex: string): bigint {
  const [seed, publicKey] = halvesOf(key);
  const { prefix, scalar } = ed25519.utils.getExtendedPublicKey(bytesOf(seed));
  const nonce = hashToScalar([fromLittleEndian(prefix)], messageHex);
  const R = encoded(BASE.multiplyUnsafe(nonce));
  return joined(R, scalars.create(nonce + hashToScalar([R, publicKey], messageHex) * scalar));
}

/** By RFC 8032's equation with the cofactor. A public key of small order is refused. */
export function isValid(signature: bigint, publicKey: bigint, messageHex: string): boolean {
  const bytes = toLittleEndian(signature, 2 * BYTES);
  return ed25519.verify(bytes, hexToBytes(messageHex), bytesOf(publicKey), { zip215: false });
}
