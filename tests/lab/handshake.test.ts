import { describe, expect, it } from 'vitest';
import { readHandshakeLink, writeHandshakeLink } from '../../src/formats/handshake-link';
import { readLink } from '../../src/formats/link';
import { handshake, isChip } from '../../src/lab/handshake';
import { CURVES, fastestOn, nodeChipsFor } from '../../src/lab/handshake/choices';
import { run } from '../../src/lab/run';
import { seal, unseal } from '../../src/ui/handshake/cipher';
import { findTarget } from '../../src/targets';
import { webCryptoFor } from '../../workers/web-crypto';
import { library } from '../support/library';

const shake = (routine, transit) => handshake(library, { routine, seed: 'test', transit });

describe.each(CURVES)('a handshake by $id', ({ id }) => {
  it('gives both nodes one secret, from runs that their links repeat', async () => {
    const { a, b } = await shake(id, 'untouched');
    expect(a.privateKey).not.toBe(b.privateKey);
    expect([a, b].flatMap((each) => [each.publicKey.verified, each.secret.verified])).not.toContain(
      false,
    );
    expect(a.secret).toMatchObject({ accepted: true, bytes: b.secret.bytes });
    const { routine, inputs } = readLink(a.secret.link!)!;
    const again = await run(library, { id: routine, inputs });
    expect([again.outputs.s, again.cycles]).toEqual([a.secret.value, a.secret.cycles]);
  });

  it('shares no secret once a bit is flipped, and only a bare x gets past the chip', async () => {
    const { a, b } = await shake(id, 'flipped');
    expect(a.secret).toMatchObject({ accepted: /^(mont|x25519)/.test(id), verified: true });
    expect(a.secret.bytes).not.toEqual(b.secret.bytes);
  });
});

it("lets a gateway that swaps a key read A's message, and not B", async () => {
  const { a, b, impostor } = await shake('secp160r1/ecdh/fast', 'replaced');
  const sealed = await seal(a.secret.bytes, '21.5 °C');
  expect(await unseal(impostor!.secret.bytes, sealed)).toBe('21.5 °C');
  expect(await unseal(b.secret.bytes, sealed)).toBeUndefined();
});

it('puts node A on another chip, which changes its costs and none of the keys', async () => {
  const usual = await shake('oef239/ecdh/paper', 'untouched');
  const { a, b } = await shake('oef239/ecdh/paper@8051', 'untouched');
  expect(b).toEqual(usual.b);
  expect([a.publicKey.id, a.secret.id]).toEqual([
    'oef239/pmul/paper@8051',
    'oef239/ecdh/paper@8051',
  ]);
  expect(a.secret).toMatchObject({ verified: true, bytes: usual.a.secret.bytes });
  expect([a.seconds, a.joules]).toEqual([a.cycles / 920_000, null]);
  expect([b.seconds, b.joules]).toEqual([b.cycles / 7_372_800, b.cycles * 4.88e-9]);
  expect((await shake(a.secret.id, 'flipped')).a.secret.accepted).toBe(false);
});

it("agrees with WebCrypto's X25519, which has no other curve", async () => {
  const request = { routine: 'x25519/ecdh/small@atmega328p', seed: '1', transit: 'untouched' };
  const { a, b } = await handshake(library, request, await webCryptoFor(request.routine));
  expect([isChip(b), b.publicKey.verified, b.secret.verified]).toEqual([false, true, true]);
  expect(a.publicKey.id).toBe('x25519/gmul/small@atmega328p');
  expect(a.secret.bytes).toEqual(b.secret.bytes);
  expect(await webCryptoFor('secp160r1/ecdh/fast')).toBeUndefined();
});

it('holds an outsider to BigInt too', async () => {
  const request = { routine: 'x25519/ecdh/fast', seed: '1', transit: 'untouched' };
  const { b } = await handshake(library, request, async (d) => d);
  expect([b.publicKey.verified, b.secret.verified]).toEqual([false, false]);
});

it('takes the small variant only on a chip that needs it', () => {
  expect(fastestOn(findTarget('atmega328p'), 'secp256r1/ecdh/fast')).toBe(
    'secp256r1/ecdh/small@atmega328p',
  );
  expect(fastestOn(findTarget('atmega128'), 'secp256r1/ecdh/small@atmega328p')).toBe(
    'secp256r1/ecdh/fast',
  );
});

it('offers only the chips that have the routine', async () => {
  const chips = (id) => nodeChipsFor(id).map((chip) => chip.id);
  expect(chips('oef239/ecdh/paper')).toContain('8051');
  expect(chips('secp160r1/ecdh/fast')).not.toContain('8051');
  await expect(shake('secp160r1/ecdh/fast@8051', 'untouched')).rejects.toThrow('not written for');
});

it('names the routines that can agree on a key', async () => {
  await expect(shake('int160/mul/hybrid5', 'untouched')).rejects.toThrow(
    /as .*oef239\/ecdh\/paper/,
  );
});

it.each(['', 'Done.', '<b>&amp; "x"</b>\n#50% + 🔑'])(
  'keeps the message %j in a link',
  (message) => {
    const link = {
      routine: 'mont160/ecdh/fast',
      seed: '7',
      message,
      withBrowser: message !== '',
      transit: 'flipped',
    } as const;
    const fragment = writeHandshakeLink(link);
    expect(readHandshakeLink(`${fragment}).`)).toEqual(link);
    expect(() => readHandshakeLink(fragment.slice(0, -3))).toThrow('cut short');
  },
);
