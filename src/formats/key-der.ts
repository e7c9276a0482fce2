// The key in DER: SEC 1, PKCS #8, X.509's public key, or a certificate or request that holds one.
import { DER } from '@noble/curves/abstract/der.js';
import { bytesToNumberBE } from '@noble/curves/utils.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import type { PointGroup } from '../math/curve';
import { InputError } from './input-error';

const TAGS = {
  integer: 0x02,
  bits: 0x03,
  octets: 0x04,
  sequence: 0x30,
  parameters: 0xa0,
};
const EC_KEY_OID = '2a8648ce3d0201';
/** RFC 8410's four curves. */
const RAW_KEY_OIDS = /^2b65(6e|6f|70|71)$/;
/** PBES2, from PKCS #5. */
const ENCRYPTION_OID = '2a864886f70d01050d';

interface Element {
  readonly tag: number;
  readonly contents: Uint8Array;
}

export type Key =
  { readonly secret: bigint } | { readonly point: Uint8Array; readonly certified?: boolean };

/** One whose keys are plain strings of bytes, as in RFC 8410. */
export interface RawAlgorithm {
  readonly name: string;
  readonly oid: string;
  readonly bytes: number;
}

export function otherCurve({ name }: Pick<PointGroup, 'name'>): InputError {
  return new InputError(`is a key for another curve than ${name}`);
}

export function encrypted(): InputError {
  return new InputError('is encrypted; decrypt it first with "openssl pkey"');
}

/** Whether explicit parameters, in hex, hold the curve's n, its generator and any p. */
export function spellsOut(digits: string, { p, n, generator }: PointGroup): boolean {
  return [p, n, generator.x].every(
    (value) => value === undefined || digits.includes(value.toString(16)),
  );
}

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

function hasTags(elements: readonly Element[], ...tags: number[]): boolean {
  return elements.map(({ tag }) => tag).join() === tags.join();
}

function checkCurve({ contents }: Element, curve: PointGroup): void {
  const digits = bytesToHex(contents);
  if (digits !== curve.oid && !spellsOut(digits, curve)) throw otherCurve(curve);
}

/** Of the fields that a certificate signs, only the key is an algorithm followed by bits. */
function subjectKey(signed: Element): Element[] {
  const key = elementsOf(signed.contents)
    .filter(({ tag }) => tag === TAGS.sequence)
    .map(({ contents }) => elementsOf(contents))
    .find((fields) => hasTags(fields, TAGS.sequence, TAGS.bits));
  if (!key) throw new InputError('is not an elliptic-curve key');
  return key;
}

/** What an algorithm is called, if it is one with a curve. */
function curveOid(algorithm: Element): string {
  const oid = bytesToHex(elementsOf(algorithm.contents)[0].contents);
  if (oid === ENCRYPTION_OID) throw encrypted();
  if (oid === EC_KEY_OID || RAW_KEY_OIDS.test(oid)) return oid;
  throw new InputError('is not an elliptic-curve key');
}

function keyIn(fields: readonly Element[], curve: PointGroup): Key {
  if (hasTags(fields, TAGS.sequence, TAGS.sequence, TAGS.bits)) {
    return { ...keyIn(subjectKey(fields[0]), curve), certified: true };
  }
  const algorithm = fields.find(({ tag }) => tag === TAGS.sequence);
  if (!algorithm) {
    const parameters = fields.find(({ tag }) => tag === TAGS.parameters);
    if (parameters) checkCurve(elementsOf(parameters.contents)[0], curve);
    return { secret: bytesToNumberBE(contentsOf(fields, TAGS.octets)) };
  }
  if (curveOid(algorithm) !== EC_KEY_OID) throw otherCurve(curve);
  checkCurve(elementsOf(algorithm.contents)[1], curve);
  if (fields[0].tag === TAGS.integer) return parseKey(contentsOf(fields, TAGS.octets), curve);
  return { point: contentsOf(fields, TAGS.bits).subarray(1) };
}

/** Throws an InputError for a key that cannot be used, and any other error for damaged DER. */
export function parseKey(der: Uint8Array, curve: PointGroup): Key {
  return keyIn(elementsOf(contentsOf(elementsOf(der), TAGS.sequence)), curve);
}

/** Throws as `parseKey` does. */
export function parseRawKey(
  der: Uint8Array,
  wanted: RawAlgorithm,
): { readonly isPrivate: boolean; readonly bytes: Uint8Array } {
  const outer = elementsOf(contentsOf(elementsOf(der), TAGS.sequence));
  const isCertificate = hasTags(outer, TAGS.sequence, TAGS.sequence, TAGS.bits);
  const fields = isCertificate ? subjectKey(outer[0]) : outer;
  const algorithm = fields.find(({ tag }) => tag === TAGS.sequence);
  if (!algorithm || curveOid(algorithm) !== wanted.oid) throw otherCurve(wanted);
  const isPrivate = fields[0].tag === TAGS.integer;
  const bytes = isPrivate
    ? contentsOf(elementsOf(contentsOf(fields, TAGS.octets)), TAGS.octets)
    : contentsOf(fields, TAGS.bits).subarray(1);
  return { isPrivate, bytes };
}
