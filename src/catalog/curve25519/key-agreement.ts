import { runsOfExtremes } from '../cases/patterns';
import { BYTES } from '../operations/kernels256';
import { inBothVariants } from '../operations/variants';
import { defineOperation } from '../types';
import { rawKeyType } from '../values/raw-keys';
import { p, SUBROUTINES } from './field';
import { clamp, x25519 } from './ladder';

const ALGORITHM = { name: 'X25519', oid: '2b656e', bytes: BYTES };
const BASE_POINT = 9n;
const TOP_BIT = 2n ** 255n;

/** Every u of a point whose order divides 8, on the curve or its twist. */
export const SMALL_ORDER = [
  0n,
  1n,
  p - 1n,
  0xb8495f16056286fdb1329ceb8d09da6ac49ff1fae35616aeb8413b7c7aebe0n,
  0x57119fd0dd4e22d8868e1c58c45c44045bef839c55b1d0b1248c50a3bc959c5fn,
];

const privateKey = rawKeyType(ALGORITHM, 'private', 'a private key: any 32 bytes');
const publicKey = rawKeyType(ALGORITHM, 'public', "a public key: a point's u, in 32 bytes");

export const COMB = {
  fast: 'A table of 512 points leaves 31 additions and 7 doublings.',
  small: 'A table of 32 points leaves 51 additions and 25 doublings.',
};

const ecdh = defineOperation({
  formula: 's = u of d·P, with d clamped',
  secrets: ['d'],
  scalar: 'd',
  clamp,
  outputs: { s: { ...publicKey, description: 'the shared secret' } },
  inputs: { d: privateKey, p: publicKey },
  aliases: [
    ['s', 'd'],
    ['s', 'p'],
  ],
  status: { name: 'ok', description: '1, or 0 with s zeroed for a point of small order' },
  reference({ d, p: peer }) {
    const s = x25519(d, peer);
    return { s, status: s !== 0n };
  },
  draw: (random) => ({
    d: privateKey.random(random),
    p: x25519(privateKey.random(random), BASE_POINT),
  }),
  directed(random) {
    const unreduced = [p, p + 1n, p + BASE_POINT, TOP_BIT - 1n];
    const withTopBit = [0n, BASE_POINT, p].map((u) => u + TOP_BIT);
    const extreme = (): bigint => runsOfExtremes(BYTES, random);
    return [
      ...[BASE_POINT, ...SMALL_ORDER, ...unreduced, ...withTopBit].map((u) => ({
        d: privateKey.random(random),
        p: u,
      })),
      ...Array.from({ length: 3 }, () => ({ d: extreme(), p: extreme() })),
    ];
  },
});

const gmul = defineOperation({
  formula: 'q = u of d·G, with d clamped',
  outputs: { q: publicKey },
  inputs: { d: privateKey },
  aliases: [['q', 'd']],
  reference: ({ d }) => ({ q: x25519(d, BASE_POINT) }),
  directed: (random) => Array.from({ length: 12 }, () => ({ d: runsOfExtremes(BYTES, random) })),
});

export const keyAgreement = inBothVariants(
  'x25519',
  {
    gmul: {
      operation: gmul,
      title: 'X25519 public key, by a comb',
      constantTime: true,
      explanation:
        'In Edwards coordinates any two points can be added, so multiples of G can wait in flash. ' +
        'Values are byte strings, as in RFC 7748.',
      ...COMB,
    },
    ecdh: {
      operation: ecdh,
      title: 'X25519 key agreement',
      constantTime: true,
      ladder: true,
      explanation:
        "Montgomery's ladder spends five products and four squares on each bit of d. A bit only " +
        'chooses the address of the point that is doubled, so nothing is swapped. Values are byte ' +
        'strings, as in RFC 7748.',
      fast: 'Each product is written out in full.',
      small: 'Each product calls one subroutine for 16 bytes three times.',
    },
  },
  SUBROUTINES,
);
