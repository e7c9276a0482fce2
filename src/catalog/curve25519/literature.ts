import { duell } from '../literature/peers';
import type { Literature, OutsideFigure } from '../literature/types';

const WHOLE_LIBRARY = 'about 19,900 bytes of flash for X25519 and Ed25519';

function arduino(operation: string, cycles: number, flash = WHOLE_LIBRARY): OutsideFigure {
  return {
    operation,
    kind: 'peer',
    name: 'Arduino Cryptography Library',
    cycles,
    flash,
    counts: 'on an ATmega2560, rounded to 100,000',
    source: 'At 37a76b8f, with -Os and a message of 32 bytes, measured on simavr on 2026-12-27',
  };
}

function nacl(operation: string, cycles: number): OutsideFigure {
  const source = 'Hutter and Schwabe, "NaCl on 8-bit AVR Microcontrollers"';
  return { operation, kind: 'published', name: 'NaCl', cycles, counts: 'as published', source };
}

const inBoth = (...operations: string[]): string[] =>
  operations.flatMap((operation) => [`${operation}/fast`, `${operation}/small`]);

export const literature: Literature = {
  presets: [
    {
      id: 'todays-key-agreement',
      title: "Key agreement on today's curves",
      question:
        'X25519 beats P-256. A large table halves the time of a public key, but cannot help with the shared secret.',
      routines: inBoth('x25519/gmul', 'x25519/ecdh', 'secp256r1/gmul', 'secp256r1/ecdh'),
      samples: 2,
      plot: 'flash',
    },
    {
      id: 'todays-signatures',
      title: "Signatures on today's curves",
      question:
        'A large table nearly halves the time to sign. Verifying takes any point, and gains less.',
      routines: inBoth('ed25519/sign', 'ed25519/verify', 'secp256r1/sign', 'secp256r1/verify'),
      samples: 3,
      plot: 'flash',
    },
  ],
  figures: [
    duell('f25519/fmul', 5625, 'modulo 2^255 − 19'),
    duell('f25519/fsqr', 3943, 'modulo 2^255 − 19'),
    duell('x25519/gmul', 14_090_000, 'by their ladder, to four digits'),
    duell('x25519/ecdh', 14_090_000, 'to four digits; they publish 13,900,397'),
    arduino('x25519/ecdh', 50_900_000, 'about 3,500 bytes of flash'),
    arduino('ed25519/keygen', 94_800_000),
    arduino('ed25519/sign', 95_500_000),
    arduino('ed25519/verify', 152_700_000),
    nacl('ed25519/sign', 23_211_611),
    nacl('ed25519/verify', 32_937_940),
  ],
};
