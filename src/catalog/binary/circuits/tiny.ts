// Chapter 8 of Kumar's thesis: the tiny processor, with and without its register R.
import { formatCount } from '../../../formats/units';
import type { Route } from '../../../machine/circuit';
import { KUMAR } from '../../literature/papers';
import type { Routine } from '../../types';
import { sect163r2, type BinaryCurve } from '../math/curve';
import { sect113r1, sect131r1, sect193r1 } from '../math/other-curves';
import { pmulOn } from '../point-operations';
import { modulusParameters } from './modulus';

type Figures = readonly [clocks: number, gateEquivalents: number];

/** Tables 8.5 and 8.6. */
const PUBLISHED: readonly (readonly [BinaryCurve, without: Figures, withR: Figures])[] = [
  [sect113r1, [195_159, 10_113], [169_169, 10_894]],
  [sect131r1, [244_192, 11_970], [226_769, 12_884]],
  [sect163r2, [430_654, 15_094], [376_864, 16_207]],
  [sect193r1, [564_919, 17_723], [527_284, 19_048]],
];

export const PUBLISHED_GATES_WITHOUT_R = PUBLISHED.map(([, [, gates]]) => gates);

const FILES = ['processor.v', 'controller.v', 'memory.v', 'arithmetic.v', 'names.vh'];

const METHOD =
  "Montgomery's ladder on affine x needs the fewest registers, and an inversion for every bit. " +
  'A product takes a clock for each bit and a squaring only one, so that is affordable.';

const VARIANTS = [
  {
    variant: 'tiny',
    title: 'The tiny processor',
    remark: 'With no register for what it inverts, it multiplies by its two factors instead.',
  },
  {
    variant: 'tiny-r',
    title: 'The tiny processor, with the register R',
    remark: 'R keeps what is being inverted, which saves one or two products for each bit.',
  },
];

export const tiny: readonly Routine[] = PUBLISHED.flatMap(([curve, ...figures]) => {
  const { m, bytes } = curve.field;
  const operation = pmulOn(curve);
  const at = (...addresses: number[]): Route => ({ addresses, wordBytes: bytes, words: 1 });
  return VARIANTS.map(({ variant, title, remark }, withR): Routine => {
    const [cycles, gates] = figures[withR];
    const table = `Table 8.${5 + withR}`;
    const name = `tiny${m}${withR ? '_r' : ''}`;
    return {
      id: `${curve.name}/pmul/${variant}@asic`,
      source: `netlists/${name}.json`,
      operation,
      title,
      explanation: `${METHOD} ${remark}`,
      constantTime: true,
      ladder: true,
      fieldBits: m,
      ...(curve !== sect163r2 && { securityBits: 8 * Math.floor(m / 16) }),
      published: { cycles, source: `${KUMAR}, ${table}`, counts: "from k's top set bit" },
      circuit: {
        design: {
          name,
          top: 'tiny_processor',
          files: [...FILES.map((file) => `tiny/${file}`), 'gf2m/fold.v'],
          parameters: {
            ...modulusParameters(curve.field),
            CURVE_B: `${m}'h${curve.b.toString(16)}`,
            WITH_R: withR,
          },
        },
        wiring: { routes: { p: at(0, 1), k: at(7), q: at(2, 4) } },
        guide: async () => (await import('./tiny-guide')).tinyGuide,
        published: `${formatCount(gates)} NAND gates' worth in a 0.35 µm library, by ${table}`,
      },
    };
  });
});
