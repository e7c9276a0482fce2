// Chapter 7 of Kumar's thesis, and the same field in software.
import { areaShares, SHARES_NOTE } from '../literature/area-shares';
import { KUMAR } from '../literature/papers';
import { presetFor, type Literature, type PaperTable } from '../literature/types';
import { PUBLISHED_GATES, routines } from '.';

const table: PaperTable = {
  source: `${KUMAR}, Table 7.3`,
  processor: 'circuit',
  note: 'The clocks of k·P are the printed times at the printed frequencies. The thesis names no curves.',
  subjects: routines.map(({ id, title, fieldBits }) => ({
    label: `${title.split(' on ')[0]}, ${fieldBits} bits`,
    routine: id,
  })),
  quantities: [
    {
      label: 'Clocks',
      published: routines.map(({ published }) => published?.cycles ?? null),
      measure: ({ cycles }) => cycles,
    },
  ],
};

const parts: PaperTable = {
  source: `${KUMAR}, Table 7.2`,
  note: `${SHARES_NOTE} Our memory includes the scalar's register.`,
  subjects: routines
    .filter(({ id }) => id.includes('/fmul/'))
    .map(({ id, fieldBits }) => ({ label: `${fieldBits} bits`, routine: id })),
  quantities: areaShares(PUBLISHED_GATES, [
    { label: 'Memory', blocks: ['memory', 'scalar'], published: [18768.66, 31794.52, 39586.72] },
    {
      label: 'Arithmetic',
      blocks: ['multiplier', 'adder', 'selection'],
      published: [5537.06, 6978.95, 10898.82],
    },
    { label: 'Control', blocks: ['controller'], published: [351.26, 362.56, 362.89] },
  ]),
};

export const literature: Literature = {
  presets: [
    presetFor(parts, {
      id: 'kumar-7.2',
      title: "The frequency-domain processor's area, by part (Kumar's Table 7.2)",
      question: 'A spectrum is twice as long as its polynomial, so memory takes most of the area.',
      samples: 2,
      plot: 'area',
    }),
    presetFor(table, {
      id: 'kumar-7',
      title: "The frequency-domain processor (Kumar's Table 7.3)",
      question: 'A product takes about 2m² clocks, though only 3m of them multiply.',
      samples: 2,
      plot: 'size',
    }),
    {
      id: 'spectra-in-gates',
      title: 'GF(8191¹³) from software to gates',
      question: 'Rotations cost a processor instructions. In a circuit they are only wires.',
      routines: [
        ...['', '@msp430'].flatMap((chip) =>
          ['schoolbook', 'dft'].map((variant) => `ed8191/fmul/${variant}${chip}`),
        ),
        'w8191/fmul/paper@asic',
      ],
      samples: 16,
      plot: 'time',
    },
  ],
  figures: [],
};
