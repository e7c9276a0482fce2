import { duell } from '../literature/peers';
import type { Manifest } from '../manifest';
import { routines } from '.';

export const manifest: Manifest = {
  prefix: /^(f|x|ed)25519[/_]/,
  routines,
  kind: { title: 'Curve25519', about: 'the curve of X25519, modulo 2^255 − 19' },
  words: 'prime field curve X25519 RFC 7748',
  literature: {
    presets: [],
    figures: [
      duell('f25519/fmul', 5625, 'modulo 2^255 − 19'),
      duell('f25519/fsqr', 3943, 'modulo 2^255 − 19'),
      duell('x25519/ecdh', 14_090_000, 'to four digits; they publish 13,900,397'),
    ],
  },
};
