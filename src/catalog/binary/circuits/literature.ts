// Chapters 6 and 8 of Kumar's thesis.
import { areaShares, SHARES_NOTE } from '../../literature/area-shares';
import type { Figures } from '../../literature/figures';
import { KUMAR } from '../../literature/papers';
import { presetFor, type PaperPlot, type PaperTable, type Preset } from '../../literature/types';
import { estimate, type DigitShape } from './digit-model';
import { DIGIT_SHAPES, digitSerialId } from './digit-serial';
import { PUBLISHED_GATES_WITHOUT_R, tiny } from './tiny';

type Costs = Pick<Figures, 'cycles' | 'area' | 'criticalPath'>;

const timeOf = ({ cycles, criticalPath = 0 }: Costs): number => cycles * criticalPath;
const areaTimeOf = (costs: Costs): number => timeOf(costs) * (costs.area ?? 0);

function estimated(shape: DigitShape): Costs {
  const { clocks, ...rest } = estimate(shape);
  return { cycles: clocks, ...rest };
}

const NAMES = Object.keys(DIGIT_SHAPES);
const SHAPES = Object.values(DIGIT_SHAPES);

function verdictOn(all: readonly Figures[], smaller: number): string {
  const [one, other] = [smaller, smaller + 1].map((digit) => all[NAMES.indexOf(`sam${digit}`)]);
  const compared = (cost: typeof timeOf): string => {
    const percent = Math.round(100 * (cost(one) / cost(other) - 1));
    return percent === 0 ? 'the same' : `${Math.abs(percent)}% ${percent < 0 ? 'less' : 'more'}`;
  };
  return `D = ${smaller} takes ${compared(timeOf)} time than D = ${smaller + 1}, and ${compared(areaTimeOf)} area × time.`;
}

const multipliers: PaperTable = {
  source: `${KUMAR}, Tables 6.2 to 6.4`,
  note: "The thesis's paths and areas are estimates. They leave out the flip-flops' delay, b's register, loading and the counter, which ours include.",
  subjects: NAMES.map((label) => ({ label, routine: digitSerialId(label) })),
  quantities: (
    [
      ['Clocks', 'cycles'],
      ['Path, ns', 'criticalPath'],
      ['Area, µm²', 'area'],
    ] as const
  ).map(([label, key]) => ({
    label,
    published: SHAPES.map((shape) => estimated(shape)[key] ?? null),
    measure: (figures) => figures[key] ?? 0,
  })),
  finding: (_, all) => `Measured, ${verdictOn(all, 3)} ${verdictOn(all, 7)}`,
};

const tinyTable: PaperTable = {
  source: `${KUMAR}, Tables 8.5 and 8.6`,
  note: "The thesis starts below k's top set bit. Ours takes every bit, so that its time tells nothing of k.",
  subjects: tiny.map(({ id, fieldBits }) => ({
    label: `${fieldBits} bits${id.includes('tiny-r') ? ', with R' : ''}`,
    routine: id,
  })),
  quantities: [
    {
      label: 'Clocks',
      published: tiny.map(({ published }) => published?.cycles ?? null),
      measure: ({ cycles }) => cycles,
    },
  ],
};

const tinyParts: PaperTable = {
  source: `${KUMAR}, Tables 8.4 and 8.5`,
  note: `${SHARES_NOTE} Both designs are without the register R. Ours also has gates that choose among the parts, which take the rest.`,
  subjects: tinyTable.subjects.filter(({ routine }) => routine?.includes('/tiny@')),
  quantities: areaShares(PUBLISHED_GATES_WITHOUT_R, [
    { label: 'Memory', blocks: ['memory'], published: [6686.43, 7747.17, 9632.93, 11400.83] },
    {
      label: 'Controller',
      blocks: ['controller'],
      published: [1567.51, 1833.23, 2335.61, 2957.83],
    },
    {
      label: 'Multiplier',
      blocks: ['multiplier'],
      published: [1210.58, 1402.46, 1743.58, 2068.38],
    },
    { label: 'Squarer', blocks: ['squarer'], published: [188.38, 406, 502, 321.98] },
    { label: 'Adder', blocks: ['adder'], published: [226, 262, 326, 386] },
  ]),
};

const onB163 = (operation: string, variants: readonly string[]): string[] =>
  variants.map((variant) => `sect163r2/${operation}/${variant}`);

export const CIRCUIT_PRESETS: readonly Preset[] = [
  presetFor(multipliers, {
    id: 'kumar-6',
    title: "Digit sizes (Kumar's Figures 6.10 to 6.13)",
    question: 'A digit of 2^l − 1 bits just fills a tree of XOR gates. Does it really win?',
    samples: 16,
    plot: 'paper',
  }),
  presetFor(tinyParts, {
    id: 'kumar-8.4',
    title: "The tiny processor's area, by part (Kumar's Table 8.4)",
    question:
      'Most of the smallest circuit is not arithmetic, but the registers that hold its values.',
    samples: 1,
    plot: 'area',
  }),
  presetFor(tinyTable, {
    id: 'kumar-8',
    title: "The tiny processor (Kumar's Tables 8.5 and 8.6)",
    question: 'One more register costs a little area, and saves a tenth of the time or so.',
    samples: 2,
    plot: 'area',
  }),
  {
    id: 'product-in-gates',
    title: 'A product in GF(2¹⁶³), from software to gates',
    question: 'Instructions, then a multiplier beside the processor, then a circuit alone.',
    routines: onB163('fmul', ['paper', '8x8', 'serial', 'digit4', 'sam4@asic', 'nam3x9@asic']),
    samples: 16,
    plot: 'time',
  },
  {
    id: 'ladder-in-gates',
    title: 'k·P on sect163r2, from software to gates',
    question: 'The smallest circuit keeps up with a processor that has a multiplier beside it.',
    routines: onB163('pmul', [
      'montgomery',
      'montgomery-serial',
      'montgomery-digit4',
      'tiny@asic',
      'tiny-r@asic',
    ]),
    samples: 2,
    plot: 'time',
  },
];

const KINDS = ['one', 'two', 'three'];
const [LEAST_DIGIT, MOST_DIGIT] = [2, 64];

/** Table 6.1 rules out two accumulators at D = 2, and Table 6.2 three at D = 3 or less. */
const leastDigit = (accumulators: number): number => LEAST_DIGIT + accumulators - 1;

function plot(number: number, kinds: number, y: 'time' | 'area × time'): PaperPlot {
  const measure = y === 'time' ? timeOf : areaTimeOf;
  return {
    name: `Figure 6.${number}`,
    title: `${y}, ${kinds === 1 ? 'one accumulator' : 'one to three accumulators'}`,
    note: "Lines are the thesis's estimates. Dots are measured, with what those leave out.",
    x: { label: 'Digit size D, with lines at 2^l − 1', ticks: [3, 7, 15, 31, 63] },
    y: y === 'time' ? 'Time of a product, ns' : 'Area × time, µm²·ns',
    curves: KINDS.slice(0, kinds).map((name, index) => {
      const accumulators = index + 1;
      const least = leastDigit(accumulators);
      const digits = Array.from({ length: MOST_DIGIT - least + 1 }, (_, at) => least + at);
      return {
        name: kinds === 1 ? 'estimate' : name,
        points: digits.map(
          (digit) => [digit, measure(estimated({ accumulators, digit }))] as const,
        ),
      };
    }),
    places: Object.fromEntries(
      SHAPES.flatMap(({ accumulators, digit }, index) =>
        accumulators <= kinds
          ? [[digitSerialId(NAMES[index]), { x: digit, curve: accumulators - 1 }]]
          : [],
      ),
    ),
    measure,
  };
}

export const DIGIT_PLOTS: readonly PaperPlot[] = [
  plot(10, 1, 'time'),
  plot(11, 1, 'area × time'),
  plot(12, 3, 'time'),
  plot(13, 3, 'area × time'),
];
