import { createPublicKey, diffieHellman, generateKeyPairSync } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { findRoutine } from '../../src/catalog';
import { p } from '../../src/catalog/curve25519/field';
import { SMALL_ORDER } from '../../src/catalog/curve25519/key-agreement';
import { productModulo, squareModulo, sumModulo } from '../../src/catalog/operations/congruences';
import { integerType } from '../../src/catalog/values/integers';
import { proveChecked } from '../../src/lab/prove';
import { checkHarness, harnessBuild } from '../support/harness';
import { outputsOf } from '../support/routines';

const hexOf = (key) => key.export({ type: 'spki', format: 'der' }).subarray(-32).toString('hex');

describe("with Node's crypto", () => {
  it.each([1, 2, 3])('makes the same public key and secret, pair %i', async () => {
    const [ours, theirs] = [generateKeyPairSync('x25519'), generateKeyPairSync('x25519')];
    const d = ours.privateKey.export({ type: 'pkcs8', format: 'pem' }).toString();
    const peer = theirs.publicKey.export({ type: 'spki', format: 'pem' }).toString();
    const shared = diffieHellman({ privateKey: theirs.privateKey, publicKey: ours.publicKey });
    expect(await outputsOf('x25519/gmul/fast', { d }), d).toEqual({ q: hexOf(ours.publicKey) });
    expect(await outputsOf('x25519/ecdh/fast', { d, p: peer }), d + peer).toEqual({
      s: shared.toString('hex'),
      ok: true,
    });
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

it('inverts the values that drive delta furthest', async () => {
  const powers = Array.from({ length: 255 }, (_, bit) => 1n << BigInt(bit));
  const cases = [...powers, ...powers.map((power) => p - power)].map((a) => ({ a }));
  const source = '.include "f25519/finv.S"\nroutine harness\n jmp f25519_finv_fast';
  expect(await checkHarness(source, findRoutine('f25519/finv/fast').operation, cases)).toBe(1);
});

describe('as the curve code calls it, with values that are not reduced', () => {
  const [SHORT, LONG] = [2n ** 255n, 2n ** 256n];
  const below = (limit: bigint) => {
    const type = integerType({ p }, { bytes: 32, description: '', below: 'p' });
    return { ...type, limit, agrees: (a, b) => a < limit && a % p === b % p };
  };
  const KERNELS = {
    mul: { congruence: productModulo(p), of: (a, b) => a * b },
    sqr: { congruence: squareModulo(p), of: (a) => a * a },
    add: { congruence: sumModulo(p), of: (a, b) => a + b },
    sub: { congruence: sumModulo(p, -1n), of: (a, b) => a - b + 2n * p },
    a24: { congruence: sumModulo(p, 121_665n), of: (a, b) => a + 121_665n * b },
  };

  async function verdictOn(name: string, given: bigint, result: bigint) {
    const { congruence, of } = KERNELS[name];
    const names = name === 'sqr' ? ['a'] : ['a', 'b'];
    const source = `.include "f25519/${name}-kernel.S"
      routine harness
        wrap_kernel f25519_${name}_kernel, ${names.length}
        ret`;
    const build = await harnessBuild(source, {
      formula: name,
      congruence,
      outputs: { r: below(result) },
      inputs: Object.fromEntries(names.map((each) => [each, below(given)])),
      aliases: names.map((each) => ['r', each] as const),
      reference: ({ a, b }) => ({ r: of(a, b) % p }),
    });
    return proveChecked(build);
  }

  it.each([
    ['mul', LONG, SHORT],
    ['sqr', LONG, SHORT],
    ['a24', LONG, SHORT],
    ['add', SHORT, LONG],
    ['sub', SHORT, 2n * p],
  ])('the %s kernel is proved', async (name, given, result) => {
    const proof = await verdictOn(name, given, result);
    expect(proof, proof.reason).toMatchObject({ verdict: 'proved', constantTime: true });
  });

  it('the addition is refuted for values that it must not get', async () => {
    expect((await verdictOn('add', LONG, LONG)).verdict).toBe('refuted');
  });

  it('the last subtraction of p is proved', async () => {
    const source = `.include "f25519/normalise.S"
      .include "f25519/places.inc"
      subroutine copy_and_normalise
        movw XL, YL
        movw ZL, ARG1
        f25519_copy ARG2
        movw ZL, ARG1
        jmp f25519_normalise
      routine harness
        wrap_kernel copy_and_normalise, 1
        ret`;
    const build = await harnessBuild(source, {
      formula: 'r = a mod p',
      congruence: {
        modulus: p,
        terms: [
          [1n, 'a'],
          [-1n, 'r'],
        ],
      },
      outputs: { r: below(p) },
      inputs: { a: below(2n * p) },
      reference: ({ a }) => ({ r: a }),
    });
    expect(proveChecked(build)).toMatchObject({ verdict: 'proved', constantTime: true });
  });
});
