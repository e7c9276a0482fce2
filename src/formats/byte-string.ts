import { hexToBytes } from '@noble/hashes/utils.js';
import { looksLikeBase64, readBase64 } from './base64';
import { readByteArray } from './byte-array';
import { readHexDigits, type Reading } from './digits';
import { InputError } from './input-error';

export const BYTE_ARRAY = 'a byte array';

/** Unlike a number, a string of bytes has a length, and is never decimal. */
export function readBytes(text: string): Reading<Uint8Array> {
  const array = readByteArray(text);
  if (array) return { value: Uint8Array.from(array), how: BYTE_ARRAY };
  if (looksLikeBase64(text)) return { value: readBase64(text), how: 'base64' };
  const digits = readHexDigits(text);
  if (digits.length % 2 === 1)
    throw new InputError(`has ${digits.length} hex digits, which is not a whole number of bytes`);
  return { value: hexToBytes(digits), how: 'hex' };
}
