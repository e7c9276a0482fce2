import { perBattery } from '../../../machine/platform';
import { DEFAULT_PLATFORM, findTarget } from '../../../targets';
import { energyOf, unbroken } from '../../components/cost';
import { nearest, step, type Lesson } from '../lesson';
import type { CompareFacts } from '../stages/compare';
import { TARGETS } from '../targets';
import { count, mustBeNear, times } from './figures';

const [OLD, P256, X25519] = ['secp160r1', 'secp256r1', 'x25519'].map((name) => `${name}/ecdh/fast`);
const [SHORT, LONG] = ['int160/mul/karatsuba', 'int256/mul/fast'];
const [FAST, SMALL] = ['fast', 'small'].map((variant) => `ed25519/sign/${variant}`);
const UNO = findTarget('atmega328p');
const SIGNATURE = { routine: `${SMALL}@${UNO.id}`, inputs: { message: 'Greenhouse 4: 21.5 °C' } };
const AGREEMENTS = { routines: [OLD, P256, X25519], samples: 1 };
const PERCENT = 5;
const SECONDS_AN_HOUR = 3600;

const cycles = (run: CompareFacts, id: string): number => run.row(id).cycles.mean;
const secondsOnAnUno = (taken: number): number => taken / UNO.board.hertz;

export const security: Lesson = {
  id: 'security',
  title: 'From 160 to 256 bits',
  aim: "Find what today's security costs in cycles, battery and flash, and sign a reading as an Uno would.",
  minutes: 9,
  steps: [
    step('compare', {
      name: 'bits',
      title: '160 bits are no longer enough',
      setup: { ...AGREEMENTS, columns: ['security_bits'] },
      panes: ['table'],
      point: TARGETS.column('security_bits'),
      text: (run) =>
        `The best attack on a curve takes about the square root of its number of points. For secp160r1 that is $2^{${run.row(OLD).securityBits}}$ steps, within reach of a state. The curves in use today, P-256 (or secp256r1) and Curve25519, need some $2^{${(run.row(P256).securityBits ?? 0) - (run.row(OLD).securityBits ?? 0)}}$ times as many.`,
    }),
    step('compare', {
      name: 'product',
      title: 'Each product grows',
      setup: { routines: [SHORT, LONG], samples: 2, pair: [SHORT, LONG] },
      panes: ['pair', 'plot'],
      point: TARGETS.difference('all'),
      text: (run) =>
        `Numbers 1.6 times as long make a square 2.56 times as large. One more level of Karatsuba's method gets a little of that back: the multiplication takes ${times(cycles(run, LONG), cycles(run, SHORT))} times the cycles.`,
    }),
    step('compare', {
      name: 'agreement',
      title: 'And there are more of them',
      setup: { ...AGREEMENTS, columns: ['cycles_mean', 'seconds'] },
      panes: ['table', 'plot'],
      point: TARGETS.row(P256),
      predict: {
        question:
          "The attacker's work has grown by $2^{48}$. By how much does ours grow, for a key agreement on P-256?",
        choices: ['About 1.6 times', 'About 4 times', 'About 50 times'],
        right: (run) => nearest([1.6, 4, 50], cycles(run, P256) / cycles(run, OLD)),
      },
      text: (run) =>
        `The scalar has 1.6 times the bits too, so in all it takes ${times(cycles(run, P256), cycles(run, OLD))} times as long. Our work grows with the cube of the size, and the attacker's doubles for every two bits.`,
    }),
    step('compare', {
      name: 'battery',
      title: 'A better curve gets some back',
      setup: { ...AGREEMENTS, plot: 'security', columns: ['joules', 'per_battery'] },
      panes: ['table', 'plot'],
      point: TARGETS.row(X25519),
      text: (run) =>
        `Curve25519 was chosen for speed. Its prime, $2^{255} - 19$, is quick to reduce by, and its ladder needs no $y$. A secret takes ${energyOf(cycles(run, X25519))}, where P-256 takes ${energyOf(cycles(run, P256))}. Two AA cells still last for ${count(perBattery(cycles(run, X25519), DEFAULT_PLATFORM))} of them.`,
    }),
    step('compare', {
      name: 'flash',
      title: 'It must also fit',
      setup: {
        routines: [FAST, SMALL],
        samples: 1,
        plot: 'flash',
        columns: ['cycles_mean', 'flash_bytes'],
      },
      panes: ['table', 'plot'],
      point: TARGETS.column('flash_bytes'),
      text: (run) =>
        `**Ed25519** signs on the same curve. Our fastest code takes ${count(run.row(FAST).flashBytes)} bytes, and an Arduino Uno has 32,768. With a small table and more loops it takes ${count(run.row(SMALL).flashBytes)}, and ${times(cycles(run, SMALL), cycles(run, FAST))} times as long.`,
    }),
    step('explore', {
      name: 'calls',
      title: 'What a signature is made of',
      setup: { ...SIGNATURE, at: 'end' },
      panes: ['calls'],
      point: TARGETS.flame,
      text: 'Time runs to the right, and each call lies under its caller. The chip hashes its key and the message, doubles and adds its way to a point $R$, inverts to encode it, and hashes once more for $S$. The blue calls multiply.',
    }),
    step('explore', {
      name: 'signature',
      title: 'A signature, as an Uno makes it',
      setup: { ...SIGNATURE, at: 'end' },
      panes: ['result'],
      point: TARGETS.output,
      text: ({ report }) =>
        `A simulated Uno has just signed “${report.inputs.message}”, in ${unbroken(secondsOnAnUno(report.cycles), 's')}. Anyone with its public key can check these 64 bytes, and nobody without its secret can make them. Explore's Export… gives this code as an Arduino library.`,
    }),
    step('explore', {
      name: 'exercise',
      title: 'Exercise: a budget for an Uno',
      setup: { ...SIGNATURE, at: 'end' },
      panes: ['calls'],
      point: TARGETS.flame,
      text: ({ report }) =>
        `An Uno runs ${count(UNO.board.hertz)} cycles a second, and this signature took ${count(report.cycles)}. A logger may spend ${PERCENT}% of its time on signing. How many readings can it sign in an hour?`,
      exercise: {
        field: 'Readings an hour',
        judge({ report }, answer) {
          const right = (SECONDS_AN_HOUR * PERCENT) / 100 / secondsOnAnUno(report.cycles);
          return mustBeNear(answer, {
            right,
            unit: 'readings',
            praise: `It comes to ${count(Math.floor(right))}.`,
            hint: 'Find the seconds that it may spend first.',
          });
        },
      },
    }),
  ],
};
