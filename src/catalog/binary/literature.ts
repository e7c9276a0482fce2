// Chapter 4 of Kumar's thesis, which ran an AVR at 4 MHz, and then its circuits.
import { presetFor, publishedFor, type Literature, type PaperTable } from '../literature/types';
import { KUMAR, LIU } from '../literature/papers';
import { peer, surveyed } from '../literature/peers';
import { CIRCUIT_PRESETS, DIGIT_PLOTS } from './circuits/literature';
import { routines as binary } from '.';

const MULTIPLIERS = { comb: '', '8 × 8': '8x8', 'bit-serial': 'serial', 'digit-4': 'digit4' };

/** The routines carry the thesis's figures, as cycles. */
function table(
  number: string,
  note: string,
  subjects: readonly (readonly [label: string, name: string])[],
): PaperTable {
  const routines = subjects.map(([label, name]) => ({ label, routine: `sect163r2/${name}` }));
  const published = routines.map(({ routine }) => publishedFor(binary, routine)?.cycles ?? null);
  return {
    source: `${KUMAR}, Table ${number}`,
    note,
    subjects: routines,
    quantities: [{ label: 'Core cycles', published, measure: ({ coreCycles }) => coreCycles }],
  };
}

const field = table(
  '4.1',
  'The product and the square are unreduced, as the reduction is counted apart.',
  [
    ['Addition', 'fadd/paper'],
    ['Multiplication', 'mul/paper'],
    ['Squaring', 'sqr/paper'],
    ['Reduction', 'reduce/paper'],
  ],
);

const HARDWARE_NOTE = 'All but the comb need hardware that a stock ATmega128 lacks.';

const points = table(
  '4.2',
  `The printed figures are milliseconds at 4 MHz, though headed cycles. ${HARDWARE_NOTE}`,
  Object.entries(MULTIPLIERS).flatMap(([label, variant]) => [
    [`Doubling, ${label}`, `pdouble/${variant || 'paper'}`] as const,
    [`Addition, ${label}`, `padd/${variant || 'paper'}`] as const,
  ]),
);

const scalars = table(
  '4.3',
  `From seconds at 4 MHz. Digit-4 NAF is printed as 0.115 s, where Table 4.2 implies 0.155 s. ${HARDWARE_NOTE}`,
  Object.entries(MULTIPLIERS).flatMap(([label, variant]) =>
    ['Binary', 'NAF', 'Montgomery'].map(
      (method) =>
        [`${method}, ${label}`, `pmul/${method.toLowerCase()}${variant && '-'}${variant}`] as const,
    ),
  ),
);

export const literature: Literature = {
  presets: [
    presetFor(field, {
      id: 'kumar-4.1',
      title: "GF(2¹⁶³) in software (Kumar's Table 4.1)",
      question:
        'Without carries, adding and squaring are cheap. But mul cannot help, so a product goes bit by bit.',
      samples: 50,
    }),
    presetFor(points, {
      id: 'kumar-4.2',
      title: "Points with hardware (Kumar's Table 4.2)",
      question: 'A byte multiplier still waits on memory. One that takes whole operands does not.',
      samples: 10,
      plot: 'gates',
    }),
    presetFor(scalars, {
      id: 'kumar-4.3',
      title: "Speed against gates (Kumar's Table 4.3)",
      question:
        'Some hundreds of gates buy more than any choice of method. Twice as many buy little more.',
      samples: 3,
      plot: 'gates',
    }),
    ...CIRCUIT_PRESETS,
  ],
  plots: DIGIT_PLOTS,
  figures: [
    ...['sect163k1/fmul', 'sect163r2/fmul'].map((operation) =>
      peer(operation, 'RELIC', 'Its code for GF(2^163)', 5113, 'with the reduction'),
    ),
    peer('sect163r2/mul', 'RELIC', 'Its code for GF(2^163)', 4579, 'unreduced'),
    surveyed('sect163r2/pmul', 'Aranha et al.', 0.32, 'GF(2^163)'),
    surveyed('sect163r2/pmul', 'Kargl et al.', 0.76, 'GF(2^167)'),
    {
      operation: 'sect163k1/pmul',
      kind: 'published',
      name: 'Aranha et al.',
      cycles: 2_360_000,
      counts: '0.32 s at 7.3728 MHz',
      source: `As cited by ${LIU}, Table 3`,
    },
  ],
};
