// Keys that are plain strings of bytes: bare, in PEM or DER, or in OpenSSL's listing.
import { hexToBytes } from '@noble/hashes/utils.js';
import { readBytes } from './byte-string';
import { tidy, type Reading } from './digits';
import { InputError } from './input-error';
import { parseRawKey, type RawAlgorithm } from './key-der';
import { listedDigits } from './key-listing';
import { derInPem, otherKind, unlessDamaged, type KeyKind } from './keys';

const SEQUENCE = 0x30;
/** What DER puts before a public key. It puts more before a private one. */
const LEAST_DER_HEADER = 12;

function keyFile(
  format: string,
  der: Uint8Array,
  wanted: KeyKind,
  algorithm: RawAlgorithm,
): Reading<Uint8Array> {
  const { isPrivate, bytes } = unlessDamaged(format, () => parseRawKey(der, algorithm));
  if (isPrivate !== (wanted === 'private')) throw otherKind(wanted);
  return { value: bytes, how: `a ${format} key` };
}

function anyLength(text: string, wanted: KeyKind, algorithm: RawAlgorithm): Reading<Uint8Array> {
  const inPem = derInPem(text, wanted);
  if (inPem) return keyFile('PEM', inPem, wanted, algorithm);
  const listed = listedDigits(text, wanted === 'private' ? 'priv' : 'pub', algorithm);
  if (listed) return { value: hexToBytes(listed.value), how: listed.how };
  if (listedDigits(text, wanted === 'private' ? 'pub' : 'priv', algorithm)) throw otherKind(wanted);
  const { value, how } = readBytes(text);
  if (value[0] === SEQUENCE && value.length >= algorithm.bytes + LEAST_DER_HEADER)
    return keyFile('DER', value, wanted, algorithm);
  return { value, how: `${how}, first byte first` };
}

export function readRawKey(
  typed: string,
  wanted: KeyKind,
  algorithm: RawAlgorithm,
): Reading<Uint8Array> {
  const text = tidy(typed);
  const needed = `a key for ${algorithm.name} is a string of ${algorithm.bytes} bytes`;
  if (/^\d+$/.test(text) && text.length !== 2 * algorithm.bytes)
    throw new InputError(`looks like a number, but ${needed}, the lowest first`);
  const reading = anyLength(text, wanted, algorithm);
  if (reading.value.length === algorithm.bytes) return reading;
  throw new InputError(`has ${reading.value.length} bytes, but ${needed}`);
}
