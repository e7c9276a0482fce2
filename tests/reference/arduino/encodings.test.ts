// Hashes, nonces, DER and SEC 1, held to Node's crypto and to BigInt.
import { createHash, createPublicKey, ECDH, verify } from 'node:crypto';
import { p256 } from '@noble/curves/nist.js';
import { beforeAll, describe, expect, it } from 'vitest';
import { Random } from '../../../src/math/random';
import { UNO } from './boards';
import { libraryFor } from './calls';

const hexOf = (bytes) => Buffer.from(bytes).toString('hex');
const bytesOf = (value: bigint) => Buffer.from(value.toString(16).padStart(64, '0'), 'hex');
const zeros = (count: number) => '00'.repeat(count);
const { ORDER } = p256.Point.Fn;

let call;

beforeAll(async () => {
  const hashes = ['sha256', 'sha512'].flatMap((name) =>
    ['', '_init', '_update', '_final'].map((ending) => name + ending),
  );
  const curve = ['public', 'public_compressed', 'ecdh', 'sign', 'verify'];
  const others = [...curve, 'signature_to_der', 'signature_from_der'].map((name) => `p256_${name}`);
  ({ call } = (await libraryFor(UNO.chip, ['-mrelax']))([...hashes, ...others]));
});

describe.each([
  ['sha256', 32, 100],
  ['sha512', 64, 196],
])('%s', (name, digestBytes, contextBytes) => {
  const expected = (message) => createHash(name).update(message).digest('hex');

  it('is right on each side of every boundary', () => {
    const random = new Random(name);
    for (const length of [
      0, 1, 55, 56, 63, 64, 65, 111, 112, 119, 120, 127, 128, 129, 255, 256, 700,
    ]) {
      const message = random.bytes(length);
      expect(call(name, [digestBytes, { sized: message }]).hex, `${length}`).toBe(
        expected(message),
      );
    }
  });

  it('takes more than 64 KB in pieces, and clears its context', () => {
    const random = new Random(name);
    const pieces = Array.from({ length: 150 }, (_, at) => random.bytes(at % 7 ? 500 + at : at % 2));
    let context = call(`${name}_init`, [contextBytes]).first;
    for (const sized of pieces)
      context = call(`${name}_update`, [{ changed: context }, { sized }]).first;
    const { hex, machine } = call(`${name}_final`, [digestBytes, { changed: context }]);
    expect(Buffer.concat(pieces).length).toBeGreaterThan(0x10000);
    expect(hex).toBe(expected(Buffer.concat(pieces)));
    expect(hexOf(machine.argument('1'))).toBe(zeros(contextBytes));
  });
});

describe('a P-256 signature', () => {
  const secret = bytesOf(0xc9afa9d845ba75166b5c215767b1d6934e50c3db36e89b127b8a622b120f6721n);
  const sha256 = (text) => createHash('sha256').update(text).digest();
  const signed = (digest, more?) => call('p256_sign', [64, secret, digest], more);
  const expected = (digest) => hexOf(p256.sign(digest, secret, { prehash: false, lowS: false }));

  it.each([sha256('sample'), bytesOf(0n), bytesOf(ORDER), bytesOf(2n ** 256n - 1n)])(
    "has RFC 6979's nonce, case %#",
    (digest) => expect(signed(digest)).toMatchObject({ returned: 1, hex: expected(digest) }),
  );

  it('draws again where the first nonce is too large', () => {
    // Found by search for this key, and published with the Go project's tests of RFC 6979.
    const [usual, rare] = ['sample', 'wv[vnX'].map((text) => signed(sha256(text)));
    expect(rare.hex).toBe(expected(sha256('wv[vnX')));
    expect(rare.machine.cycles).toBeGreaterThan(usual.machine.cycles);
  });

  it.each(['1', '2'])('may overwrite its argument %s', (input) => {
    const digest = sha256('sample');
    expect(signed(digest, { alias: ['0', input] }).hex).toBe(expected(digest));
  });
});

it.each([0n, ORDER, 2n ** 256n - 1n])('refuses the secret %s, and zeroes the output', (value) => {
  const [secret, peer] = [bytesOf(value), p256.Point.BASE.toBytes(false)];
  for (const [name, size, ...others] of [
    ['public', 65],
    ['public_compressed', 33],
    ['ecdh', 32, { sized: peer }],
    ['sign', 64, secret],
  ])
    expect(call(`p256_${name}`, [size, secret, ...others]), name).toMatchObject({
      returned: 0,
      hex: zeros(size),
    });
});

/** One to three changes: a byte replaced, nudged, put in or taken out, or the end cut off. */
function damaged(whole: Uint8Array, random: Random, hotSpots: readonly number[]): Uint8Array {
  const below = (limit: number) => Number(random.below(BigInt(limit)));
  const bytes = [...whole];
  for (let changes = 1 + (below(4) === 0 ? below(3) : 0); changes > 0; changes--) {
    const at = Math.min(
      bytes.length,
      below(3) ? hotSpots[below(hotSpots.length)] : below(bytes.length + 1),
    );
    const value = [0, 1, 2, 3, 4, 6, 0x20, 0x21, 0x7f, 0x80, 0x81, 0xff, random.byte()][below(13)];
    const edits = [[1, value], [1, bytes[at] + 1], [1, bytes[at] - 1], [0, value], [1], [Infinity]];
    bytes.splice(at, ...edits[below(edits.length)]);
  }
  return Uint8Array.from(bytes);
}

describe('DER', () => {
  const random = new Random('DER');
  const numbers = [1n, 0x7fn, 0x80n, 0x100n, 2n ** 247n, 2n ** 248n, 2n ** 255n - 1n, ORDER - 1n];
  const signatures = numbers.flatMap((r) => numbers.map((s) => new p256.Signature(r, s)));

  it('is written and read back for numbers of every length', () => {
    for (const signature of signatures) {
      const { first, returned } = call('p256_signature_to_der', [72, signature.toBytes()]);
      const der = first.subarray(0, returned);
      expect(hexOf(der)).toBe(signature.toHex('der'));
      expect(call('p256_signature_from_der', [64, { sized: der }]).hex).toBe(signature.toHex());
    }
  });

  /** Node reads DER only to verify it. So this finds a key for which r and s are a signature. */
  function isReadByNodeAs(der: Uint8Array, rAndS: Buffer): boolean | undefined {
    const message = Buffer.from('message');
    let point;
    try {
      const signature = p256.Signature.fromBytes(rAndS).addRecoveryBit(0);
      point = signature.recoverPublicKey(createHash('sha256').update(message).digest());
    } catch {
      return undefined;
    }
    const [x, y] = [point.x, point.y].map((value) => bytesOf(value).toString('base64url'));
    const key = createPublicKey({ key: { kty: 'EC', crv: 'P-256', x, y }, format: 'jwk' });
    return verify('sha256', message, key, der);
  }

  it('when damaged is refused, or read as Node reads it', () => {
    const counts = { refused: 0, confirmed: 0 };
    for (let round = 0; round < 3000; round++) {
      const whole = signatures[round % signatures.length].toBytes('der');
      const second = 4 + whole[3];
      const der = damaged(whole, random, [0, 1, 2, 3, 4, 5, second, second + 1, second + 2, 99]);
      // Damage to the inside is seen only if the outer length is still right.
      if (round % 2 && der.length > 1) der[1] = der.length - 2;
      const { first, hex, returned } = call('p256_signature_from_der', [64, { sized: der }]);
      if (returned === 0) {
        counts.refused++;
        expect(hex).toBe(zeros(64));
        expect(() => p256.Signature.fromBytes(der, 'der'), hexOf(der)).toThrow();
        continue;
      }
      // Whatever is accepted is the one encoding of its numbers.
      const again = call('p256_signature_to_der', [72, first]);
      expect(hexOf(again.first.subarray(0, again.returned))).toBe(hexOf(der));
      const isSame = isReadByNodeAs(der, first);
      expect(isSame, hexOf(der)).not.toBe(false);
      if (isSame) counts.confirmed++;
    }
    expect(counts.refused).toBeGreaterThan(1000);
    expect(counts.confirmed).toBeGreaterThan(100);
  });

  it('is refused at a length whose low byte would fit', () => {
    const der = Buffer.concat([signatures[0].toBytes('der'), new Uint8Array(256)]);
    expect(call('p256_signature_from_der', [64, { sized: der }]).returned).toBe(0);
  });
});

it('refuses a damaged SEC 1 point, or reads it as Node does', () => {
  const random = new Random('SEC 1');
  const { BASE, Fp } = p256.Point;
  const points = [true, false].map((isCompressed) => BASE.multiply(7n).toBytes(isCompressed));
  const cases = [
    ...points,
    ...[[], [0], [2], [4]].map((bytes) => Uint8Array.from(bytes)),
    ...[Fp.ORDER, 2n ** 256n - 1n].map((x) => Buffer.concat([Uint8Array.of(2), bytesOf(x)])),
    ...points.map((point) => Buffer.concat([point, new Uint8Array(256)])),
    ...Array.from({ length: 120 }, (_, round) => damaged(points[round % 2], random, [0, 0, 1, 99])),
  ];
  let accepted = 0;
  for (const sized of cases) {
    const { hex, returned } = call('p256_ecdh', [32, bytesOf(2n), { sized }]);
    let read: string | undefined;
    try {
      read = ECDH.convertKey(sized, 'prime256v1', undefined, 'hex', 'uncompressed') as string;
    } catch {
      read = undefined;
    }
    // Node also takes the point at infinity, and the hybrid forms 06 and 07.
    const isPoint = read?.length === 130 && sized[0] < 6;
    const shared = isPoint ? hexOf(bytesOf(p256.Point.fromHex(read!).double().x)) : zeros(32);
    expect({ returned, hex }, hexOf(sized)).toEqual({ returned: Number(isPoint), hex: shared });
    accepted += returned;
  }
  expect(accepted).toBeGreaterThan(4);
});

it('verifies with either parity of a compressed key, and not with the other', () => {
  const digest = new Random('digest').bytes(32);
  const parities = new Set();
  for (const secret of [1n, 3n].map(bytesOf)) {
    const key = call('p256_public_compressed', [33, secret]).first;
    expect(hexOf(key)).toBe(hexOf(p256.getPublicKey(secret)));
    const signature = p256.sign(digest, secret, { prehash: false });
    const verdicts = [key, key.with(0, key[0] ^ 1)].map(
      (sized) => call('p256_verify', [signature, { sized }, digest]).returned,
    );
    expect(verdicts).toEqual([1, 0]);
    parities.add(key[0]);
  }
  expect(parities.size).toBe(2);
});
