// Ed25519's keys and signatures, as people give them.
import { readBytes } from '../../formats/byte-string';
import { tidy } from '../../formats/digits';
import { attempt, InputError } from '../../formats/input-error';
import { fromLittleEndian } from '../../math/bytes';
import { BYTES } from '../operations/kernels256';
import type { ValueType } from '../types';
import { byteStringType, rawKeyType } from '../values/raw-keys';
import { halvesOf, joined, publicKeyOf } from './eddsa';

const ALGORITHM = { name: 'Ed25519', oid: '2b6570', bytes: BYTES };

export const seed = rawKeyType(ALGORITHM, 'private', 'a private key: any 32 bytes');
export const publicKey = rawKeyType(ALGORITHM, 'public', 'a public key, in 32 bytes');

export const keyOf = (secret: bigint): bigint => joined(secret, publicKeyOf(secret));

/** A bare seed, or OpenSSL's file of one, is completed by the host. */
function readKey(text: string, options: Parameters<typeof seed.read>[1]) {
  const whole = attempt(() => readBytes(tidy(text)));
  if (whole instanceof InputError || whole.value.length !== 2 * BYTES) {
    const { value, how } = seed.read(text, options);
    return { value: keyOf(value), how: `${how}; the host adds its public key, as keygen would` };
  }
  const value = fromLittleEndian(whole.value);
  if (value !== keyOf(halvesOf(value)[0]))
    throw new InputError(
      'does not end in the public key of its first 32 bytes, and to sign with it could give the ' +
        'secret away; give just the seed',
    );
  return { value, how: `${whole.how}, first byte first` };
}

export const key: ValueType<bigint> = {
  ...byteStringType(2 * BYTES, 'a seed, then its public key', readKey),
  parts: ['seed', 'public'],
  secret: true,
  random: (random) => keyOf(seed.random(random)),
  edges: () => seed.edges().map(keyOf),
};

export const signature: ValueType<bigint> = {
  ...byteStringType(2 * BYTES, 'a signature: R, then S', (text) => {
    const { value, how } = readBytes(tidy(text));
    if (value.length !== 2 * BYTES)
      throw new InputError(`has ${value.length} bytes, but an Ed25519 signature has ${2 * BYTES}`);
    return { value: fromLittleEndian(value), how: `${how}, first byte first` };
  }),
  parts: ['R', 'S'],
};
