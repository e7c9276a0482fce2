// Chapter 5 of Kumar's thesis, on the cores that it models.
import { presetFor, publishedFor, type Literature, type PaperTable } from '../literature/types';
import { paper, SOURCE } from './paper';

const SUBJECTS = [
  { label: 'Multiplication, extended', routine: 'oef32/fmul/paper@mips32-ise' },
  { label: 'Multiplication, stock', routine: 'oef32/fmul/paper@mips32' },
  { label: 'Squaring, extended', routine: 'oef32/fsqr/paper@mips32-ise' },
  { label: 'k·P, extended', routine: 'oef32/pmul/paper@mips32-ise' },
  { label: 'k·P, stock', routine: 'oef32/pmul/paper@mips32' },
];

const gain = (stock: number, extended: number): string => (stock / extended).toFixed(1);

const table: PaperTable = {
  source: SOURCE,
  note: 'From a cycle-accurate model of the 4Km with a perfect cache, as ours is. The thesis prints only its inner loop, and names no curve.',
  subjects: SUBJECTS,
  quantities: [
    {
      label: 'Cycles',
      published: SUBJECTS.map(({ routine }) => publishedFor(paper, routine)?.cycles ?? null),
      measure: ({ cycles }) => cycles,
    },
  ],
  finding: ([product, stockProduct, , multiple, stockMultiple]) =>
    `Here the extensions make a multiplication ${gain(stockProduct, product)} times as fast, and k·P ${gain(stockMultiple, multiple)} times. The thesis says almost twice, and 1.8 times.`,
};

export const literature: Literature = {
  presets: [
    presetFor(table, {
      id: 'kumar-5',
      title: "MIPS32 and its extensions (Kumar's Section 5.5.3)",
      question: 'A wider accumulator and two instructions remove every carry from the inner loop.',
      samples: 8,
    }),
    {
      id: 'mips32-hardware-or-code',
      title: 'k·P on MIPS32: better hardware, or better code?',
      question:
        'Set the looped code on the extended core beside the unrolled code on the stock one.',
      routines: ['paper', 'fast'].flatMap((variant) =>
        ['mips32', 'mips32-ise'].map((target) => `oef32/pmul/${variant}@${target}`),
      ),
      samples: 8,
    },
  ],
  figures: [],
};
