// A typical call of each of the library's functions.
import { ed25519, x25519 } from '@noble/curves/ed25519.js';
import { p256 } from '@noble/curves/nist.js';
import { concatBytes } from '@noble/hashes/utils.js';
import { Random } from '../../../src/math/random';
import type { Argument } from './calls';

/** Only the secrets depend on the seed. Messages and digests have 32 bytes. */
export function typicalCalls(seed: string) {
  const secret = new Random(seed).bytes(32);
  const [other, message] = ['other', 'message'].map((name) => new Random(name).bytes(32));
  const point = { sized: p256.getPublicKey(other, false) };
  const signature = p256.sign(message, other, { prehash: false });
  const secretOnes: Record<string, Argument[]> = {
    x25519_public: [32, secret],
    x25519: [32, secret, x25519.getPublicKey(other)],
    ed25519_keypair: [64, secret],
    ed25519_sign: [64, concatBytes(secret, ed25519.getPublicKey(secret)), { sized: message }],
    p256_public: [65, secret],
    p256_public_compressed: [33, secret],
    p256_ecdh: [32, secret, point],
    p256_sign: [64, secret, message],
    sha256: [32, { sized: secret }],
    sha512: [64, { sized: secret }],
  };
  const publicOnes: Record<string, Argument[]> = {
    ed25519_verify: [ed25519.sign(message, other), ed25519.getPublicKey(other), { sized: message }],
    p256_verify: [signature, point, message],
    p256_signature_to_der: [72, signature],
    p256_signature_from_der: [64, { sized: p256.Signature.fromBytes(signature).toBytes('der') }],
  };
  return { secretOnes, publicOnes, secret };
}
