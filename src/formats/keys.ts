// Keys as OpenSSL writes them: PEM or DER around SEC 1, PKCS #8 or X.509's public key, or its -text.
import { DER } from '@noble/curves/abstract/der.js';
import { bytesToNumberBE } from '@noble/curves/utils.js';
import { bytesToHex, hexToBytes } from '@noble/hashes/utils.js';
import { base64 } from '@scure/base';
import type { PointGroup } from '../math/curve';
import { readHexDigits, tidy, type Reading } from './digits';
import { InputError, quote } from './input-error';

const TAGS = {
  integer: 0x02,
  bits: 0x03,
  octets: 0x04,
  oid: 0x06,
  sequence: 0x30,
  parameters: 0xa0,
};
const EC_KEY_OID = '2a8648ce3d0201';

interface Element {
  readonly tag: number;
  readonly contents: Uint8Array;
}

type Key = { readonly secret: bigint } | { readonly point: Uint8Array };

function elementsOf(bytes: Uint8Array): Element[] {
  if (bytes.length === 0) return [];
  const { v: contents, l: rest } = DER._tlv.decode(bytes[0], bytes);
  return [{ tag: bytes[0], contents }, ...elementsOf(rest)];
}

function contentsOf(elements: readonly Element[], tag: number): Uint8Array {
  const element = elements.find((each) => each.tag === tag);
  if (!element) throw new InputError('is not an elliptic-curve key');
  return element.contents;
}

/** A curve is named by its identifier, or spelled out with its n, its generator and any p. */
function checkCurve({ contents }: Element, curve: PointGroup): void {
  const digits = bytesToHex(contents);
  const spelledOut = [curve.p, curve.n, curve.generator.x].every(
    (value) => value === undefined || digits.includes(value.toString(16)),
  );
  if (digits !== curve.oid && !spelledOut)
    throw new InputError(`is a key for another curve than ${curve.name}`);
}

function parseKey(der: Uint8Array, curve: PointGroup): Key {
  const fields = elementsOf(contentsOf(elementsOf(der), TAGS.sequence));
  const algorithm = fields.find(({ tag }) => tag === TAGS.sequence);
  if (!algorithm) {
    const parameters = fields.find(({ tag }) => tag === TAGS.parameters);
    if (parameters) checkCurve(elementsOf(parameters.contents)[0], curve);
    return { secret: bytesToNumberBE(contentsOf(fields, TAGS.octets)) };
  }
  const [kind, parameters] = elementsOf(algorithm.contents);
  if (bytesToHex(kind.contents) !== EC_KEY_OID)
    throw new InputError('is not an elliptic-curve key');
  checkCurve(parameters, curve);
  if (fields[0].tag === TAGS.integer) return parseKey(contentsOf(fields, TAGS.octets), curve);
  return { point: contentsOf(fields, TAGS.bits).subarray(1) };
}

function pemBody(text: string): string {
  const labels = [...text.matchAll(/-+BEGIN ([A-Z\d ]+)-+/g)].filter(
    ([, label]) => label !== 'EC PARAMETERS',
  );
  if (labels.length !== 1) throw new InputError(`holds ${labels.length} keys; give one`);
  const [{ 0: header, 1: label, index }] = labels;
  if (text.includes('ENCRYPTED'))
    throw new InputError('is encrypted; decrypt it first with "openssl pkey"');
  if (!/^(EC PRIVATE|PRIVATE|PUBLIC) KEY$/.test(label)) {
    throw new InputError(`is a PEM ${quote(label)}, not an elliptic-curve key`);
  }
  const end = text.indexOf('-END', index);
  if (end < 0) throw new InputError('is a PEM key that is cut short: its END line is missing');
  // A key pasted from JSON or C has its line breaks spelled out.
  return text.slice(index + header.length, end).replace(/\\[rn]|[\s"-]/g, '');
}

/** Undefined if the text does not claim to be a key file. */
function readKey(text: string, curve: PointGroup): Reading<Key> | undefined {
  const isPem = text.includes('-BEGIN ');
  const digits = text.replace(/[\s:]/g, '');
  // The shortest key in DER is longer than the longest plain point.
  const isDer = /^30([\da-f]{2})+$/i.test(digits) && digits.length > 4 * curve.coordinate.bytes + 2;
  if (!isPem && !isDer) return undefined;
  const format = isPem ? 'PEM' : 'DER';
  try {
    const der = isPem ? base64.decode(pemBody(text)) : hexToBytes(digits);
    return { value: parseKey(der, curve), how: `a ${format} key` };
  } catch (error) {
    throw error instanceof InputError ? error : new InputError(`is a damaged ${format} key`);
  }
}

/** The indented lines under `priv:` or `pub:` in the output of `openssl ec -text`. */
function listedDigits(
  text: string,
  heading: string,
  curve: PointGroup,
): Reading<string> | undefined {
  const lines = new RegExp(String.raw`^${heading}:\s*?((?:\n[ \t]+[\da-f:]+\r?)+)`, 'm').exec(
    text,
  )?.[1];
  if (!lines) return undefined;
  const name = /ASN1 OID: (\w+)/.exec(text)?.[1] ?? curve.name;
  if (name !== curve.name) throw new InputError(`is a key for another curve than ${curve.name}`);
  return { value: readHexDigits(lines), how: "OpenSSL's listing of a key" };
}

export function readPrivateKey(typed: string, curve: PointGroup): Reading<bigint> | undefined {
  const text = tidy(typed);
  const key = readKey(text, curve);
  if (!key) {
    const listed = listedDigits(text, 'priv', curve);
    return listed && { value: BigInt(`0x${listed.value}`), how: listed.how };
  }
  if ('point' in key.value) throw new InputError('is a public key, but a private one is needed');
  return { value: key.value.secret, how: key.how };
}

/** The SEC 1 encoding, in hex, of the point in a public key's file. */
export function publicKeyDigits(typed: string, curve: PointGroup): Reading<string> | undefined {
  const text = tidy(typed);
  const key = readKey(text, curve);
  if (!key) return listedDigits(text, 'pub', curve);
  if ('secret' in key.value) {
    throw new InputError('is a private key; "openssl pkey -pubout" gives its public one');
  }
  return { value: bytesToHex(key.value.point), how: key.how };
}
