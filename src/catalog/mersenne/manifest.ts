import type { Manifest } from '../manifest';
import { EXTENSION_FIELDS } from '../search/vocabulary';
import { routines } from '.';
import { literature } from './literature';

export const manifest: Manifest = {
  prefix: /^w\d+[/_]/,
  routines,
  kind: EXTENSION_FIELDS,
  words: 'Mersenne curve Kumar DFT NTT Fourier',
  literature,
};
