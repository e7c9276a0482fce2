import type { Manifest } from '../manifest';
import { routines } from '.';
import { literature } from './literature';

export const manifest: Manifest = {
  prefix: /^(f|x|ed)25519[/_]/,
  routines,
  kind: { title: 'Curve25519', about: 'the curve of X25519 and Ed25519, modulo 2^255 − 19' },
  words: 'prime field curve',
  wordsById: { x25519: 'RFC 7748', ed25519: 'EdDSA Edwards RFC 8032 SHA-512' },
  operations: { keygen: { title: 'Key pair', words: 'public key generate', after: 'ecdh' } },
  literature,
};
