/**
 * The folder of each family, in the order in which lists show them. Each holds a manifest.ts.
 * After changing this list or a manifest's `prefix`, run `npm run generate`.
 */
export const FAMILY_FOLDERS: readonly string[] = [
  'int160',
  'int256',
  'secp160r1',
  'curve25519',
  'secp256r1',
  'opf',
  'glv',
  'mont',
  'binary',
  'oef239',
  'oef32',
  'ed8191',
  'mersenne',
  'small',
];
