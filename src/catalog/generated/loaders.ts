// Written by scripts/catalog-index.ts from ../folders.ts. Run `npm run generate`.
import type { FamilyLoader } from '../manifest';

export const LOADERS: readonly FamilyLoader[] = [
  {
    prefix: /^int160[/_]/,
    routines: async () => (await import('../int160')).routines,
  },
  {
    prefix: /^int256[/_]/,
    routines: async () => (await import('../int256')).routines,
  },
  {
    prefix: /^secp160r1[/_]/,
    routines: async () => (await import('../secp160r1')).routines,
    pictures: async () => (await import('../secp160r1/pictures')).pictures,
  },
  {
    prefix: /^(f|x|ed)25519[/_]/,
    routines: async () => (await import('../curve25519')).routines,
  },
  {
    prefix: /^secp256r1[/_]/,
    routines: async () => (await import('../secp256r1')).routines,
  },
  {
    prefix: /^opf\d+[/_]/,
    routines: async () => (await import('../opf')).routines,
    pictures: async () => (await import('../opf/pictures')).pictures,
  },
  {
    prefix: /^glv\d+[/_]/,
    routines: async () => (await import('../glv')).routines,
    pictures: async () => (await import('../glv/pictures')).pictures,
  },
  {
    prefix: /^mont\d+[/_]/,
    routines: async () => (await import('../mont')).routines,
    pictures: async () => (await import('../mont/pictures')).pictures,
  },
  {
    prefix: /^sect\d+\w\d[/_]/,
    routines: async () => (await import('../binary')).routines,
    pictures: async () => (await import('../binary/pictures')).pictures,
  },
  {
    prefix: /^oef239[/_]/,
    routines: async () => (await import('../oef239')).routines,
  },
  {
    prefix: /^oef32[/_]/,
    routines: async () => (await import('../oef32')).routines,
  },
  {
    prefix: /^ed8191[/_]/,
    routines: async () => (await import('../ed8191')).routines,
    pictures: async () => (await import('../ed8191/pictures')).pictures,
  },
  {
    prefix: /^w\d+[/_]/,
    routines: async () => (await import('../mersenne')).routines,
  },
  {
    prefix: /^int(8|16)[/_]/,
    routines: async () => (await import('../small')).routines,
  },
];
