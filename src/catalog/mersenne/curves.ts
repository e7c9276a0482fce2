// y² = x³ − 3x + b over GF(p^m), for p = 2^m − 1. The thesis names these fields, but no curves. Each b
// is the first of t, t + 1, … that gives a prime order, and G has the least whole x from 1 up.
import { ExtensionField } from '../../math/extension-field';
import { ExtensionWeierstrass } from '../../math/extension-weierstrass';

export const CURVES: readonly ExtensionWeierstrass[] = [
  new ExtensionWeierstrass('w8191_13', new ExtensionField(8191n, 13), {
    b: [5, 1],
    n: 0x1ff3026fb88595af9359e676a49d80b6b8e73552dc9n,
    generator: {
      x: [1],
      y: [1365, 1334, 7408, 2970, 393, 2694, 1209, 3668, 6500, 5481, 5872, 2735, 6556],
    },
  }),
  new ExtensionWeierstrass('w131071_17', new ExtensionField(131071n, 17), {
    b: [970, 1],
    n: 0x1ffef0043ff5601297e7d4182bed020bdeba002e0be39e4cbf570e25059778214dd646649n,
    generator: {
      x: [3],
      y: [
        6198, 120874, 27163, 40682, 48856, 73969, 103193, 23464, 99547, 84462, 127926, 88378, 35253,
        127859, 71791, 14962, 10535,
      ],
    },
  }),
  new ExtensionWeierstrass('w524287_19', new ExtensionField(524287n, 19), {
    b: [248, 1],
    n: 0x1fffb400557fc3701e47f4a5034fdf3b2c24e7ba5c98b65449606adb5752d0d0f4a376a384bfb8a3d361918633dn,
    generator: {
      x: [5],
      y: [
        180510, 288667, 263701, 471130, 25139, 386822, 60714, 112479, 463508, 522905, 387338, 10532,
        247235, 56225, 151074, 520798, 15278, 415605, 63225,
      ],
    },
  }),
];
