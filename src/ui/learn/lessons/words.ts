import { nearest, step, type Lesson } from '../lesson';
import type { CompareFacts } from '../stages/compare';
import { TARGETS } from '../targets';
import { count, cyclesOf, mustBeNear, times } from './figures';

const ON_8 = 'int160/mul/product-scanning';
const [ON_16, ON_32] = [`${ON_8}@msp430`, `${ON_8}@mips32`];
const [STOCK, EXTENDED] = ['oef32/fmul/paper@mips32', 'oef32/fmul/paper@mips32-ise'];
const SOFTWARE = 'sect163r2/fmul/paper';
const [NARROW, WIDE] = ['sect163r2/fmul/sam3@asic', 'sect163r2/fmul/sam8@asic'];
const WIDTHS = { routines: [ON_8, ON_16, ON_32], samples: 4 };
const EXERCISE = { bits: 256, wordBits: 16 };

const ratio = (run: CompareFacts, slow: string, fast: string): number =>
  run.row(slow).cycles.mean / run.row(fast).cycles.mean;

export const words: Lesson = {
  id: 'words',
  title: 'Wider words, and then gates',
  aim: 'Run one multiplication on 8, 16 and 32 bits, add two instructions, and then leave the processor behind.',
  minutes: 8,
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
        `From 8 bits to 32, the products fall 16 times, and the cycles ${times(run.row(ON_8).cycles.mean, run.row(ON_32).cycles.mean)} times. The MIPS32 has no carry flag, so it finds each carry by a comparison. A wider word is of less use if the additions cannot keep up.`,
    }),
    step('compare', {
      name: 'instructions',
      title: 'Two more instructions',
      setup: { routines: [STOCK, EXTENDED], samples: 4, pair: [STOCK, EXTENDED] },
      panes: ['pair'],
      point: TARGETS.difference('carry'),
      text: (run) =>
        `Kumar gave the MIPS32's sum of products eight more bits, so that no carry is lost, and two instructions to use them. His 160-bit field product falls from ${cyclesOf(run.row(STOCK))} cycles to ${cyclesOf(run.row(EXTENDED))}. The price is a chip that nobody sells.`,
    }),
    step('compare', {
      name: 'gates',
      title: 'No instructions at all',
      setup: { routines: [SOFTWARE, NARROW], samples: 4, columns: ['cycles_mean'] },
      panes: ['table'],
      point: TARGETS.row(NARROW),
      predict: {
        question:
          'A **circuit** does one job, and fetches no instructions. It suits a binary field, whose sums have no carries. How many times fewer cycles does its 163-bit product take than our chip?',
        choices: ['About 3', 'About 15', 'About 150'],
        right: (run) => nearest([3, 15, 150], ratio(run, SOFTWARE, NARROW)),
      },
      text: (run) =>
        `In each of its ${cyclesOf(run.row(NARROW))} cycles it multiplies all of one number by three bits of the other. That is ${count(ratio(run, SOFTWARE, NARROW))} times fewer. But it can do nothing else, and a fault in it cannot be mended.`,
    }),
    step('compare', {
      name: 'area',
      title: 'Speed is paid for in silicon',
      setup: { routines: [NARROW, WIDE], samples: 4, columns: ['cycles_mean', 'area'] },
      panes: ['table'],
      point: TARGETS.column('area'),
      text: (run) =>
        `With eight bits in each cycle, it takes ${times(run.row(NARROW).cycles.mean, run.row(WIDE).cycles.mean)} times fewer, and ${times(run.row(WIDE).area ?? 0, run.row(NARROW).area ?? 1)} times the area. Every step of this lesson made that trade: more gates at work in each cycle, for fewer cycles.`,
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
