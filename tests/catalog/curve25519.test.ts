import {
  createPublicKey,
  diffieHellman,
  generateKeyPairSync,
  randomBytes,
  sign,
  verify,
} from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { findRoutine } from '../../src/catalog';
import { hardClaims, TORSION } from '../../src/catalog/curve25519/eddsa-claims';
import { SMALL_ORDER } from '../../src/catalog/curve25519/key-agreement';
import { readLink } from '../../src/formats/link';
import { run } from '../../src/lab/run';
import { Random } from '../../src/math/random';
import { library } from '../support/library';
import { outputsOf } from '../support/routines';

const VARIANTS = ['fast', 'small'];

const hexOf = (key) => key.export({ type: 'spki', format: 'der' }).subarray(-32).toString('hex');

describe("with Node's crypto", () => {
  it.each(VARIANTS)('x25519 %s makes the same public key and secret', async (variant) => {
    const [ours, theirs] = [generateKeyPairSync('x25519'), generateKeyPairSync('x25519')];
    const d = ours.privateKey.export({ type: 'pkcs8', format: 'pem' }).toString();
    const peer = theirs.publicKey.export({ type: 'spki', format: 'pem' }).toString();
    const shared = diffieHellman({ privateKey: theirs.privateKey, publicKey: ours.publicKey });
    expect(await outputsOf(`x25519/gmul/${variant}`, { d }), d).toEqual({
      q: hexOf(ours.publicKey),
    });
    expect(await outputsOf(`x25519/ecdh/${variant}`, { d, p: peer }), d + peer).toEqual({
      s: shared.toString('hex'),
      ok: true,
    });
  });

  it.each(VARIANTS)(
    'ed25519 %s makes the same key and signature, and verifies',
    async (variant) => {
      const { privateKey, publicKey } = generateKeyPairSync('ed25519');
      const key = privateKey.export({ type: 'pkcs8', format: 'pem' }).toString();
      const p = publicKey.export({ type: 'spki', format: 'pem' }).toString();
      const message = 'Grüße, 21.5 °C\n';
      const sig = sign(null, Buffer.from(message), privateKey).toString('hex');
      const made = await outputsOf(`ed25519/keygen/${variant}`, { seed: key });
      expect(String(made.key).slice(64), key).toBe(hexOf(publicKey));
      expect(await outputsOf(`ed25519/sign/${variant}`, { key, message }), key).toEqual({ sig });
      const verdictOn = (text) => outputsOf(`ed25519/verify/${variant}`, { p, message: text, sig });
      expect(await verdictOn(message), key).toEqual({ valid: true });
      expect(await verdictOn(message.trim()), key).toEqual({ valid: false });
    },
  );

  it('signs the longest message that it takes, and refuses a longer one', async () => {
    const { privateKey } = generateKeyPairSync('ed25519');
    const key = privateKey.export({ type: 'pkcs8', format: 'der' }).toString('base64');
    const bytes = randomBytes(1500);
    expect(await outputsOf('ed25519/sign/fast', { key, bytes: bytes.toString('hex') })).toEqual({
      sig: sign(null, bytes, privateKey).toString('hex'),
    });
    await expect(outputsOf('ed25519/sign/fast', { message: 'é'.repeat(751) })).rejects.toThrow(
      'has 1,502 bytes, and at most 1,500',
    );
  });

  it('differs only on points with a part of small order, as the docs say', () => {
    const { operation } = findRoutine('ed25519/verify/fast');
    const { sig, p } = operation.inputs;
    const verdicts = hardClaims(new Random('claims')).map((claim) => {
      const x = Buffer.from(p.toBytes(claim.p)).toString('base64url');
      const key = createPublicKey({ key: { kty: 'OKP', crv: 'Ed25519', x }, format: 'jwk' });
      const theirs = verify(null, Buffer.from(claim.message, 'hex'), key, sig.toBytes(claim.sig));
      return { claim, theirs, ours: operation.reference(claim).status };
    });
    const mixed = verdicts.splice(-2);
    expect(mixed.map(({ ours }) => ours)).toEqual([true, true]);
    for (const { claim, ours, theirs } of verdicts)
      expect(ours).toBe(TORSION.includes(claim.p) ? false : theirs);
    expect(verdicts.filter(({ ours }) => ours)).toHaveLength(4);
  });

  it.each(SMALL_ORDER)('refuses the point of small order %s', (u) => {
    const { operation } = findRoutine('x25519/ecdh/fast');
    const x = Buffer.from(operation.inputs.p.toBytes(u)).toString('base64url');
    const publicKey = createPublicKey({ key: { kty: 'OKP', crv: 'X25519', x }, format: 'jwk' });
    const { privateKey } = generateKeyPairSync('x25519');
    expect(() => diffieHellman({ privateKey, publicKey })).toThrow();
    expect(operation.reference({ d: 1n << 100n, p: u })).toEqual({ s: 0n, status: false });
  });
});

describe("Ed25519's form", () => {
  const refusalOf = (id, inputs) => expect(run(library, { id, inputs })).rejects;

  it('refuses a key whose halves do not belong together', () =>
    refusalOf('ed25519/sign/fast', { key: '07'.repeat(64) }).toThrow('give just the seed'));

  it('asks for the key that goes with a signature', () =>
    refusalOf('ed25519/verify/fast', { sig: '07'.repeat(64) }).toThrow('p: is missing'));

  it('says when a message leaves an Uno too little stack', () =>
    refusalOf('ed25519/sign/small@atmega328p', { bytes: '07'.repeat(1400) }).toThrow(
      /message.* shorter/,
    ));

  it('leads from a signature to its verification, on the same small chip', async () => {
    const signed = await run(library, {
      id: 'ed25519/sign/small@atmega328p',
      inputs: { message: '' },
    });
    const { routine, inputs } = readLink(signed.followUp!.link);
    expect(routine).toBe('ed25519/verify/small@atmega328p');
    expect(await outputsOf(routine, inputs)).toEqual({ valid: true });
  });
});
