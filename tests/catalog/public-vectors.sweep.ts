// SECG's GEC 2 vectors and others are not ours to ship. TEST_VECTORS names a file that holds them.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { outputsOf, variantsOf } from '../support/routines';

const path = process.env.TEST_VECTORS;
const file = path ? JSON.parse(readFileSync(path, 'utf8')) : {};

function vectorsOf(curve: string) {
  return { scalarmul: [], ecdh: [], ecdsa: [], ...file[curve] };
}

const vectors = vectorsOf('secp160r1');

/** Those that take several million cycles get only every seventh vector, and the last. */
const SLOW = /^sect163r2\/pmul\/[a-z]+(-8x8)?$/;

const multiplications = ['secp160r1', 'sect163r2', 'sect163k1'].flatMap((curve) =>
  variantsOf(`${curve}/pmul`).map((id) => [id, vectorsOf(curve)] as const),
);

describe.runIf(path).each(multiplications)('%s', (id, { scalarmul, ecdh }) => {
  const chosen = scalarmul.filter(
    (_, index) => !SLOW.test(id) || index % 7 === 0 || index === scalarmul.length - 1,
  );

  it.each(chosen)('multiplies G by $k', async ({ k, x, y }) => {
    expect(await outputsOf(id, { k: `0x${k}` })).toEqual({ q: { x, y } });
  });

  it.each(ecdh)('agrees on $shared', async ({ d, qx, qy, shared }) => {
    expect((await outputsOf(id, { k: `0x${d}`, p: `04${qx}${qy}` })).q.x).toBe(shared);
  });
});

describe.runIf(path)('the protocols', () => {
  it.each(vectors.scalarmul)('make the public key of $k', async ({ k, x, y }) => {
    expect(await outputsOf('secp160r1/gmul/fast', { k: `0x${k}` })).toEqual({ q: { x, y } });
  });

  it.each(vectors.ecdh)('agree on $shared', async ({ d, qx, qy, shared }) => {
    expect(await outputsOf('secp160r1/ecdh/fast', { d: `0x${d}`, p: `04${qx}${qy}` })).toEqual({
      s: shared,
      ok: true,
    });
  });

  it.each(vectors.ecdsa)(
    'sign and verify $r',
    async ({ hash, message, d, k, qx, qy, r, s, valid }) => {
      const signed = { hash, message: Buffer.from(message, 'hex').toString() };
      expect(
        await outputsOf('secp160r1/sign/fast', { ...signed, d: `0x${d}`, k: `0x${k}` }),
      ).toMatchObject({ r, s });
      const claim = { ...signed, p: `04${qx}${qy}`, r: `0x${r}`, s: `0x${s}` };
      expect(await outputsOf('secp160r1/verify/fast', claim)).toEqual({ valid });
    },
  );
});

const modernPath = path && join(dirname(path), 'modern-vectors.json');
const modern = modernPath && existsSync(modernPath) && JSON.parse(readFileSync(modernPath, 'utf8'));

describe.runIf(modern).each(['fast', 'small'])(
  'the public vectors, on the %s variant',
  (variant) => {
    const BASE_POINT = '09'.padEnd(64, '0');
    const outputs = (operation, inputs) => outputsOf(`${operation}/${variant}`, inputs);
    const lower = (text) => text.toLowerCase();
    const { gmul = [], ecdh = [], sign = [], verify = [] } = modern?.p256 ?? {};

    it.each(modern?.x25519 ?? [])('X25519 gives $out', async ({ k, u, out }) => {
      expect(await outputs('x25519/ecdh', { d: k, p: u })).toEqual({ s: out, ok: true });
      if (u === BASE_POINT) expect(await outputs('x25519/gmul', { d: k })).toEqual({ q: out });
    });

    it.each(modern?.ed25519 ?? [])('Ed25519 signs for $public', async (vector) => {
      const { seed, public: p, message_hex: bytes, signature: sig } = vector;
      const message = bytes ? { bytes } : { message: '' };
      expect(await outputs('ed25519/keygen', { seed })).toEqual({ key: seed + p });
      expect(await outputs('ed25519/sign', { key: seed + p, ...message })).toEqual({ sig });
      expect(await outputs('ed25519/verify', { p, sig, ...message })).toEqual({ valid: true });
    });

    it.each(gmul)('P-256 multiplies G by $k', async ({ k, x, y }) => {
      const expected = { q: { x: lower(x), y: lower(y) } };
      expect(await outputs('secp256r1/gmul', { k: `0x${k}` })).toEqual(expected);
    });

    it.each(ecdh)('P-256 agrees on $s', async ({ d, px, py, s }) => {
      const inputs = { d: `0x${d}`, p: `04${px}${py}` };
      expect(await outputs('secp256r1/ecdh', inputs)).toEqual({ s: lower(s), ok: true });
    });

    it.each(sign)('P-256 signs $message with $hash', async ({ d, message, hash, k, r, s }) => {
      // The host derives the nonce for the hashes that it has.
      const signed = ['sha1', 'sha256'].includes(hash)
        ? { message, hash }
        : { digest: createHash(hash).update(message).digest('hex'), k: `0x${k}` };
      const expected = { r: lower(r), s: lower(s), ok: true };
      expect(await outputs('secp256r1/sign', { d: `0x${d}`, ...signed })).toMatchObject(expected);
    });

    it.each(verify)('P-256 finds $r to be $valid', async ({ px, py, digest, r, s, valid }) => {
      const inputs = { p: `04${px}${py}`, digest, r: `0x${r}`, s: `0x${s}` };
      expect(await outputs('secp256r1/verify', inputs)).toEqual({ valid });
    });
  },
);
