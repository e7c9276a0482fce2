import { concatBytes } from '@noble/hashes/utils.js';
import { readSignature, signatureToDer } from '../../formats/signature';
import type { EcdsaSignature } from '../../math/ecdsa';
import type { Operation, ValueType } from '../types';

/** What a verification returns. */
export const SIGNATURE_STATUS: Operation['status'] = {
  name: 'valid',
  description: '1 if the signature is valid, else 0',
  yes: 'Signature valid',
  no: 'Signature rejected',
};

/** r and s, each a `half`. */
export function signatureType(half: ValueType<bigint>): ValueType<EcdsaSignature> {
  const { bytes: width } = half;
  return {
    bytes: 2 * width,
    description: `a signature: r, then s, of ${width} bytes each`,
    parts: ['r', 's'],
    unnamed: true,
    read: (text, options) => readSignature(text, width, options),
    write: signatureToDer,
    toJson: ({ r, s }) => ({ r: half.toJson(r), s: half.toJson(s), der: signatureToDer({ r, s }) }),
    toBytes: ({ r, s }) => concatBytes(half.toBytes(r), half.toBytes(s)),
    fromBytes: (bytes) => ({
      r: half.fromBytes(bytes.subarray(0, width)),
      s: half.fromBytes(bytes.subarray(width)),
    }),
    agrees: (actual, expected) => actual.r === expected.r && actual.s === expected.s,
    random: (random) => ({ r: half.random(random), s: half.random(random) }),
    edges: () => half.edges().map((edge) => ({ r: edge, s: edge })),
  };
}
