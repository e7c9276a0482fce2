// Signatures, digests and messages as people have them.
import { DER } from '@noble/curves/abstract/der.js';
import { bytesToNumberBE } from '@noble/curves/utils.js';
import { hexToBytes } from '@noble/hashes/utils.js';
import { base64, base64nopad } from '@scure/base';
import { HASHES, type EcdsaSignature, type HashName } from '../math/ecdsa';
import { readByteArray, readHexDigits, tidy, type Reading } from './digits';
import { InputError, quote } from './input-error';

/** A longer one might not fit in a link. */
const MAX_MESSAGE_LENGTH = 1500;
const MAX_DIGEST_BYTES = 64;

/** Unlike a number, a string of bytes has a length, and is never decimal. */
function readBytes(text: string): Reading<Uint8Array> {
  const array = readByteArray(text);
  if (array) return { value: Uint8Array.from(array), how: 'a byte array' };
  const digits = readHexDigits(text);
  if (digits.length % 2 === 1)
    throw new InputError(`has ${digits.length} hex digits, which is not a whole number of bytes`);
  return { value: hexToBytes(digits), how: 'hex' };
}

function readBase64(text: string): Reading<Uint8Array> {
  try {
    return { value: (text.endsWith('=') ? base64 : base64nopad).decode(text), how: 'base64' };
  } catch {
    throw new InputError('is damaged base64');
  }
}

/** DER in hex or base64, or r and s run together. `width` is the size of each, in bytes. */
export function readSignature(typed: string, width: number): Reading<EcdsaSignature> {
  const text = tidy(typed);
  // In base64, the first byte of a DER sequence always gives an M.
  const { value: bytes, how } = text.startsWith('M')
    ? readBase64(text.replace(/\s/g, ''))
    : readBytes(text);
  if (bytes.length === 2 * width && bytes[0] !== 0x30) {
    const [r, s] = [bytes.subarray(0, width), bytes.subarray(width)].map((half) =>
      bytesToNumberBE(half),
    );
    return { value: { r, s }, how: `r, then s, in ${how}` };
  }
  let value: EcdsaSignature;
  try {
    value = DER.toSig(bytes);
  } catch (error) {
    throw new InputError(
      `is neither a DER signature nor ${2 * width} bytes of r and s (${(error as Error).message})`,
    );
  }
  if ((value.r | value.s) >> BigInt(8 * width)) {
    throw new InputError(`has an r or s wider than ${width} bytes, so it is for another curve`);
  }
  return { value, how: `DER in ${how}` };
}

export function signatureToDer(signature: EcdsaSignature): string {
  return DER.hexFromSig(signature);
}

export function readDigest(typed: string): Reading<Uint8Array> {
  // As `openssl dgst` and `sha256sum` print it, with the file's name.
  const text = tidy(typed)
    .replace(/^[\w-]* ?\(.*\) ?= */, '')
    .replace(/^([\da-f]{40,}) [ *]\S.*/i, '$1');
  const { value, how } = readBytes(text);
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
