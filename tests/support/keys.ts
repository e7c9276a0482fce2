import { createPrivateKey, createPublicKey } from 'node:crypto';
import { Random } from '../../src/math/random';

/** A seeded secp160r1 key, in the files that OpenSSL, through Node, writes for it. */
export function keyPair(seed: string) {
  const d = `00${Buffer.from(new Random(seed).bytes(20)).toString('hex')}`;
  const key = Buffer.from(`30230201010415${d}a00706052b81040008`, 'hex');
  const privateKey = createPrivateKey({ key, format: 'der', type: 'sec1' });
  const publicKey = createPublicKey(privateKey);
  const privatePem = privateKey.export({ format: 'pem', type: 'sec1' }) as string;
  const publicPem = publicKey.export({ format: 'pem', type: 'spki' }) as string;
  return { d, privateKey, publicKey, privatePem, publicPem };
}
