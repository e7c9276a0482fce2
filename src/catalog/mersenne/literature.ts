// Chapter 7 of Kumar's thesis, and the same field in software.
import { KUMAR } from '../literature/papers';
import { presetFor, type Literature, type PaperTable } from '../literature/types';
import { routines } from '.';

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

export const literature: Literature = {
  presets: [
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
