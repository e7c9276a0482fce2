import { Curve } from './curve';

const p = 2n ** 160n - 2n ** 31n - 1n;

/** From SEC 2, "Recommended Elliptic Curve Domain Parameters", version 1.0. */
export const secp160r1 = new Curve({
  name: 'secp160r1',
  oid: '2b81040008',
  p,
  a: p - 3n,
  b: 0x1c97befc54bd7a8b65acf89f81d4d4adc565fa45n,
  n: 0x0100000000000000000001f4c8f927aed3ca752257n,
  generator: {
    x: 0x4a96b5688ef573284664698968c38bb913cbfc82n,
    y: 0x23a628553168947d59dcc912042351377ac5fb32n,
  },
});
