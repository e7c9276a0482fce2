import type { Manifest } from '../manifest';
import { routines } from '.';
import { literature } from './literature';

export const manifest: Manifest = {
  prefix: /^secp160r1[/_]/,
  routines,
  kind: { title: 'secp160r1', about: 'a standard curve over a prime field' },
  words: 'prime field curve SECG Uhsadel',
  wordsById: { 'secp160r1/sign': 'ECDSA', 'secp160r1/verify': 'ECDSA' },
  operations: { fhalf: { title: 'Field halving', words: 'modular half halve', after: 'fsub' } },
  fastestPmul: ['secp160r1/pmul/fast'],
  literature,
  pictures: async () => (await import('./pictures')).pictures,
};
