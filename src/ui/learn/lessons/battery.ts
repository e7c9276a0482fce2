import { perBattery } from '../../../machine/platform';
import { DEFAULT_PLATFORM } from '../../../targets';
import { energyOf, timeOf, unbroken } from '../../components/cost';
import { nearest, step, type Lesson } from '../lesson';
import type { CompareFacts } from '../stages/compare';
import { TARGETS } from '../targets';
import { count, cyclesOf, mustBeNear } from './figures';

const [KEY, SECRET] = ['secp160r1/gmul/fast', 'secp160r1/ecdh/fast'];
const [OLD, WINDOW] = ['paper', 'window4'].map((variant) => `secp160r1/pmul/${variant}`);
const [HYBRID, KARATSUBA] = ['int160/mul/hybrid5', 'int160/mul/karatsuba'];
const EXCHANGE = { routines: [KEY, SECRET], samples: 2 };
const HISTORY = { routines: [OLD, WINDOW, SECRET, KEY], samples: 4 };
const BUDGET = { share: 0.01, days: 365 };

const exchangeCycles = (run: CompareFacts): number =>
  run.row(KEY).cycles.mean + run.row(SECRET).cycles.mean;

export const battery: Lesson = {
  id: 'battery',
  title: 'What a key exchange costs a battery',
  aim: 'Turn cycles into seconds and joules, and see what twenty years of work have bought.',
  minutes: 6,
  steps: [
    step('compare', {
      name: 'exchange',
      title: 'Two multiplications make a shared secret',
      setup: { ...EXCHANGE, columns: ['cycles_mean'] },
      panes: ['table', 'plot'],
      point: TARGETS.column('cycles_mean'),
      text:
        'In a **key exchange**, one device picks a secret $a$ and sends $a \\cdot G$; the other picks $b$ and sends $b \\cdot G$. That is `gmul`. ' +
        'Each multiplies what it receives by its own secret, which is `ecdh`. Both now hold $ab \\cdot G$, and no listener does.',
    }),
    step('compare', {
      name: 'energy',
      title: 'From cycles to joules',
      setup: { ...EXCHANGE, columns: ['cycles_mean', 'seconds', 'joules'] },
      panes: ['table'],
      point: TARGETS.column('joules'),
      text: (run) =>
        `On the ${DEFAULT_PLATFORM.name}, a small wireless sensor, this chip runs ${count(DEFAULT_PLATFORM.hertz)} cycles a second, and each cycle takes ${unbroken(DEFAULT_PLATFORM.joulesPerCycle, 'J')}: billionths of a joule. ` +
        `So each side of an exchange spends ${timeOf(exchangeCycles(run))} and ${energyOf(exchangeCycles(run))}, where a mJ is a thousandth of a joule.`,
    }),
    step('compare', {
      name: 'battery',
      title: 'A battery goes a long way',
      setup: { ...EXCHANGE, columns: ['joules', 'per_battery'] },
      panes: ['table'],
      point: TARGETS.column('per_battery'),
      predict: {
        question: (run) =>
          `Two AA cells give this sensor about ${count(DEFAULT_PLATFORM.batteryJoules)} J. How many key exchanges is that, at ${energyOf(exchangeCycles(run))} each?`,
        choices: ['Some 300', 'Some 300,000', 'Some 300 million'],
        right: (run) => nearest([300, 3e5, 3e8], perBattery(exchangeCycles(run), DEFAULT_PLATFORM)),
      },
      text: (run) =>
        `The table has each half by itself (K is thousand, M million); together they make ${count(perBattery(exchangeCycles(run), DEFAULT_PLATFORM))} exchanges. ` +
        'But that leaves nothing for the radio and the sensing, which are what the device is there for.',
    }),
    step('compare', {
      name: 'karatsuba',
      title: 'Twenty years bought fewer products',
      setup: { routines: [HYBRID, KARATSUBA], samples: 2, pair: [HYBRID, KARATSUBA] },
      panes: ['pair', 'plot'],
      point: TARGETS.difference('multiply'),
      text(run) {
        const [old, now] = [run.row(HYBRID), run.row(KARATSUBA)];
        return (
          `In 2007 the record was the hybrid of lesson 3, here at ${cyclesOf(old)} cycles. **Karatsuba's method** replaces four half-size multiplications by three, and some additions. ` +
          `Used twice over, it needs ${old.mnemonics.mul / 2 - now.mnemonics.mul / 2} fewer byte products, which saves the outlined ${count(old.categories.multiply - now.categories.multiply)} cycles. In all it takes ${cyclesOf(now)}.`
        );
      },
    }),
    step('compare', {
      name: 'history',
      title: 'And fewer point operations',
      setup: { ...HISTORY, columns: ['cycles_mean', 'joules'] },
      panes: ['plot', 'table'],
      point: TARGETS.column('joules'),
      pointsInto: 'table',
      text(run) {
        const old = 2 * run.row(OLD).cycles.mean;
        const now = exchangeCycles(run);
        return (
          '`paper` is the double and add of 2007. `window4` adds once for several bits, and `ecdh` also has Karatsuba. As $G$ never changes, `gmul` looks its multiples up in a table. ' +
          `The two multiplications of an exchange took ${energyOf(old)}, and now take ${energyOf(now)}.`
        );
      },
    }),
    step('compare', {
      name: 'flash',
      title: 'The price is space',
      setup: { ...HISTORY, plot: 'flash', columns: ['cycles_mean', 'flash_bytes'] },
      panes: ['plot', 'table'],
      point: TARGETS.column('flash_bytes'),
      pointsInto: 'table',
      text: (run) =>
        `Programs and their tables live in the chip's **flash** memory, which holds 131,072 bytes. The simple method takes ${count(run.row(OLD).flashBytes)}, and \`gmul\` ${count(run.row(KEY).flashBytes)}. ` +
        'Each step down in time is a step to the right in space, and the application needs room too.',
    }),
    step('compare', {
      name: 'exercise',
      title: 'Exercise: a budget',
      setup: { ...EXCHANGE, columns: ['joules'] },
      panes: ['table'],
      point: TARGETS.column('joules'),
      text: `A sensor must last ${BUDGET.days} days, and may spend ${100 * BUDGET.share}% of its ${count(DEFAULT_PLATFORM.batteryJoules)} J on key exchanges. Each takes one \`gmul\` and one \`ecdh\`. How many can it afford a day?`,
      exercise: {
        field: 'Exchanges a day',
        judge(run, answer) {
          const right =
            (BUDGET.share * perBattery(exchangeCycles(run), DEFAULT_PLATFORM)) / BUDGET.days;
          return mustBeNear(answer, {
            right,
            unit: 'exchanges',
            praise: `It comes to ${right.toFixed(1)}.`,
            hint: 'Find the joules for one day first.',
          });
        },
      },
    }),
  ],
};
