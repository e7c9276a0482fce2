// Signatures, digests and messages as people have them.
import { DER } from '@noble/curves/abstract/der.js';
import { bytesToNumberBE, bytesToNumberLE } from '@noble/curves/utils.js';
import { HASHES, type EcdsaSignature, type HashName } from '../math/ecdsa';
import { describeByteArray } from './byte-array';
import { BYTE_ARRAY, readBytes } from './byte-string';
import { tidy, type Reading, type ReadOptions } from './digits';
import { InputError, quote } from './input-error';
import { readParts } from './parts';

/** A longer one might not fit in a link. */
const MAX_MESSAGE_LENGTH = 1500;
const MAX_DIGEST_BYTES = 64;

/** `openssl dgst` puts the algorithm and the file's name first, and `sha256sum` puts the name last. */
function withoutFileName(text: string): string {
  return text
    .replace(/^[\w/-]* ?\(.*\)\s?=\s*(?=\w)/, '')
    .replace(/^\\?([\da-f]{40,})(?: [ *]|\t)\S.*/i, '$1');
}

/** Where n is one bit over whole words, as secp160r1's is, many libraries leave its top byte out. */
function rawLengths(width: number): number[] {
  return width % 4 === 1 ? [2 * (width - 1), 2 * width] : [2 * width];
}

/**
 * Whether the bytes begin with DER's tags for a sequence and an integer, with likely lengths. A raw
 * signature does so by chance once in millions.
 */
function beginsAsDer([sequence, length, integer, size]: Uint8Array, width: number): boolean {
  return sequence === 0x30 && length <= 2 * width + 6 && integer === 0x02 && size <= width + 1;
}

function readEncoded(text: string, width: number, options: ReadOptions): Reading<EcdsaSignature> {
  const { value: bytes, how } = readBytes(text);
  const lengths = rawLengths(width);
  if (lengths.includes(bytes.length) && !beginsAsDer(bytes, width)) {
    // Little-endian is the chip's own layout: r and s stay in order, and each is reversed.
    const backwards = how === BYTE_ARRAY && options.littleEndian;
    const [r, s] = [bytes.subarray(0, bytes.length / 2), bytes.subarray(bytes.length / 2)].map(
      (half) => (backwards ? bytesToNumberLE(half) : bytesToNumberBE(half)),
    );
    return {
      value: { r, s },
      how: `r, then s, in ${backwards ? describeByteArray(options) : how}`,
    };
  }
  try {
    return { value: DER.toSig(bytes), how: `DER in ${how}` };
  } catch (error) {
    const cause = bytes[0] === 0x30 ? (error as Error).message : `it has ${bytes.length} bytes`;
    throw new InputError(
      `is neither a DER signature nor ${lengths.join(' or ')} bytes of r and s (${cause})`,
    );
  }
}

/** DER, or r and s, apart or run together. `width` is the size of each, in bytes. */
export function readSignature(
  typed: string,
  width: number,
  options: ReadOptions = {},
): Reading<EcdsaSignature> {
  const text = withoutFileName(tidy(typed));
  const pair = readParts(text, ['r', 's'], { ...options, bytes: width });
  const { value, how } = pair
    ? { value: { r: pair[0], s: pair[1] }, how: 'r and s' }
    : readEncoded(text, width, options);
  if ((value.r | value.s) >> BigInt(8 * width)) {
    throw new InputError(`has an r or s wider than ${width} bytes, so it is for another curve`);
  }
  return { value, how };
}

export function signatureToDer(signature: EcdsaSignature): string {
  return DER.hexFromSig(signature);
}

/** A digest is no number, so its bytes have one order only. */
export function readDigest(typed: string): Reading<Uint8Array> {
  const { value, how } = readBytes(withoutFileName(tidy(typed)));
  if (value.length > MAX_DIGEST_BYTES)
    throw new InputError(`is longer than ${MAX_DIGEST_BYTES} bytes`);
  return { value, how: `${value.length} bytes in ${how}` };
}

/** Every character counts, blanks and line breaks too. */
export function readMessage(text: string): Reading<string> {
  if (text.length > MAX_MESSAGE_LENGTH) {
    throw new InputError(
      `is longer than ${MAX_MESSAGE_LENGTH} characters; hash it, and give the digest`,
    );
  }
  return { value: text, how: text === '' ? 'the empty text' : 'UTF-8 text' };
}

export function readHashName(typed: string): Reading<HashName> {
  const wanted = tidy(typed)
    .toLowerCase()
    .replace(/^sha2-/, 'sha')
    .replace(/[-_ ]/g, '');
  const names = Object.keys(HASHES) as HashName[];
  const value = names.find((name) => name === wanted);
  if (!value)
    throw new InputError(
      `${quote(typed)} is not ${names.join(' or ')}; for another hash, give the digest`,
    );
  return { value, how: "a hash's name" };
}
