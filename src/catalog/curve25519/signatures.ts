import { InputError } from '../../formats/input-error';
import { inBothVariants } from '../operations/variants';
import { defineOperation, type Form } from '../types';
import { fieldFor, verifierFor } from '../values/forms';
import { message, MESSAGE_FIELDS, messageOf, signedTexts } from '../values/message';
import { SIGNATURE_STATUS } from '../values/signature';
import { halvesOf, isValid, signatureOf } from './eddsa';
import { drawClaim, hardClaims } from './eddsa-claims';
import { key, keyOf, publicKey, seed, signature } from './eddsa-values';
import { SUBROUTINES } from './field';
import { COMB } from './key-agreement';

/**
 * SHA-512's blocks have 128 bytes, and the padding needs 17. A message follows 32 bytes in one hash,
 * and 64 in the other.
 */
export const AWKWARD_LENGTHS = [47, 48, 63, 64, 65, 79, 80, 95, 96, 97, 175, 176, 192, 224];

const keygen = defineOperation({
  formula: 'key = seed, a·B, with a from SHA-512(seed)',
  outputs: { key },
  inputs: { seed },
  reference: (inputs) => ({ key: keyOf(inputs.seed) }),
});

const signForm: Form = {
  fields: { key: fieldFor('key', key), ...MESSAGE_FIELDS },
  toInputs: (values) => ({ key: values.key, message: messageOf(values) }),
  followUp: (texts, { sig }, id) => ({
    title: 'Verify this',
    about: "with this message and the key's public half",
    routine: verifierFor(id),
    inputs: {
      p: publicKey.write(halvesOf(key.read(texts.key, {}).value)[1]),
      ...signedTexts(texts),
      sig: signature.write(sig as bigint),
    },
  }),
};

const sign = defineOperation({
  formula: 'R = r·B, S = r + H(R, A, M)·a mod L',
  secrets: ['key'],
  outputs: { sig: signature },
  inputs: { key, message },
  form: signForm,
  reference: (inputs) => ({ sig: signatureOf(inputs.key, inputs.message) }),
  directed: (random) =>
    AWKWARD_LENGTHS.map((length) => ({
      key: key.random(random),
      message: message.fromBytes(random.bytes(length)),
    })),
});

/** Left to themselves, the key and the signature make a valid example together. */
function exampleField(name: 'p' | 'sig', other: string): Form['fields'][string] {
  return {
    ...(name === 'p' ? publicKey : signature),
    fallback(given, random) {
      if (given[other] !== undefined) throw new InputError(`is missing; give it with ${other}`);
      return {
        value: drawClaim(random('key'), messageOf(given))[name],
        how: 'drawn from the seed',
      };
    },
  };
}

const verify = defineOperation({
  formula: '8·S·B = 8·R + 8·H(R, A, M)·A?',
  outputs: {},
  inputs: { sig: signature, p: publicKey, message },
  status: SIGNATURE_STATUS,
  form: {
    fields: { p: exampleField('p', 'sig'), ...MESSAGE_FIELDS, sig: exampleField('sig', 'p') },
    toInputs: (values) => ({ sig: values.sig, p: values.p, message: messageOf(values) }),
  },
  reference: (claim) => ({ status: isValid(claim.sig, claim.p, claim.message) }),
  draw: (random) => drawClaim(random),
  directed: hardClaims,
});

export const signatures = inBothVariants(
  'ed25519',
  {
    keygen: {
      operation: keygen,
      title: 'Ed25519 key pair',
      constantTime: true,
      explanation:
        'The chip hashes the seed with SHA-512, and multiplies the base point B by half of the ' +
        'digest. Values are byte strings, as in RFC 8032.',
      ...COMB,
    },
    sign: {
      operation: sign,
      title: 'Ed25519 signing',
      constantTime: true,
      explanation:
        'The nonce r is a hash of the message and a secret, so signing needs no randomness. All ' +
        "three hashes run on the chip, and only the message's length changes the time. Most of it " +
        'goes on r·B.',
      ...COMB,
    },
    verify: {
      operation: verify,
      title: 'Ed25519 verification',
      constantTime: false,
      explanation:
        "Half of Euclid's algorithm writes the hash as a fraction of two 127-bit numbers, so the " +
        'equation takes 127 doublings, and not 252. The price is a second square root, to decode R. ' +
        'Everything here is public, so the time may vary.',
      fast: 'Four odd multiples of each point leave an addition for every five bits.',
      small: 'Only A and R are kept, which leaves an addition for every three bits.',
    },
  },
  SUBROUTINES,
);
