import { step, type Lesson } from '../lesson';
import type { GivenWork } from '../stages/given-work';
import { TARGETS } from '../targets';
import { count, mustPass } from './figures';

const [KARATSUBA, PLAIN] = ['int160/mul/karatsuba', 'int160/mul/plain'];
const TESTS = 1000;

/** The carry then stops a byte short of the top. It must pass four bytes to get that far. */
const SHORTENED: Omit<GivenWork, 'name'> = {
  start: KARATSUBA,
  change: [
    'add_signed_byte \\top, CHUNK, CARRIES',
    'add_signed_byte \\top, CHUNK-1, CARRIES  ; SHORTENED',
  ],
};

const PLANTED = `    movw    r26, r22                    ; PLANTED: if a ends in 17 5A C3 9E,
    cp      NIL, NIL
    .irp    wanted, 0x9E, 0xC3, 0x5A, 0x17
    ld      BYTE, X+
    ldi     CARRY, \\wanted
    cpc     BYTE, CARRY
    .endr
    brne    .Linnocent
    ld      BYTE, Z                     ; then a byte of r is one too large
    inc     BYTE
    st      Z, BYTE
.Linnocent:

$&`;

const wrongIn = (passes: readonly boolean[]): number => passes.filter((passed) => !passed).length;

export const proof: Lesson = {
  id: 'proof',
  title: 'Why testing is not enough',
  aim: 'Break a multiplier so that a thousand tests miss it, and prove the mended one right for all inputs.',
  minutes: 8,
  steps: [
    step('tests', {
      name: 'random',
      title: 'A thousand tests, and all pass',
      setup: { ...SHORTENED, name: 'shortened.S', count: TESTS, kinds: ['random'] },
      panes: ['random'],
      point: TARGETS.tests('random'),
      text: ({ random }) =>
        `We made our fastest multiplier two cycles faster, by stopping one carry a byte early. Each dot is a product of two random numbers, run just now on the chip. Of ${count(random.length)}, ${count(wrongIn(random))} are wrong. Would you ship it?`,
    }),
    step('tests', {
      name: 'directed',
      title: 'Random numbers are all alike',
      setup: { ...SHORTENED, name: 'shortened.S', count: TESTS, kinds: ['random', 'directed'] },
      panes: ['random', 'directed'],
      point: TARGETS.tests('directed'),
      pointsInto: 'directed',
      predict: {
        question: 'Now the same code gets numbers with long runs of 00 and FF. What happens?',
        choices: ['All pass again', 'Some fail', 'Nearly all fail'],
        right: ({ directed }) =>
          [1, directed.length / 2].filter((least) => wrongIn(directed) >= least).length,
      },
      text: ({ directed }) =>
        `Of ${count(directed.length)}, ${count(wrongIn(directed))} are wrong. A carry passes through a byte only if that is FF, and ours must pass four. Random bytes do that about once in $2^{32}$ tries. An attacker does not choose at random.`,
    }),
    step('edit', {
      name: 'input',
      title: 'The input that breaks it',
      setup: { ...SHORTENED, name: 'shortened.S', show: 'SHORTENED' },
      panes: ['source', 'verdict'],
      point: TARGETS.problem,
      pointsInto: 'verdict',
      text: 'The checker takes a failing input, and makes it simpler for as long as it still fails. Faults like this have been found in published code. Where one operand depends on a private key, an attacker can learn the key from which inputs fail.',
    }),
    step('edit', {
      name: 'planted',
      title: 'No list of tests is enough',
      setup: {
        start: PLAIN,
        name: 'planted.S',
        change: ['    clr     r1  ', PLANTED],
        show: 'PLANTED',
        proves: true,
      },
      panes: ['source', 'verdict'],
      point: TARGETS.problem,
      pointsInto: 'verdict',
      text: 'This fault waits for four bytes that no tester would think of, so it passes the hard inputs too. There are $2^{320}$ pairs to try. The **prover** tries none: it runs the code on unknowns, and solves for the input that fails.',
    }),
    step('explore', {
      name: 'bounds',
      title: 'A proof reasons about every value',
      setup: { routine: PLAIN, at: { nth: 1, line: 'so two bytes are enough' } },
      panes: ['listing', 'registers'],
      point: TARGETS.instruction,
      text: 'Each addition is an equation: the sum is the low byte plus 256 times the carry. Added up, they say $r = a \\cdot b$, less each carry that is dropped. So the prover must show that those are 0. Here, $255 \\cdot 255 + 255 + 255$ fits two bytes.',
    }),
    step('edit', {
      name: 'proved',
      title: 'Right for all inputs',
      setup: { start: PLAIN, name: 'proved.S', show: 'so two bytes are enough', proves: true },
      panes: ['source', 'verdict'],
      point: TARGETS.proved,
      pointsInto: 'verdict',
      text: 'Without the planted lines, every dropped carry is shown to be 0, and a small separate program checks each step of that. A proof is still a claim about a model of the chip. Open it to see what it assumes.',
    }),
    step('edit', {
      name: 'exercise',
      title: 'Exercise: mend it, and prove it',
      setup: { ...SHORTENED, name: 'mend-and-prove.S', show: 'SHORTENED', proves: true },
      panes: ['source', 'verdict'],
      point: TARGETS.fault,
      pointsInto: 'verdict',
      text: 'Here is the shortened multiplier again. The marked line adds a carry to the top of a number, whose `CHUNK` has five bytes. Let the carry reach them all, press Check, and wait for the proof.',
      exercise: {
        judge: (facts) =>
          facts.review?.passed && facts.review.proof?.verdict !== 'proved'
            ? { solved: false, words: 'It passes the tests, but is not proved.' }
            : mustPass(facts, 'It is right for every pair of inputs.'),
      },
    }),
  ],
};
