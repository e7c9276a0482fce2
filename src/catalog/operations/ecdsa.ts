// Key agreement and ECDSA on a curve of prime order, with scalars of as many bytes as n has.
import type { Curve, Point } from '../../math/curve';
import { signDigest, verifyDigest, type EcdsaSignature } from '../../math/ecdsa';
import type { Random } from '../../math/random';
import { runsOfExtremes } from '../cases/patterns';
import { defineOperation, type Operation, type ValueType } from '../types';
import { signForm, verifyForm } from '../values/ecdsa-forms';
import { integerType, privateKeyType } from '../values/integers';
import { affineType } from '../values/points';
import { SIGNATURE_STATUS, signatureType } from '../values/signature';
import { keyAgreement, notKeys } from './points';

const NO_SIGNATURE = { r: 0n, s: 0n };

interface Claim {
  readonly p: Point;
  readonly e: bigint;
  readonly sig: EcdsaSignature;
}

function typesFor(curve: Curve) {
  const { n, scalars } = curve;
  const { BYTES, BITS } = scalars;
  const [topBit, capacity] = [1n << BigInt(BITS - 1), 1n << BigInt(BITS)];
  const half = integerType(curve, { bytes: BYTES, description: 'half of the signature' });
  const digest: ValueType<bigint> = {
    ...half,
    description: `the digest's leftmost ${BITS} bits, as a number`,
    random: (random) => random.below(capacity),
    edges: () => [0n, 1n, n - 1n, n, n + 1n, capacity - 1n],
  };
  return {
    topBit,
    half,
    digest,
    signature: signatureType(half),
    publicKey: { ...affineType(curve), description: 'a public key: x, then y' },
    privateKey: {
      ...privateKeyType(curve, BYTES, [topBit, topBit - 1n, (n - 1n) / 2n]),
      description: 'a private key or nonce, from 1 to n − 1',
    },
  };
}

type Types = ReturnType<typeof typesFor>;

function pointFrom(curve: Curve, x: bigint): NonNullable<Point> {
  return curve.lift(x, false) ?? pointFrom(curve, x + 1n);
}

function notOnTheCurve(curve: Curve): Point[] {
  const { p, generator } = curve;
  const small = pointFrom(curve, 4n);
  return [
    null,
    { ...generator, y: generator.y + 1n },
    { ...small, x: small.x + p },
    { x: p, y: p },
    { x: 0n, y: 1n },
  ];
}

function signing(curve: Curve, types: Types): Operation {
  const { privateKey, digest, signature, topBit } = types;
  const { n, scalars } = curve;
  return defineOperation({
    formula: 'r = x of k·G, s = (e + r·d)/k mod n',
    scalar: 'k',
    secrets: ['d', 'k'],
    outputs: { sig: signature },
    inputs: { d: privateKey, e: digest, k: privateKey },
    status: { name: 'ok', description: '1, or 0 with sig zeroed for a bad d or k' },
    form: signForm(curve, types),
    reference({ d, e, k }) {
      const sig = signDigest(curve, d, e, k);
      return { sig: sig ?? NO_SIGNATURE, status: sig !== undefined };
    },
    directed(random) {
      const [d, k] = [privateKey.random(random), privateKey.random(random)];
      const r = curve.multiply(k)?.x ?? 0n;
      const extreme = (): bigint =>
        (runsOfExtremes(curve.coordinate.bytes, random) % (n - 1n)) | 1n;
      return [
        // Digests that give s each of these values. Zero must be refused.
        ...[0n, 1n, n - 1n, topBit].map((s) => ({ d, k, e: scalars.create(s * k - r * d) })),
        ...notKeys(n, privateKey.bytes).flatMap((bad) => [
          { d: bad, e: 1n, k },
          { d, e: 1n, k: bad },
        ]),
        ...Array.from({ length: 12 }, () => ({ d: extreme(), e: extreme(), k: extreme() })),
      ];
    },
  });
}

function signed(curve: Curve, d: bigint, e: bigint, k: bigint): Claim {
  return { p: curve.multiply(d), e, sig: signDigest(curve, d, e, k) ?? NO_SIGNATURE };
}

function drawClaim(curve: Curve, { privateKey, digest }: Types, random: Random): Claim {
  return signed(curve, privateKey.random(random), digest.random(random), privateKey.random(random));
}

/** With this r, and the key for which the verifier's sum comes to `sum`. */
function summingTo(curve: Curve, sum: Point, r: bigint, { e, sig: { s } }: Claim): Claim {
  const scaled = curve.add(curve.multiply(s, sum), curve.multiply(-e));
  return { p: curve.multiply(curve.scalars.inv(r), scaled), e, sig: { r, s } };
}

/** A sum whose x is n or more counts modulo n. An r that is x modulo p, or modulo 2^bits, does not. */
function wrappedClaims(curve: Curve, { topBit }: Types, good: Claim): Claim[] {
  const { n, p } = curve;
  if (n > p) return [];
  const [large, small] = [pointFrom(curve, n + 1n), pointFrom(curve, 1n)];
  return [
    summingTo(curve, large, large.x - n, good),
    ...[p, 2n * topBit].map((modulus) => summingTo(curve, small, small.x + modulus - n, good)),
  ];
}

function hardClaims(curve: Curve, types: Types, random: Random): Claim[] {
  const { n, p, scalars } = curve;
  const good = drawClaim(curve, types, random);
  const { r, s } = good.sig;
  const [d, k] = [types.privateKey.random(random), types.privateKey.random(random)];
  // With e = r·d, the two halves of the sum are the same point; with e = -r·d, opposite ones.
  const equal = signed(curve, d, scalars.create((curve.multiply(k)?.x ?? 0n) * d), k);
  const fits = (value: bigint): boolean => value >> BigInt(8 * scalars.BYTES) === 0n;
  return [
    equal,
    { ...equal, e: scalars.neg(equal.e) },
    ...[1n, 2n, n - 1n].map((key) => signed(curve, key, good.e, k)),
    ...[0n, n, n + 1n].map((e) => signed(curve, d, e, k)),
    { ...good, sig: { r, s: n - s } },
    ...[0n, n, r + n, r + p, r ^ 1n]
      .filter(fits)
      .map((other) => ({ ...good, sig: { r: other, s } })),
    ...[0n, n, s + n].filter(fits).map((other) => ({ ...good, sig: { r, s: other } })),
    ...notOnTheCurve(curve).map((key) => ({ ...good, p: key })),
    ...wrappedClaims(curve, types, good),
  ];
}

function verification(curve: Curve, types: Types): Operation {
  return defineOperation({
    formula: 'x of (e/s)·G + (r/s)·P = r?',
    outputs: {},
    inputs: { p: types.publicKey, e: types.digest, sig: types.signature },
    status: SIGNATURE_STATUS,
    form: verifyForm(curve, types),
    reference: ({ p, e, sig }) => ({ status: verifyDigest(curve, p, e, sig) }),
    draw: (random) => drawClaim(curve, types, random),
    directed: (random) => hardClaims(curve, types, random),
  });
}

export function protocolsOn(
  curve: Curve,
  coordinate: ValueType<bigint>,
): Record<'ecdh' | 'sign' | 'verify', Operation> {
  const types = typesFor(curve);
  return {
    ecdh: keyAgreement(curve, {
      privateKey: types.privateKey,
      point: affineType(curve),
      coordinate,
      notOnTheCurve: () => notOnTheCurve(curve),
    }),
    sign: signing(curve, types),
    verify: verification(curve, types),
  };
}
