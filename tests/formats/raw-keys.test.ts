import { generateKeyPairSync } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { readRawKey } from '../../src/formats/raw-keys';

const X25519 = { name: 'X25519', oid: '2b656e', bytes: 32 };
const TYPES = { private: 'pkcs8', public: 'spki' } as const;
const HEADINGS = { private: 'priv', public: 'pub' };

const pairs = {
  x25519: generateKeyPairSync('x25519'),
  ed25519: generateKeyPairSync('ed25519'),
  p256: generateKeyPairSync('ec', { namedCurve: 'prime256v1' }),
};

describe.each(['private', 'public'] as const)('a %s key', (kind) => {
  const other = kind === 'private' ? 'public' : 'private';
  const exported = (format: string, pair = pairs.x25519, of: string = kind) =>
    pair[`${of}Key`].export({ type: TYPES[of], format });
  const [pem, der] = [exported('pem'), exported('der')];
  const bytes = der.subarray(-32);
  const hex = bytes.toString('hex');
  const colons = hex.replace(/..(?!$)/g, '$&:').replace(/.{45}/g, '$&\n    ');
  const listing = (name: string) => `${name} Private-Key:\n${HEADINGS[kind]}:\n    ${colons}\n`;
  const read = (text: string) => Buffer.from(readRawKey(text, kind, X25519).value);

  it.each([
    ['hex', hex],
    ['hex with 0x, in capitals', `0x${hex.toUpperCase()}`],
    ['hex in two lines', `${hex.slice(0, 32)}\r\n  ${hex.slice(32)}`],
    ['base64', bytes.toString('base64')],
    ['base64url', bytes.toString('base64url')],
    ['a C array', `{ ${[...bytes].map((byte) => `0x${byte.toString(16)}`).join(', ')} };`],
    ['PEM', pem],
    ['PEM with CRLF', pem.replaceAll('\n', '\r\n')],
    ['PEM beside the other key', exported('pem', pairs.x25519, other) + pem],
    ['DER in hex', der.toString('hex')],
    ['DER in base64', der.toString('base64')],
    ["OpenSSL's listing", listing('X25519')],
  ])('is read from %s', (_, text) => expect(read(text), text).toEqual(bytes));

  it.each([
    ['the other kind', exported('pem', pairs.x25519, other), `is a ${other} key`],
    ['an Ed25519 key', exported('pem', pairs.ed25519), 'another curve than X25519'],
    ['a P-256 key', exported('pem', pairs.p256), 'another curve than X25519'],
    ['an Ed25519 listing', listing('ED25519'), 'another curve than X25519'],
    ['DER that is cut short', `${der.toString('hex').replace(/^30../, '3040')}`, 'damaged DER'],
    ['too few bytes', `ab${hex.slice(4)}`, 'has 31 bytes'],
    ['a number', '9', 'looks like a number'],
  ])('is not taken from %s', (_, text, cause) => expect(() => read(text)).toThrow(cause));
});
