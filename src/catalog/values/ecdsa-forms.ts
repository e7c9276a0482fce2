// What people give to sign and to verify, and how the host turns it into the chip's arguments.
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { InputError } from '../../formats/input-error';
import { readDigest, readHashName, readMessage } from '../../formats/signature';
import type { Curve } from '../../math/curve';
import {
  cutDigest,
  deriveNonce,
  HASHES,
  signDigest,
  type EcdsaSignature,
  type HashName,
} from '../../math/ecdsa';
import type { Random } from '../../math/random';
import { fieldFor, verifierFor } from './forms';
import type { Form, FormField, Values, ValueType } from '../types';

const DEFAULT_MESSAGE = 'Hello from an ATmega128';

const MESSAGE_FIELDS: Readonly<Record<string, FormField>> = {
  message: {
    description: 'text, which the host hashes',
    excludes: ['digest'],
    read: readMessage,
    write: String,
    fallback: () => ({ value: DEFAULT_MESSAGE, how: 'the default' }),
  },
  digest: {
    description: 'instead of a message',
    optional: true,
    read: readDigest,
    write: bytesToHex,
  },
  hash: {
    description: 'sha256, which is the default, or sha1',
    optional: true,
    read: readHashName,
    write: String,
  },
};

interface MessageValues {
  readonly message?: string;
  readonly digest?: Uint8Array;
  readonly hash?: HashName;
}

/** A digest given without a hash's name is taken for SHA-1's if it has that length. */
function hashOf({ digest, hash }: MessageValues): HashName {
  return hash ?? (digest?.length === HASHES.sha1.outputLen ? 'sha1' : 'sha256');
}

function digestNumber(curve: Curve, values: MessageValues): bigint {
  const { digest, message = DEFAULT_MESSAGE } = values;
  return cutDigest(curve, digest ?? HASHES[hashOf(values)](utf8ToBytes(message)));
}

interface SignTypes {
  readonly privateKey: ValueType<bigint>;
  readonly publicKey: ValueType;
  readonly signature: ValueType<EcdsaSignature>;
}

export function signForm(curve: Curve, { privateKey, publicKey, signature }: SignTypes): Form {
  const description = 'the nonce; if blank, it is derived by RFC 6979';
  return {
    fields: {
      d: fieldFor('d', privateKey),
      ...MESSAGE_FIELDS,
      k: { ...privateKey, description, optional: true },
    },
    toInputs(values: Values) {
      const { d, k } = values as { d: bigint; k?: bigint };
      const e = digestNumber(curve, values);
      return { d, e, k: k ?? deriveNonce(curve, d, e, hashOf(values)) };
    },
    followUp(texts, { sig, status }, id) {
      if (!status) return undefined;
      const signed = Object.entries(texts).filter(([name]) => name in MESSAGE_FIELDS);
      const key = curve.multiply(privateKey.read(texts.d, {}).value);
      return {
        title: 'Verify this',
        about: 'with this message and the public key d·G, which the host works out',
        routine: verifierFor(id),
        inputs: {
          p: publicKey.write(key),
          ...Object.fromEntries(signed),
          sig: signature.write(sig as EcdsaSignature),
        },
      };
    },
  };
}

interface VerifyTypes {
  readonly publicKey: ValueType;
  readonly half: ValueType<bigint>;
  readonly signature: ValueType<EcdsaSignature>;
}

export function verifyForm(curve: Curve, { publicKey, half, signature }: VerifyTypes): Form {
  // The default public key is the generator, whose private key is 1.
  const example = (given: Values, random: Random): EcdsaSignature | undefined =>
    signDigest(curve, 1n, digestNumber(curve, given), 1n + random.below(curve.n - 1n));
  const halfField = (name: 'r' | 's'): FormField => ({
    ...half,
    optional: true,
    excludes: ['sig'],
    fallback(given, random) {
      const ownKey = given.p !== undefined && !publicKey.agrees(given.p, curve.generator);
      if (ownKey || given.r !== undefined || given.s !== undefined) {
        throw new InputError('is missing; give the signature as r and s, or as sig');
      }
      return { value: example(given, random('sig'))?.[name], how: 'drawn from the seed' };
    },
  });
  return {
    fields: {
      p: fieldFor('p', publicKey),
      ...MESSAGE_FIELDS,
      r: halfField('r'),
      s: halfField('s'),
      sig: {
        ...signature,
        description: 'instead of r and s: DER, or both run together',
        optional: true,
      },
    },
    toInputs: (values) => ({
      p: values.p,
      e: digestNumber(curve, values),
      sig: values.sig ?? { r: values.r, s: values.s },
    }),
  };
}
