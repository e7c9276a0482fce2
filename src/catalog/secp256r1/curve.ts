import { Curve } from '../../math/curve';

const p = 2n ** 256n - 2n ** 224n + 2n ** 192n + 2n ** 96n - 1n;

export const B = 0x5ac635d8aa3a93e7b3ebbd55769886bc651d06b0cc53b0f63bce3c3e27d2604bn;

/** NIST's P-256, from SEC 2, "Recommended Elliptic Curve Domain Parameters". */
export const secp256r1 = new Curve({
  name: 'secp256r1',
  opensslName: 'prime256v1',
  oid: '2a8648ce3d030107',
  p,
  a: p - 3n,
  b: B,
  n: 0xffffffff00000000ffffffffffffffffbce6faada7179e84f3b9cac2fc632551n,
  generator: {
    x: 0x6b17d1f2e12c4247f8bce6e563a440f277037d812deb33a0f4a13945d898c296n,
    y: 0x4fe342e2fe1a7f9b8ee7eb4a7c0f9e162bce33576b315ececbb6406837bf51f5n,
  },
});
