import { Curve } from './curve';

/** Of the same shape as secp160r1, but with few enough points to draw them all. */
export const toyCurve = new Curve({
  name: 'toy',
  oid: '',
  p: 31n,
  a: 28n,
  b: 7n,
  n: 37n,
  generator: { x: 1n, y: 6n },
});
