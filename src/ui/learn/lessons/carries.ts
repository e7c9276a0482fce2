import { step, type Lesson } from '../lesson';
import { TARGETS } from '../targets';
import { count, mustPass, productAt } from './figures';

const [HYBRID, UV] = ['int160/mul/hybrid5', 'int160/mul/hybrid10-uv'];
const PLAIN = 'int160/mul/plain';

export const carries: Lesson = {
  id: 'carries',
  title: 'The carry problem',
  aim: 'See why one bit costs a fast multiplier so much, how to tame it, and how easily it gets lost.',
  minutes: 9,
  steps: [
    step('explore', {
      name: 'destroyed',
      title: 'Every mul destroys the carry',
      setup: { routine: UV, at: { nth: 14, of: 'product' } },
      panes: ['pipeline', 'listing'],
      point: TARGETS.flag,
      text:
        'There is only one carry flag, and `mul` overwrites it. So a carry cannot simply wait there for the next product. ' +
        'Before every `mul` it must be added somewhere or saved, and there are 400 of them.',
    }),
    step('explore', {
      name: 'uv',
      title: 'The textbook answer: UV',
      setup: { routine: UV, at: { nth: 14, line: 'mov     ROW_CARRY' } },
      panes: ['listing', 'categories'],
      point: TARGETS.instruction,
      text: ({ overview }) =>
        "Textbooks add each carry at once to the product's high byte, called U, and hand all of U on to the next product. (V is the low byte.) " +
        `That takes two more \`adc\` and this copy, \`mov\`, every time: ${count(overview.categories.carry)} cycles of carry handling.`,
    }),
    step('explore', {
      name: 'room',
      title: 'A high byte has room',
      setup: {
        routine: 'int8/mul/plain',
        inputs: { a: '255', b: '255' },
        at: { nth: 1, of: 'product' },
      },
      panes: ['registers', 'listing'],
      point: TARGETS.changedRegisters,
      predict: {
        question:
          'Adding a carry to a byte could overflow it, and make a new carry. The largest byte is FF, or 255. What is the largest that the high byte of a product can be?',
        choices: ['7F, or 127', 'FE, or 254', 'FF, or 255'],
        right: (run) => ['7F', 'FE', 'FF'].indexOf(productAt(run).high),
      },
      text: (run) =>
        `The largest product is FF × FF = ${productAt(run).high}${productAt(run).low}, here in r1 and r0. So a fresh high byte can always take one carry without overflowing. ` +
        'Adding a carry there is called a **secure carry add**: it ends the carry for good.',
    }),
    step('explore', {
      name: 'pipelined',
      title: 'Multiply first, add afterwards',
      setup: { routine: HYBRID, at: { nth: 2, of: 'last product of a row' } },
      panes: ['pipeline', 'listing'],
      point: TARGETS.presentBytes,
      text:
        'Width 5 has registers to spare, so it makes all five products of a row first, and copies each aside with `movw`. Such a row is **pipelined**. ' +
        'Now no `mul` is in the way: the low bytes can be added in one unbroken **chain** of `adc`, and then the high bytes.',
    }),
    step('explore', {
      name: 'secure',
      title: 'The first chain ends securely',
      setup: { routine: HYBRID, at: { nth: 1, of: 'secure add of 1' } },
      panes: ['pipeline', 'listing'],
      point: TARGETS.presentBytes,
      text:
        'The low bytes have been added from right to left, and the small circles are the carries between them. The last one left a carry of 1. ' +
        'It has just gone into the leftmost high byte, by a secure carry add, for a single cycle.',
    }),
    step('explore', {
      name: 'parked',
      title: "The second chain's carry is parked",
      setup: { routine: HYBRID, at: { nth: 1, of: 'parked carry of 1' } },
      panes: ['pipeline', 'carries'],
      point: TARGETS.buffers,
      text: ({ detail, moment }) => {
        const carry = detail?.carries.find(({ parked }) => parked === moment.cycle);
        return (
          `The chain of high bytes ends with a carry too, of weight ${carry?.weight}, and this row has no high byte left to take it. ` +
          `So it is **parked**: copied from the flag to r${carry?.register}, where no \`mul\` can harm it. Such a register is a **carry buffer**.`
        );
      },
    }),
    step('explore', {
      name: 'buffers',
      title: 'Three buffers are enough',
      setup: { routine: HYBRID, at: { nth: 1, of: 're-entry of 1' } },
      panes: ['pipeline', 'carries'],
      point: TARGETS.presentBytes,
      text: ({ overview }) =>
        'A later row brings a fresh high byte of the right weight, and the parked carry re-enters there securely. Two buffers take turns, and a third collects what leaves a block. ' +
        `Carry handling is down to ${count(overview.categories.carry)} cycles.`,
    }),
    step('edit', {
      name: 'broken',
      title: 'Break one, and watch it be found',
      setup: {
        start: HYBRID,
        name: 'lose-a-carry.S',
        change: [
          /adc( +CARRY3, MUL_ZERO +); and FE \+ 2 does overflow/,
          'add$1; BROKEN: this was adc',
        ],
        show: 'BROKEN',
      },
      panes: ['source', 'verdict'],
      point: TARGETS.problem,
      text:
        'We changed one `adc` to `add`. That carry is so rarely 1 that random tests hardly ever see it, and published code has had such faults. ' +
        'The **checker** also tries inputs full of 00 and FF, and names the line that set the carry and the line that lost it.',
    }),
    step('edit', {
      name: 'exercise',
      title: 'Exercise: find the lost carry',
      setup: {
        start: PLAIN,
        name: 'find-the-carry.S',
        change: [
          /( +add +LOW, CARRY\n)( +adc +HIGH, NIL).*\n( +st +Z\+, LOW\n)( +mov +CARRY, HIGH\n)/,
          '$1$3$4',
        ],
        show: 'add     LOW, CARRY',
      },
      panes: ['source', 'verdict'],
      point: TARGETS.problem,
      text: 'One line is missing from the plain multiplier of lesson 1, so a carry is lost. Read the verdict, and see how the first `add` deals with its own carry. Put the line back, and press Check.',
      exercise: { judge: (facts) => mustPass(facts, 'Every carry arrives.') },
    }),
  ],
};
