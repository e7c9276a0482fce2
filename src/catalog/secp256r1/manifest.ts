import { microEcc } from '../literature/peers';
import type { Manifest } from '../manifest';
import { routines } from '.';

const ROUNDED = 'to three digits';

export const manifest: Manifest = {
  prefix: /^secp256r1[/_]/,
  routines,
  kind: { title: 'P-256', about: "NIST's curve, also called secp256r1 and prime256v1" },
  words: 'prime field curve NIST nistp256 prime256v1 SECG',
  wordsById: { 'secp256r1/sign': 'ECDSA ES256', 'secp256r1/verify': 'ECDSA ES256' },
  fastestPmul: ['secp256r1/pmul/fast'],
  literature: {
    presets: [],
    figures: [
      microEcc('secp256r1/pmul', 35_200_000, ROUNDED),
      microEcc('secp256r1/gmul', 35_200_000, `k·P, as it has no table; ${ROUNDED}`),
      microEcc('secp256r1/ecdh', 35_200_000, `k·P; ${ROUNDED}`),
      microEcc('secp256r1/sign', 37_500_000, ROUNDED),
      microEcc('secp256r1/verify', 41_400_000, ROUNDED),
    ].map((figure) => ({ ...figure, flash: 'its author gives 22,594 bytes of flash for all' })),
  },
};
