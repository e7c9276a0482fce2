// Chapter 6 of Kumar's thesis: digit-serial multipliers with one, two and three accumulators.
import { formatCount } from '../../../formats/units';
import { KUMAR } from '../../literature/papers';
import type { Routine } from '../../types';
import { fmul } from '../field-operations';
import { gf163 } from '../math/field';
import { estimate, type DigitShape } from './digit-model';
import { modulusParameters } from './modulus';

export const DIGIT_SHAPES: Readonly<Record<string, DigitShape>> = {
  sam3: { accumulators: 1, digit: 3 },
  sam4: { accumulators: 1, digit: 4 },
  sam7: { accumulators: 1, digit: 7 },
  sam8: { accumulators: 1, digit: 8 },
  dam6: { accumulators: 2, digit: 6 },
  nam3x9: { accumulators: 3, digit: 9 },
};

export const digitSerialId = (name: string): string => `sect163r2/fmul/${name}@asic`;

const ACCUMULATORS = ['one accumulator', 'two accumulators', 'three accumulators'];

function explain({ accumulators, digit }: DigitShape): string {
  const rows = digit / accumulators;
  const depth = Math.ceil(Math.log2(rows + 1));
  const tree = `a tree ${depth} XOR gates deep`;
  const opening = `Each clock takes ${digit} bits of b, and adds that many shifted copies of a.`;
  if (accumulators > 1) {
    const sum = accumulators > 2 ? ' One more clock adds the accumulators up.' : '';
    return `${opening} Each accumulator takes only ${rows} of them, through ${tree}, so the clock is as fast as with ${rows}-bit digits.${sum}`;
  }
  return 2 ** depth === rows + 1
    ? `${opening} With the accumulator they are ${rows + 1} terms, which just fill ${tree}.`
    : `${opening} With the accumulator they are ${rows + 1} terms, one too many for a shallower tree, so they take ${tree}.`;
}

export const digitSerial: readonly Routine[] = Object.entries(DIGIT_SHAPES).map(([name, shape]) => {
  const { clocks, criticalPath, area } = estimate(shape);
  return {
    id: digitSerialId(name),
    source: `netlists/${name}.json`,
    operation: fmul,
    title: `A circuit with ${shape.digit}-bit digits and ${ACCUMULATORS[shape.accumulators - 1]}`,
    explanation: explain(shape),
    constantTime: true,
    published: {
      cycles: clocks,
      source: `${KUMAR}, Table 6.2`,
      counts: 'with a clock for the final reduction, where ours has one for loading',
    },
    circuit: {
      design: {
        name,
        top: 'digit_multiplier',
        files: [
          'digit-serial/multiplier.v',
          'digit-serial/timer.v',
          'gf2m/fold.v',
          'gf2m/xor-tree.v',
        ],
        parameters: {
          ...modulusParameters(gf163),
          D: shape.digit,
          ACCUMULATORS: shape.accumulators,
        },
      },
      wiring: { routes: { a: { port: 'a' }, b: { port: 'b' }, r: { port: 'r' } } },
      guide: async () => (await import('./digit-guide')).digitGuide,
      published:
        `${formatCount(area)} µm² and ${criticalPath.toFixed(1)} ns, estimated by Tables 6.2 to 6.4 ` +
        "without b's register, loading, the counter or the flip-flops' delay",
    },
  };
});
