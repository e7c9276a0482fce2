import { generateKeyPairSync } from 'node:crypto';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { scalar } from '../../src/catalog/secp160r1/point-operations';
import { InputError } from '../../src/formats/input-error';
import { readPoint } from '../../src/formats/point';
import { readDigest, readHashName, readSignature } from '../../src/formats/signature';
import { secp160r1 } from '../../src/catalog/secp160r1/math/curve';
import { keyPair } from '../support/keys';

const { d, privateKey, publicKey, privatePem, publicPem } = keyPair('formats');
const secret = BigInt(`0x${d}`);
const point = secp160r1.multiply(secret)!;
const readSecret = (text) => scalar.read(text, {}).value;
const readPublic = (text) => readPoint(text, secp160r1).value;
const PARAMETERS = '-----BEGIN EC PARAMETERS-----\nBgUrgQQACA==\n-----END EC PARAMETERS-----\n';
const colons = (digits) => `    ${digits.match(/../g).join(':').replace(/.{45}/g, '$&\n    ')}\n`;
const LISTING = `Private-Key: (161 bit)\npriv:\n${colons(d)}pub:\n${colons(`04${[point.x, point.y].map((v) => v.toString(16).padStart(40, '0')).join('')}`)}ASN1 OID: secp160r1\n`;

const HABITS = {
  'as written': (text) => text,
  'with CRLF and a byte-order mark': (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`,
  'on one line': (text) => text.replaceAll('\n', ' '),
  'indented in a mail': (text) => `Here it is:\n\n${text.replace(/^/gm, '    ')}\nThanks`,
  'as a JSON string': (text) => JSON.stringify(text),
  'after the parameters': (text) => PARAMETERS + text,
};

describe.each(Object.entries(HABITS))('a PEM key %s', (_, habit) => {
  it.each(['sec1', 'pkcs8'])('gives the secret of %s', (type) => {
    expect(readSecret(habit(privateKey.export({ format: 'pem', type })))).toBe(secret);
  });
  it('gives the public point', () => expect(readPublic(habit(publicPem))).toEqual(point));
});

it('reads keys in DER, and from the listing that OpenSSL prints', () => {
  expect(readSecret(privateKey.export({ format: 'der', type: 'pkcs8' }).toString('hex'))).toBe(
    secret,
  );
  expect(readPublic(publicKey.export({ format: 'der', type: 'spki' }).toString('hex'))).toEqual(
    point,
  );
  expect([readSecret(LISTING), readPublic(LISTING)]).toEqual([secret, point]);
});

const foreign = (type, options) =>
  generateKeyPairSync(type, options).privateKey.export({ format: 'pem', type: 'pkcs8' });

it.each([
  [readSecret, publicPem, 'is a public key'],
  [readPublic, privatePem, 'is a private key'],
  [readSecret, foreign('ec', { namedCurve: 'secp160k1' }), 'another curve'],
  [readSecret, LISTING.replace('160r1', '160k1'), 'another curve'],
  [readSecret, foreign('ed25519'), 'another curve'],
  [
    readSecret,
    privateKey.export({ format: 'pem', type: 'pkcs8', cipher: 'aes-128-cbc', passphrase: 'pass' }),
    'encrypted',
  ],
  [readSecret, privatePem.slice(0, 70), 'cut short'],
  [readSecret, privatePem.replace(/\nM./, '\n'), 'damaged PEM'],
  [readSecret, privatePem + privatePem, 'holds 2 keys'],
  [readSecret, PARAMETERS, 'holds 0 keys'],
  [readPublic, publicPem.replaceAll('PUBLIC KEY', 'X509 CRL'), '"X509 CRL"'],
])('names what is wrong with a key (%#)', (read, text, cause) =>
  expect(() => read(text)).toThrow(cause),
);

const DER = '300702020080020105';

it.each([
  DER,
  '30:07:02:02:00:80:02:01:05',
  'MAcCAgCAAgEF\n',
  '{0x30, 7, 2, 2, 0, 0x80, 2, 1, 5}',
  `${'80'.padStart(42, '0')}${'5'.padStart(42, '0')}`,
])('reads the signature %j', (text) =>
  expect(readSignature(text, 21).value).toEqual({ r: 128n, s: 5n }),
);

it.each([
  [`${DER}00`, 'neither a DER signature'],
  ['3006020180020105', 'neither a DER signature'],
  [DER.slice(1), 'not a whole number of bytes'],
  [`301b021601${'00'.repeat(21)}020105`, 'another curve'],
])('refuses the signature %s', (text, cause) =>
  expect(() => readSignature(text, 21)).toThrow(cause),
);

const DIGEST = '0012345678'.repeat(4);

it.each([
  DIGEST,
  `0x${DIGEST}`,
  `${DIGEST}  notes.txt\n`,
  `${DIGEST} *a.bin`,
  `SHA1(stdin)= ${DIGEST}`,
  `SHA2-256(a (1).txt)= ${DIGEST}`,
])('keeps the length of the digest %j, and never takes it for decimal', (text) =>
  expect(Buffer.from(readDigest(text).value).toString('hex')).toBe(DIGEST),
);

it.each(['sha256', 'SHA-256', 'SHA2-256'])('knows the hash %s', (text) =>
  expect(readHashName(text).value).toBe('sha256'),
);

it('gives a value or a reason for any damage to a key or a signature', () => {
  const der = privateKey.export({ format: 'der', type: 'pkcs8' }).toString('hex');
  const readers = [readSecret, readPublic, readDigest, (text) => readSignature(text, 21)];
  const damage = fc.oneof(fc.string(), fc.stringMatching(/^[0-9a-f]{1,2}$/));
  fc.assert(
    fc.property(
      fc.constantFrom(privatePem, publicPem, LISTING, der, DER),
      fc.nat(160),
      damage,
      (text, at, other) => {
        for (const read of readers) {
          try {
            read(text.slice(0, at) + other + text.slice(at + other.length));
          } catch (error) {
            expect(error).toBeInstanceOf(InputError);
          }
        }
      },
    ),
    { seed: 1, numRuns: 500 },
  );
});
