// Written by scripts/catalog-index.ts from ../folders.ts. Run `npm run generate`.
import type { Manifest } from '../manifest';
import { manifest as int160 } from '../int160/manifest';
import { manifest as int256 } from '../int256/manifest';
import { manifest as secp160r1 } from '../secp160r1/manifest';
import { manifest as curve25519 } from '../curve25519/manifest';
import { manifest as secp256r1 } from '../secp256r1/manifest';
import { manifest as opf } from '../opf/manifest';
import { manifest as glv } from '../glv/manifest';
import { manifest as mont } from '../mont/manifest';
import { manifest as binary } from '../binary/manifest';
import { manifest as oef239 } from '../oef239/manifest';
import { manifest as oef32 } from '../oef32/manifest';
import { manifest as ed8191 } from '../ed8191/manifest';
import { manifest as mersenne } from '../mersenne/manifest';
import { manifest as small } from '../small/manifest';

export const MANIFESTS: readonly Manifest[] = [
  int160,
  int256,
  secp160r1,
  curve25519,
  secp256r1,
  opf,
  glv,
  mont,
  binary,
  oef239,
  oef32,
  ed8191,
  mersenne,
  small,
];
