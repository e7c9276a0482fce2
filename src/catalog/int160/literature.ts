import { cyclesIn, inPublishedRows, type Figures } from '../literature/figures';
import {
  presetFor,
  type Literature,
  type OutsideFigure,
  type PaperTable,
  type Preset,
} from '../literature/types';
import { LIU, UHSADEL } from '../literature/papers';
import { microEcc, peer } from '../literature/peers';
import { DEFAULT_TARGET } from '../../targets';
import { CATEGORIES, isFor } from '../types';
import { routines as int160 } from '.';
import { mul } from './operations';
import { TABLE_6_1, TABLES_5_2_AND_5_3 } from './published';

const CYCLES_PER_ACCESS = 2;
const ACCESSES = ['ld', 'ldd', 'lds', 'st', 'std', 'sts'];

const byInstruction: PaperTable = {
  source: TABLE_6_1.source,
  note: "Core cycles. Sun's column is the code of Gura et al.",
  subjects: [
    { label: 'd = 5', routine: 'int160/mul/hybrid5' },
    { label: 'd = 10', routine: 'int160/mul/hybrid10' },
    { label: 'Sun' },
  ],
  quantities: [
    ...TABLE_6_1.rows.map(({ label, cycles }, row) => ({
      label,
      published: cycles,
      measure: (figures: Figures) => inPublishedRows(figures, TABLE_6_1)[row],
    })),
    { label: 'Sum', published: [2881, 3744, 3106], measure: ({ coreCycles }) => coreCycles },
  ],
};

const byWidth: PaperTable = {
  source: `${UHSADEL}, Table 5.1`,
  note:
    'The thesis works these counts out, for the widths that divide 20. Ours count every ld and ' +
    'st that ran, but no push or pop.',
  subjects: [
    { label: 'Product scanning', routine: 'int160/mul/product-scanning' },
    { label: 'Operand scanning', routine: 'int160/mul/operand-scanning' },
    ...[2, 4, 5, 10].map((d) => ({ label: `Hybrid, d = ${d}`, routine: `int160/mul/hybrid${d}` })),
  ],
  quantities: [
    {
      label: 'Loads and stores',
      published: [840, 460, 440, 240, 200, 120],
      measure: (figures) => cyclesIn(figures, ACCESSES) / CYCLES_PER_ACCESS,
    },
    {
      label: 'Core cycles',
      published: [null, null, null, null, 2881, 3744],
      measure: ({ coreCycles }) => coreCycles,
    },
  ],
};

const byCategory: PaperTable = {
  source: TABLES_5_2_AND_5_3.source,
  note:
    'The thesis works its cycles out by hand, and puts some in no category. Ours are sorted by what ' +
    'each instruction does to the data, and include the saves and the return.',
  subjects: [5, 10].map((d) => ({ label: `d = ${d}`, routine: `int160/mul/hybrid${d}` })),
  quantities: [
    ...CATEGORIES.map((category) => ({
      label: category[0].toUpperCase() + category.slice(1),
      published: TABLES_5_2_AND_5_3.cycles[category],
      measure: ({ categories }: Figures) => categories?.[category] ?? 0,
    })),
    {
      label: 'In no category',
      published: TABLES_5_2_AND_5_3.cycles.unassigned,
      measure: ({ cycles, categories = {} }) =>
        Object.values<number>(categories).reduce((left, each) => left - each, cycles),
    },
    { label: 'Core cycles', published: [2881, 3744], measure: ({ coreCycles }) => coreCycles },
  ],
};

const presets: Preset[] = [
  {
    id: 'multipliers',
    title: 'The multipliers',
    question:
      'Every one multiplies the same 160-bit numbers. They differ in what they spend on carries and memory.',
    routines: int160
      .filter(({ id, operation }) => operation === mul && isFor(id, DEFAULT_TARGET))
      .map(({ id }) => id),
    // The page opens on this. Each takes the same cycles for any input, so more would add nothing.
    samples: 16,
  },
  presetFor(byInstruction, {
    id: 'uhsadel-6.1',
    title: "Instructions (Uhsadel's Table 6.1)",
    question:
      'Width 10 saves loads, and pays more than it saves for an in and an andi with every product.',
    samples: 100,
  }),
  presetFor(byWidth, {
    id: 'uhsadel-5.1',
    title: "Column width and memory (Uhsadel's Table 5.1)",
    question: 'Wider columns need fewer loads, but leave fewer registers for the carries.',
    samples: 100,
  }),
  presetFor(byCategory, {
    id: 'uhsadel-5.3',
    title: "Where the cycles go (Uhsadel's Tables 5.2 and 5.3)",
    question: 'Both widths multiply and add alike. Width 10 loses on its carries.',
    samples: 16,
  }),
];

function published(name: string, cycles: number, counts: string, source: string): OutsideFigure {
  return { operation: 'int160/mul', kind: 'published', name, cycles, counts, source };
}

const SURVEY = `As cited by ${LIU}, section 1.1`;
const KARATSUBA = 'Hutter and Schwabe';
const UNSTATED = 'not stated';

export const literature: Literature = {
  presets,
  figures: [
    published('Uhsadel, d = 10', 3744, 'core cycles', TABLE_6_1.source),
    published('Uhsadel, d = 5', 2881, 'core cycles', TABLE_6_1.source),
    published('Gura et al.', 3106, 'core cycles', `As cited by ${TABLE_6_1.source}`),
    published('Zhang et al.', 2846, UNSTATED, SURVEY),
    published('Scott et al.', 2651, UNSTATED, SURVEY),
    published(
      KARATSUBA,
      1969,
      UNSTATED,
      `${KARATSUBA}, "Multiprecision multiplication on AVR revisited"`,
    ),
    peer('int160/mul', `${KARATSUBA}, branch-free`, 'Their code of 2014', 2111),
    peer('int160/mul', `${KARATSUBA}, branched`, 'Their code of 2014', 2057),
    microEcc('int160/mul', 2457),
    microEcc('int160/sqr', 1454),
  ],
};
