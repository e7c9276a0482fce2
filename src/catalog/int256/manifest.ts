import { peer } from '../literature/peers';
import type { Manifest } from '../manifest';
import { INTEGERS } from '../search/vocabulary';
import { routines } from '.';

export const manifest: Manifest = {
  prefix: /^int256[/_]/,
  routines,
  kind: INTEGERS,
  literature: {
    presets: [],
    figures: [peer('int256/mul', 'Hutter and Schwabe', 'Their code of 2014', 5042)],
  },
};
