import { runsOfExtremes } from '../cases/patterns';
import { protocolsOn } from '../operations/ecdsa';
import { BYTES } from '../operations/kernels256';
import { generatorMultiplication, scalarMultiplication } from '../operations/points';
import { inBothVariants } from '../operations/variants';
import { integerType, scalarType } from '../values/integers';
import { affineType } from '../values/points';
import { secp256r1 as curve } from './curve';
import { SUBROUTINES } from './field';

const { n } = curve;
const point = affineType(curve);
const scalar = scalarType(curve, BYTES, [2n ** 255n, (n - 1n) / 2n]);
const coordinate = integerType(curve, { bytes: BYTES, description: '', below: 'p' });
const { ecdh, sign, verify } = protocolsOn(curve, coordinate);

/** A doubling and then an addition would meet equal points at the last digit of some of these. */
const NEAR_THE_ORDER = [6n, 10n, 14n, 30n].flatMap((k) => [k, n - k]);

const WINDOWS = {
  fast: 'With a table of P, 3P, …, 15P, every four bits cost the same.',
  small: 'With a table of P, 3P, 5P and 7P, every three bits cost the same.',
};

const COMB = {
  fast: 'A table of 512 points leaves 31 additions and 7 doublings.',
  small: 'A table of 32 points leaves 42 additions and 42 doublings.',
};

export const protocols = inBothVariants(
  'secp256r1',
  {
    pmul: {
      operation: scalarMultiplication(curve, scalar, NEAR_THE_ORDER, point),
      title: 'Scalar multiplication, constant time',
      constantTime: true,
      explanation:
        'k is rewritten as odd digits, none of them zero, and each addition is merged with the ' +
        'doubling before it. Coordinates are in Montgomery form meanwhile, and the chip converts them.',
      ...WINDOWS,
    },
    gmul: {
      operation: generatorMultiplication(curve, scalar, point, (random) => [
        ...NEAR_THE_ORDER,
        ...Array.from({ length: 8 }, () => runsOfExtremes(BYTES, random) % n),
      ]),
      title: 'Multiple of the generator, by a comb',
      constantTime: true,
      explanation: 'G never changes, so its multiples can wait in flash.',
      ...COMB,
    },
    ecdh: {
      operation: ecdh,
      title: 'ECDH key agreement',
      constantTime: true,
      explanation:
        "The peer's point is first checked to be on the curve, as a point from a weaker curve would " +
        'give the private key away. The shared secret is the x of a constant-time k·P.',
      ...WINDOWS,
    },
    sign: {
      operation: sign,
      title: 'ECDSA signing, constant time',
      constantTime: true,
      explanation:
        'Every valid key, nonce and digest runs the same instructions: k·G by a comb, and then an ' +
        'inversion and three products modulo the group order n.',
      ...COMB,
    },
    verify: {
      operation: verify,
      title: 'ECDSA verification',
      constantTime: false,
      explanation:
        'After checking the key and the signature, it finds (e/s)·G + (r/s)·P with one shared run ' +
        'of doublings. Everything here is public, so the time may vary.',
      fast: 'Sliding windows leave an addition for every six bits of r/s.',
      small: 'Sliding windows leave an addition for every five bits of r/s.',
    },
  },
  SUBROUTINES,
);
