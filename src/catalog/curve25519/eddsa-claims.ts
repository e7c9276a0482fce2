// Signatures that are built to find the weak spots of a verification.
import { ED25519_TORSION_SUBGROUP } from '@noble/curves/ed25519.js';
import { hexToBytes } from '@noble/hashes/utils.js';
import { fromLittleEndian } from '../../math/bytes';
import type { Random } from '../../math/random';
import { message } from '../values/message';
import {
  BASE,
  decoded,
  encoded,
  halvesOf,
  hashToScalar,
  joined,
  scalars,
  signatureOf,
  ZERO,
} from './eddsa';
import { key } from './eddsa-values';
import { p } from './field';

export interface Claim {
  readonly sig: bigint;
  readonly p: bigint;
  readonly message: string;
}

const ODD_X = 2n ** 255n;
/** No x fits this y. */
const NO_POINT = 2n;

/** The eight points whose order divides 8. */
export const TORSION = ED25519_TORSION_SUBGROUP.map((hex) => fromLittleEndian(hexToBytes(hex)));

export function drawClaim(random: Random, text = message.random(random)): Claim {
  const pair = key.random(random);
  return { sig: signatureOf(pair, text), p: halvesOf(pair)[1], message: text };
}

/** S = r + k·a for any A and R, so the equation holds if they are a·B and r·B but for small order. */
function solved(a: bigint, A: bigint, r: bigint, R: bigint, text: string): Claim {
  const S = scalars.create(r + hashToScalar([R, A], text) * a);
  return { sig: joined(R, S), p: A, message: text };
}

export function hardClaims(random: Random): Claim[] {
  const good = drawClaim(random);
  const [R, S] = halvesOf(good.sig);
  const [a, r] = [random.below(scalars.ORDER), random.below(scalars.ORDER)];
  const multiple = (k: bigint, extra = ZERO): bigint => encoded(BASE.multiplyUnsafe(k).add(extra));
  const ofOrderEight = decoded(TORSION[1]);
  const withScalars = (secret: bigint, nonce: bigint): Claim =>
    solved(secret, multiple(secret), nonce, multiple(nonce), good.message);
  const last = scalars.ORDER - 1n;
  return [
    ...[0n, last, S + 1n, S + scalars.ORDER].map((other) => ({ ...good, sig: joined(R, other) })),
    { ...good, message: `${good.message}00` },
    ...[R ^ ODD_X, NO_POINT].map((other) => ({ ...good, sig: joined(other, S) })),
    ...[good.p ^ ODD_X, NO_POINT].map((other) => ({ ...good, p: other })),
    // Points that are equal or opposite to B, or to each other, and an R that is neutral.
    ...[withScalars(1n, 1n), withScalars(last, 1n), withScalars(a, a), withScalars(a, 0n)],
    // The neutral point with a y of p + 1, and with an odd x = 0.
    ...[p + 1n, 1n + ODD_X].map((other) => solved(a, multiple(a), 0n, other, good.message)),
    ...TORSION.map((A) => solved(0n, A, r, multiple(r), good.message)),
    solved(a, multiple(a, ofOrderEight), r, multiple(r), good.message),
    solved(a, multiple(a), r, multiple(r, ofOrderEight), good.message),
  ];
}
