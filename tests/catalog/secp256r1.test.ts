import { diffieHellman, generateKeyPairSync, sign, verify } from 'node:crypto';
import { expect, it } from 'vitest';
import { outputsOf } from '../support/routines';

function newKeys() {
  const { privateKey, publicKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' });
  const d = privateKey.export({ type: 'sec1', format: 'pem' }).toString();
  const p = publicKey.export({ type: 'spki', format: 'pem' }).toString();
  return { privateKey, publicKey, d, p };
}

it.each(['fast', 'small'])("the %s set agrees with Node's crypto", async (variant) => {
  const outputs = (operation, inputs) => outputsOf(`secp256r1/${operation}/${variant}`, inputs);
  const [ours, theirs] = [newKeys(), newKeys()];
  const { d } = ours;
  const message = 'open the valve';

  const point = ours.publicKey.export({ type: 'spki', format: 'der' }).toString('hex').slice(-128);
  expect(await outputs('gmul', { k: d }), d).toEqual({
    q: { x: point.slice(0, 64), y: point.slice(64) },
  });

  const shared = diffieHellman({ privateKey: theirs.privateKey, publicKey: ours.publicKey });
  expect(await outputs('ecdh', { d, p: theirs.p }), d + theirs.p).toEqual({
    s: shared.toString('hex'),
    ok: true,
  });

  const der = Buffer.from(String((await outputs('sign', { d, message })).der), 'hex');
  expect(verify('sha256', Buffer.from(message), ours.publicKey, der), d).toBe(true);

  const sig = sign('sha256', Buffer.from(message), theirs.privateKey).toString('base64');
  expect(await outputs('verify', { p: theirs.p, message, sig }), sig).toEqual({ valid: true });
  expect(await outputs('verify', { p: ours.p, message, sig }), sig).toEqual({ valid: false });
});

it("reads OpenSSL's listing, which calls the curve prime256v1", async () => {
  const listing = (name) => `Private-Key: (256 bit)\npriv:\n    00:02\nASN1 OID: ${name}\n`;
  expect(await outputsOf('secp256r1/gmul/fast', { k: listing('prime256v1') })).toEqual(
    await outputsOf('secp256r1/gmul/fast', { k: '2' }),
  );
  await expect(outputsOf('secp256r1/gmul/fast', { k: listing('secp256k1') })).rejects.toThrow(
    'another curve',
  );
});
