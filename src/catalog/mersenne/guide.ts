// Names the clocks of the frequency-domain processor, and says what each does.
import { plural } from '../../formats/units';
import type { Signals } from '../../machine/circuit';
import { numberIn, programIn, type Command, type GuideMaker } from '../pictures/circuit-guide';
import { hexOf } from '../pictures/diagram';
import { decode, digitIn, textOf, type Decoded } from './decode';
import { draw } from './diagram';
import { JOBS } from './operations';

const PHASES: Readonly<Record<string, string>> = {
  IDLE: 'Start',
  PRODUCT: 'Product',
  DOUBLE: 'Doubling',
  SUM: 'Addition',
  COPY: 'Addition',
  MULTIPLE: 'Converting',
  WALK: 'Next digit',
  INVERT: 'Inversion',
  AFFINE: 'Converting back',
};

const WALKING = ['WALK', 'DOUBLE', 'SUM', 'COPY'];

function tellControl({ kind }: Decoded, before: Signals, after: Signals, goesTo: string): string {
  if (after.read('done')) return 'The program ends, and done rises.';
  if (kind === 'START') return `The controller sees start, and begins with ${goesTo}.`;
  if (kind === 'COUNT') return `The loop counter is set to ${after.read('controller.count')}.`;
  if (kind === 'DIGIT') {
    const digit = digitIn(after);
    const then = ['double, then subtract P', 'only double', 'double, then add P'][digit + 1];
    return `Looking two bits ahead in k, the next digit is ${String(digit).replace('-', '−')}: ${then}.`;
  }
  if (kind === 'LOOP') return `The loop has ${after.read('controller.count')} turns left.`;
  const ofResult = `The last result is ${before.read('controller.zero') ? '' : 'not '}0. `;
  const reasons = ['', ofResult, ofResult, `The digit is ${digitIn(before) ? 'not ' : ''}0. `];
  const taken = `The program ${kind === 'RETURN' ? 'returns' : `goes to ${goesTo}`}.`;
  const outcome = before.read('controller.holds') ? taken : 'The program goes straight on.';
  return reasons[numberIn(before, 'controller.condition')] + outcome;
}

function tellArithmetic(
  { kind, a, b, c, multiplies }: Decoded,
  before: Signals,
  m: number,
): string {
  const word = (name: string): string => hexOf(before.read(name), m);
  const [index, pass] = ['index', 'pass'].map((name) => numberIn(before, `controller.${name}`));
  const operand = before.read('negate') ? `(−${word('bus_b')})` : word('bus_b');
  if (kind === 'TURN')
    return `The first word of ${a} goes to its end. Two such turns give a conjugate.`;
  if (kind === 'MOVE' && c === '0')
    return `Word ${index} of ${a} is ${word('sum')}. Only whether all are 0 is kept.`;
  if (kind === 'MOVE') return `Word ${index} of ${c} becomes ${word('sum')}.`;
  if (!multiplies)
    return `Word ${index}: ${word('bus_a')} + ${operand} = ${word('sum')}, as the carry out comes round to bit 0.`;
  if (before.read('inject') && before.read('between'))
    return `Coefficient ${pass} of ${a} is ${word('bus_a')}. The next round adds it to every word.`;
  if (before.read('between')) {
    const use =
      kind === 'TO_COEFFICIENTS'
        ? `Its negative goes to ${c}.`
        : `Round ${pass + 1} adds q times the modulus.`;
    return `The words sum to ${word('multiplier.total')}, which gives the quotient q = ${word('multiplier.product')}. ${use}`;
  }
  if (pass === 0) {
    const source = kind === 'MUL' ? `Word ${index} of ${a} and ${b}` : `Word ${index}`;
    return `${source}: ${word('bus_a')}·${operand} = ${word('word')} modulo p, which joins the queue.`;
  }
  const isOdd = before.read('multiplier.odd') === 1n;
  const sum = `${word('multiplier.place[0].value')} + ${word(`multiplier.${isOdd ? 'odd' : 'even'}_term`)}`;
  const stored = before.read('store') ? ` It goes to ${c}.` : '';
  return `Round ${pass}, word ${index}, which was halved ${plural(index, 'time')} as it waited: ${isOdd ? `−(${sum})` : sum} = ${word('word')} modulo p.${stored}`;
}

export const guide: GuideMaker = (circuit) => {
  const m = Number(circuit.design.parameters.M);
  const program = programIn(circuit, 'frequency/program.v');
  const stepIn = (now: Signals): (typeof program)[0] => program[numberIn(now, 'controller.step')];

  function command(now: Signals): Command {
    const decoded = decode(now);
    const { section } = stepIn(now);
    const isWalking = JOBS[numberIn(now, 'job')] === 'pmul' && WALKING.includes(section);
    const place = numberIn(now, 'controller.count') - 1;
    const value = decoded.kind === 'DIGIT' ? undefined : digitIn(now);
    return {
      name: decoded.kind,
      text: textOf(decoded),
      category: decoded.category,
      phase: PHASES[section],
      digit: isWalking ? { place, value } : undefined,
    };
  }

  return {
    waves: {
      'controller.step': 'step',
      'controller.pass': 'pass',
      'controller.index': 'word number',
      between: 'between',
      fetch: 'fetch',
      bus_a: 'bus A',
      bus_b: 'bus B',
      word: 'into the queue',
      'multiplier.total': 'sum of words',
      store: 'store',
      bus_c: 'bus C',
      done: 'done',
    },
    command,
    stage(now) {
      const { multiplies, category } = decode(now);
      if (!multiplies) return { label: '', category };
      const pass = numberIn(now, 'controller.pass') + numberIn(now, 'between');
      return pass === 0
        ? { label: 'products', category: 'multiply', isLong: true }
        : { label: `round ${pass}`, category: 'accumulate', isLong: true };
    },
    scene(before, after) {
      const decoded = decode(before);
      const { file, line, meaning } = stepIn(before);
      const sentence =
        decoded.category === 'control'
          ? tellControl(decoded, before, after, stepIn(after).section)
          : tellArithmetic(decoded, before, m);
      return {
        file,
        line,
        sentence,
        diagram: draw(circuit, before, after, command(before), meaning),
      };
    },
  };
};
