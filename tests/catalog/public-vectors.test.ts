// SECG's GEC 2 vectors and others are not ours to ship. TEST_VECTORS names a file that holds them.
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

describe.runIf(modern)("RFC 7748's vectors", () => {
  const BASE_POINT = '09'.padEnd(64, '0');

  it.each(modern?.x25519 ?? [])('give $out', async ({ k, u, out }) => {
    expect(await outputsOf('x25519/ecdh/fast', { d: k, p: u })).toEqual({ s: out, ok: true });
    if (u === BASE_POINT) expect(await outputsOf('x25519/gmul/fast', { d: k })).toEqual({ q: out });
  });
});
