import {
  presetFor,
  type Literature,
  type OutsideFigure,
  type PaperTable,
  type Preset,
} from '../literature/types';
import { LIU, SLIDES, UHSADEL } from '../literature/papers';
import { microEcc, surveyed } from '../literature/peers';
import { paper } from './paper';

const timeAndEnergy: PaperTable = {
  source: `${UHSADEL}, Table 6.2`,
  note:
    'Core cycles on the MICAz. The printed energies divide by 4.88 nJ where they should multiply, ' +
    'and are corrected here. The last row is an estimate.',
  subjects: [
    { label: 'a·b, d = 10', routine: 'int160/mul/hybrid10' },
    { label: 'a·b, d = 5', routine: 'int160/mul/hybrid5' },
    { label: 'a·b, Sun' },
    { label: 'k·P', routine: 'secp160r1/pmul/paper' },
    { label: 'k·P, Sun' },
    { label: 'k·P, Sun with d = 5' },
  ],
  quantities: [
    {
      label: 'Time',
      as: 'seconds',
      published: [0.51e-3, 0.39e-3, 0.42e-3, 1.151, 0.81, 0.76],
      measure: ({ coreCycles }) => coreCycles,
    },
    {
      label: 'Energy',
      as: 'joules',
      published: [18.3e-6, 14.1e-6, 15.2e-6, 41.4e-3, 29.1e-3, 27.3e-3],
      measure: ({ coreCycles }) => coreCycles,
    },
  ],
};

const results: PaperTable = {
  source: SLIDES,
  note:
    'Core cycles. The slides give the times of k·P in seconds, which are taken at their 8 MHz. Their ' +
    'figure for TinyECC is of a whole signature.',
  subjects: [
    { label: 'a·b', routine: 'int160/mul/hybrid5' },
    { label: 'a·b, Sun' },
    { label: 'k·P, double and add', routine: 'secp160r1/pmul/paper' },
    { label: 'k·P, Sun' },
    { label: 'k·P, window of 4 bits', routine: 'secp160r1/pmul/window4' },
    { label: 'TinyECC' },
  ],
  quantities: [
    {
      label: 'Cycles',
      published: [2913, 3106, 9_200_000, 6_480_000, 7_120_000, 15_200_000],
      measure: ({ coreCycles }) => coreCycles,
    },
  ],
};

const ids = (...names: string[]): string[] => names.map((name) => `secp160r1/${name}`);

const presets: Preset[] = [
  presetFor(timeAndEnergy, {
    id: 'uhsadel-6.2',
    title: "Time and energy (Uhsadel's Table 6.2)",
    question: 'One k·P costs as much as a few thousand multiplications.',
    samples: 8,
  }),
  presetFor(results, {
    id: 'paar-results',
    title: 'Results (the slides of Paar, Poschmann and Uhsadel)',
    question: 'A window of four bits saves more than the faster multiplication does.',
    samples: 8,
  }),
  {
    id: 'scalar-multiplications',
    title: 'Scalar multiplications',
    question:
      'Windows and faster products halve the time. With a fixed point, a table in flash does far more.',
    routines: ids('pmul/paper', 'pmul/window4', 'pmul/fast', 'pmul/constant-time', 'gmul/fast'),
    samples: 12,
  },
  {
    id: 'protocols',
    title: 'Protocols',
    question:
      'Making a key and signing multiply a fixed point. ECDH and verifying must take any point.',
    routines: ids('gmul/fast', 'ecdh/fast', 'sign/fast', 'verify/fast'),
    samples: 12,
  },
];

const followed = paper.flatMap(({ id, published }): OutsideFigure[] => {
  const name = `The original of ${id.replace('secp160r1/', '')}`;
  return published ? [{ operation: 'secp160r1/pmul', kind: 'published', name, ...published }] : [];
});

export const literature: Literature = {
  presets,
  figures: [
    ...followed,
    {
      operation: 'secp160r1/pmul',
      kind: 'published',
      name: 'Gura et al.',
      cycles: 6_480_000,
      counts: 'k·P over a 160-bit SECG prime field',
      source: `As cited by ${LIU}, section 1.1`,
    },
    surveyed('secp160r1/pmul', 'Szczechowiak et al.', 1.27),
    surveyed('secp160r1/pmul', 'Ugus et al.', 1.03),
    surveyed('secp160r1/pmul', 'Wenger et al., GLV curve', 0.53),
    surveyed('secp160r1/pmul', 'Aranha et al., binary curve', 0.32, 'GF(2^163)'),
    surveyed('secp160r1/gmul', 'Ugus et al.', 0.57),
    surveyed('secp160r1/gmul', 'Wenger et al., GLV curve', 0.53),
    surveyed('secp160r1/gmul', 'Aranha et al., binary curve', 0.29, 'GF(2^163)'),
    microEcc('secp160r1/fmul', 3251),
    microEcc('secp160r1/fsqr', 2243),
    microEcc('secp160r1/fadd', 271),
    microEcc('secp160r1/finv', 151_752, 'variable time'),
    microEcc('secp160r1/gmul', 7_345_788, 'a public key'),
    microEcc('secp160r1/ecdh', 7_351_883),
    microEcc('secp160r1/sign', 8_593_906),
    microEcc('secp160r1/verify', 9_071_642),
  ],
};
