// Finds the key in a text: PEM, DER in any spelling, or OpenSSL's listing.
import { bytesToHex, hexToBytes } from '@noble/hashes/utils.js';
import { base64 } from '@scure/base';
import type { PointGroup } from '../math/curve';
import { looksLikeBase64, readBase64 } from './base64';
import { bytesToDigits, readByteArray } from './byte-array';
import { tidy, type Reading } from './digits';
import { attempt, InputError, quote } from './input-error';
import { encrypted, parseKey, type Key } from './key-der';
import { listedDigits } from './key-listing';

export type KeyKind = 'private' | 'public';

const PEM_LABELS: Readonly<Record<KeyKind, RegExp>> = {
  private: /^(EC |ENCRYPTED )?PRIVATE KEY$/,
  public: /^(PUBLIC KEY|(X509 |NEW )?CERTIFICATE( REQUEST)?)$/,
};

export function otherKind(wanted: KeyKind): InputError {
  return new InputError(
    wanted === 'private'
      ? 'is a public key, but a private one is needed'
      : 'is a private key; "openssl pkey -pubout" gives its public one',
  );
}

/** Where a file holds both a private key and its certificate, the one of the wanted kind. */
function pemBody(text: string, wanted: KeyKind): string {
  const all = [...text.matchAll(/-BEGIN\s+([A-Z\d\s]+)-+/g)]
    .map(({ 0: header, 1: label, index }) => ({
      label: label.replace(/\s+/g, ' '),
      start: index + header.length,
    }))
    .filter(({ label }) => label !== 'EC PARAMETERS');
  const fitting = all.filter(({ label }) => PEM_LABELS[wanted].test(label));
  const blocks = fitting.length > 0 ? fitting : all;
  if (blocks.length !== 1) throw new InputError(`holds ${blocks.length} keys; give one`);
  const [{ label, start }] = blocks;
  if (!Object.values(PEM_LABELS).some((known) => known.test(label))) {
    throw new InputError(`is a PEM ${quote(label)}, not an elliptic-curve key`);
  }
  const end = text.indexOf('-END', start);
  if (end < 0) throw new InputError('is a PEM key that is cut short: its END line is missing');
  const body = text.slice(start, end);
  if (`${label}${body}`.includes('ENCRYPTED')) throw encrypted();
  // A key pasted from JSON or C has its line breaks spelled out, and one from a reply is quoted.
  return body.replace(/\\[rn]|[\s"\\>-]/g, '');
}

/** A sequence, the version 1, and the secret. */
const SEC1_START = /^30..02010104/;

/** DER in hex, in base64 or as a byte array. */
function bareDer(text: string, { coordinate }: PointGroup): Uint8Array | undefined {
  if (text.startsWith('M') && looksLikeBase64(text)) return readBase64(text);
  const array = attempt(() => readByteArray(text));
  const digits = Array.isArray(array)
    ? bytesToDigits(array)
    : text.replace(/^0x|[\s:]/gi, '').toLowerCase();
  if (!/^30([\da-f]{2})+$/.test(digits)) return undefined;
  // Tell DER from a plain value by its length. A SEC 1 private key is longer than a scalar, and any
  // other DER key is longer than an uncompressed point.
  const longestPlain = (SEC1_START.test(digits) ? 1 : 2) * coordinate.bytes + 1;
  return digits.length / 2 > longestPlain ? hexToBytes(digits) : undefined;
}

/** The DER in a text that has a PEM header, and otherwise undefined. */
export function derInPem(text: string, wanted: KeyKind): Uint8Array | undefined {
  if (!/-BEGIN\s/.test(text)) return undefined;
  return unlessDamaged('PEM', () => base64.decode(pemBody(text, wanted)));
}

/** Any failure of a decoder but our own refusals means that the file is damaged. */
export function unlessDamaged<Result>(format: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw error instanceof InputError ? error : new InputError(`is a damaged ${format} key`);
  }
}

/** Undefined if the text does not claim to be a key file. */
function readKey(text: string, wanted: KeyKind, curve: PointGroup): Reading<Key> | undefined {
  const inPem = derInPem(text, wanted);
  const format = inPem ? 'PEM' : 'DER';
  const der = inPem ?? bareDer(text, curve);
  if (!der) return undefined;
  const value = unlessDamaged(format, () => parseKey(der, curve));
  return { value, how: `a ${format} ${'certified' in value ? 'certificate' : 'key'}` };
}

export function readPrivateKey(typed: string, curve: PointGroup): Reading<bigint> | undefined {
  const text = tidy(typed);
  const key = readKey(text, 'private', curve);
  if (key && 'secret' in key.value) return { value: key.value.secret, how: key.how };
  const listed = listedDigits(text, 'priv', curve);
  if (listed) return { value: BigInt(`0x${listed.value}`), how: listed.how };
  if (!key && !listedDigits(text, 'pub', curve)) return undefined;
  throw otherKind('private');
}

/** The SEC 1 encoding, in hex, of the point in a public key's file. */
export function publicKeyDigits(typed: string, curve: PointGroup): Reading<string> | undefined {
  const text = tidy(typed);
  const key = readKey(text, 'public', curve);
  if (key && 'point' in key.value) return { value: bytesToHex(key.value.point), how: key.how };
  const listed = listedDigits(text, 'pub', curve);
  if (listed || !key) return listed;
  throw otherKind('public');
}
