import { nearest, step, type Lesson } from '../lesson';
import type { CompareFacts } from '../stages/compare';
import { TARGETS } from '../targets';
import { count, cyclesOf, mustBeNear, times } from './figures';

const ON_8 = 'int160/mul/product-scanning';
const [ON_16, ON_32] = [`${ON_8}@msp430`, `${ON_8}@mips32`];
const [STOCK, EXTENDED] = ['oef32/fmul/paper@mips32', 'oef32/fmul/paper@mips32-ise'];
const SOFTWARE = 'sect163r2/fmul/paper';
const [NARROW, MIDDLING, WIDE] = [3, 4, 8].map((digit) => `sect163r2/fmul/sam${digit}@asic`);
const WIDTHS = { routines: [ON_8, ON_16, ON_32], samples: 4 };
const EXERCISE = { bits: 256, wordBits: 16 };

const ratio = (run: CompareFacts, slow: string, fast: string): number =>
  run.row(slow).cycles.mean / run.row(fast).cycles.mean;

export const words: Lesson = {
  id: 'words',
  title: 'Wider words, and then gates',
  aim: 'Run one multiplication on 8, 16 and 32 bits, add two instructions, and then leave the processor behind.',
  minutes: 9,
  steps: [
    step('explore', {
      name: 'eight',
      title: 'Eight bits at a time',
      setup: { routine: ON_8, at: { nth: 210, of: 'product' } },
      panes: ['products'],
      point: TARGETS.tiles,
      text: ({ detail, report }) =>
        `A processor multiplies one **word** by another, and our chip's word is a byte. So 160 bits by 160 is this square of ${detail?.products.length} products. Summed column by column, they take ${count(report.cycles)} cycles.`,
    }),
    step('explore', {
      name: 'sixteen',
      title: 'Sixteen bits',
      setup: { routine: ON_16, at: { nth: 55, of: 'product' } },
      panes: ['products'],
      point: TARGETS.tiles,
      predict: {
        question:
          "The MSP430's words have 16 bits. How many products does the same square need there?",
        choices: ['200', '100', '50'],
        right: ({ detail }) => nearest([200, 100, 50], detail?.products.length ?? 1),
      },
      text: ({ detail, report }) =>
        `Both sides are halved, so ${detail?.products.length} are left, and they take ${count(report.cycles)} cycles. This chip has no instruction to multiply. It writes two words to a multiplier that lies in its memory, and reads the sum back.`,
    }),
    step('explore', {
      name: 'thirty-two',
      title: 'Thirty-two bits',
      setup: { routine: ON_32, at: { nth: 15, of: 'product' } },
      panes: ['products'],
      point: TARGETS.tiles,
      text: ({ detail, report }) =>
        `A MIPS32 needs ${detail?.products.length} products, and ${count(report.cycles)} cycles. The work has not vanished: each tile now does what 16 did on the first chip, so its multiplier needs many more gates.`,
    }),
    step('compare', {
      name: 'widths',
      title: 'A sixteenth of the products',
      setup: { ...WIDTHS, columns: ['cycles_mean', 'flash_bytes'] },
      panes: ['table', 'plot'],
      point: TARGETS.column('cycles_mean'),
      text: (run) =>
        `From 8 bits to 16, the products fall 4 times, but the cycles only ${times(run.row(ON_8).cycles.mean, run.row(ON_16).cycles.mean)} times: every word must travel to that multiplier. The MIPS32 holds both numbers in its registers, and takes ${times(run.row(ON_8).cycles.mean, run.row(ON_32).cycles.mean)} times fewer.`,
    }),
    step('compare', {
      name: 'instructions',
      title: 'Two more instructions',
      setup: { routines: [STOCK, EXTENDED], samples: 4, pair: [STOCK, EXTENDED] },
      panes: ['pair'],
      point: TARGETS.difference('accumulate', 'carry'),
      text: (run) =>
        `The MIPS32 has no carry flag, so its additions are slow. Kumar gave its sum of products eight more bits, and two instructions to use them. A product in his 160-bit field falls from ${cyclesOf(run.row(STOCK))} cycles to ${cyclesOf(run.row(EXTENDED))}. The price is a chip that nobody sells.`,
    }),
    step('compare', {
      name: 'gates',
      title: 'No instructions at all',
      setup: { routines: [SOFTWARE, NARROW], samples: 4, columns: ['cycles_mean'] },
      panes: ['table', 'plot'],
      point: TARGETS.row(NARROW),
      predict: {
        question:
          'A **circuit** does one job, and fetches no instructions. It suits a binary field, whose sums have no carries. How many times fewer cycles does its 163-bit product take than our chip?',
        choices: ['About 3', 'About 15', 'About 150'],
        right: (run) => nearest([3, 15, 150], ratio(run, SOFTWARE, NARROW)),
      },
      text: (run) =>
        `It takes ${cyclesOf(run.row(NARROW))} cycles, which is ${count(ratio(run, SOFTWARE, NARROW))} times fewer. Our chip spends most of its time on loads and stores, and the circuit next to none. But it can do nothing else, and a fault in it cannot be mended.`,
    }),
    step('explore', {
      name: 'circuit',
      title: 'All the gates work at once',
      setup: { routine: NARROW, at: 'telling' },
      panes: ['pipeline'],
      point: TARGETS.picture,
      text: 'In each cycle it multiplies all 163 bits of $a$ by three bits of $b$, adds that to the sum, and moves $a$ up for the next three. Press → to give it one more cycle.',
    }),
    step('compare', {
      name: 'area',
      title: 'Speed is paid for in silicon',
      setup: {
        routines: [NARROW, MIDDLING, WIDE],
        samples: 4,
        plot: 'area',
        columns: ['cycles_mean', 'area'],
      },
      panes: ['table', 'plot'],
      point: TARGETS.column('area'),
      text: (run) =>
        `With eight bits in each cycle instead of three, it takes ${times(run.row(NARROW).cycles.mean, run.row(WIDE).cycles.mean)} times fewer, and ${times(run.row(WIDE).area ?? 0, run.row(NARROW).area ?? 1)} times the area. Every step of this lesson made that trade: more gates at work in each cycle, for fewer cycles.`,
    }),
    step('explore', {
      name: 'exercise',
      title: 'Exercise: a larger square',
      setup: { routine: ON_16, at: 'end' },
      panes: ['products'],
      point: TARGETS.tiles,
      text: ({ report }) =>
        `Today's curves have ${EXERCISE.bits} bits. This square takes the MSP430 ${count(report.cycles)} cycles for 160. If each product goes on costing the same, how many cycles will ${EXERCISE.bits} bits by ${EXERCISE.bits} take?`,
      exercise: {
        field: 'Cycles',
        judge({ report, detail }, answer) {
          const products = (EXERCISE.bits / EXERCISE.wordBits) ** 2;
          const right = (report.cycles * products) / (detail?.products.length ?? 1);
          return mustBeNear(answer, {
            right,
            unit: 'cycles',
            praise: `${products} products come to about ${count(right)}.`,
            hint: 'Count the words along each side first.',
          });
        },
      },
    }),
  ],
};
