// The frequency-domain processor's block diagram.
import type { Circuit, Signals } from '../../machine/circuit';
import type { Command } from '../pictures/circuit-guide';
import {
  Bank,
  contentsOf,
  hexOf,
  wire,
  type Block,
  type Box,
  type Diagram,
} from '../pictures/diagram';
import type { Category } from '../types';
import { decode, SEQUENCES } from './decode';

/** A column for each word, the first at the right, with its top bit in the top row. */
function gridOf(packed: bigint, words: number, m: number, marked = 0n): string[] {
  const bits = packed.toString(2).padStart(words * m, '0');
  const marks = marked.toString(2).padStart(words, '0');
  return Array.from({ length: m }, (_, row) =>
    [...marks]
      .map((mark, column) => (mark === '1' ? 'oi' : '01')[Number(bits[column * m + row])])
      .join(''),
  );
}

function drawMultiplier(
  m: number,
  before: Signals,
  after: Signals,
  bank: Bank,
): Omit<Diagram, 'caption'> {
  const { multiplies, kind } = decode(before);
  const [between, inject, odd] = ['between', 'inject', 'multiplier.odd'].map(
    (name) => before.read(name) === 1n,
  );
  const passing = multiplies && !between;
  const products = passing && before.read('first_pass') === 1n;
  const round = passing && !products;
  const quotient = between && !inject;
  const word = (signals: Signals, name: string): string =>
    hexOf(signals.read(`multiplier.${name}`), m);
  const register = (label: string, box: Box, name: string, active: boolean): Block => ({
    kind: 'register',
    label,
    box,
    tone: 'accumulate',
    active,
    value: word(after, name),
  });
  const logic = (label: string, box: Box, name: string, tone: Category | false): Block => ({
    kind: 'logic',
    label,
    box,
    tone: tone || 'control',
    active: Boolean(tone),
    value: tone ? word(before, name) : undefined,
  });
  const entering = products ? 'multiply' : round && 'accumulate';
  const queue = gridOf(
    after.read('multiplier.queue'),
    2 * m + 1,
    m,
    after.read('multiplier.waiting'),
  );
  return {
    blocks: [
      {
        kind: 'frame',
        label: 'DFT multiplier',
        box: [49.5, 28.5, 48, 71.5],
        tone: 'multiply',
        active: multiplies,
      },
      logic(
        quotient ? 'q' : '× mod p',
        [55, 35, 17.5, 9],
        'product',
        (products || quotient) && 'multiply',
      ),
      register('sum', [77, 35, 17.5, 9], 'total', multiplies),
      register('even', [55, 49, 17.5, 9], 'even_term', between || (round && !odd)),
      register('odd', [77, 49, 17.5, 9], 'odd_term', between || (round && odd)),
      logic(
        round && odd ? 'add, and negate' : 'add',
        [55, 62, 39.5, 6.5],
        'word',
        round && 'accumulate',
      ),
      {
        ...register('queue', [55, 72.5, 39.5, 23.5], 'place[0].value', multiplies),
        tone: 'multiply',
        grid: queue,
      },
    ],
    wires: [
      bank.feed('a', products, [55, 37.5]),
      bank.feed('b', products, [55, 41.5]),
      ...(between && inject ? [bank.feed('a', true, [55, 53.5])] : []),
      wire(quotient && 'accumulate', 77, 39.5, 72.5, 39.5),
      wire(quotient && 'multiply', 63.7, 44, 63.7, 49),
      wire(quotient && 'multiply', 63.7, 44, 63.7, 46, 85.7, 46, 85.7, 49),
      wire(round && !odd && 'accumulate', 63.7, 58, 63.7, 62),
      wire(round && odd && 'accumulate', 85.7, 58, 85.7, 62),
      wire(round && 'accumulate', 92, 72.5, 92, 68.5),
      wire(products && 'multiply', 58, 44, 58, 46, 52, 46, 52, 85, 55, 85),
      wire(round && 'accumulate', 55, 65.2, 52, 65.2, 52, 85, 55, 85),
      wire(entering, 52, 85, 52, 98, 96.3, 98, 96.3, 39.5, 94.5, 39.5),
      bank.result(passing && kind !== 'TO_COEFFICIENTS', 96.3, 98),
      ...(kind === 'TO_COEFFICIENTS' ? [bank.result(between, 70, 35, 70, 33)] : []),
    ],
  };
}

export function draw(
  circuit: Circuit,
  before: Signals,
  after: Signals,
  command: Command,
  meaning?: string,
): Diagram {
  const m = Number(circuit.design.parameters.M);
  const decoded = decode(before);
  const { kind, category: tone } = decoded;
  const slot = (name: string, when: string): number | undefined =>
    before.read(when) && SEQUENCES.includes(name) ? SEQUENCES.indexOf(name) : undefined;
  const [a, b, c] = [slot(decoded.a, 'fetch'), slot(decoded.b, 'fetch'), slot(decoded.c, 'store')];
  const bank = new Bank(SEQUENCES.length, 40, { tone, a, b, c });
  const adds = kind === 'ADD' || kind === 'SUB' || kind === 'MOVE';
  const multiplier = drawMultiplier(m, before, after, bank);
  const { digit, phase, text } = command;
  return {
    caption: 'Each column is a word. They move right, and those in green are halved as they go.',
    blocks: [
      {
        kind: 'register',
        label: 'rest of k',
        box: [4.5, 0, 35.5, 12],
        tone: 'control',
        active: kind === 'DIGIT',
        ...(digit && contentsOf(circuit, after, 'scalar.k')),
      },
      {
        kind: 'logic',
        label: `controller: ${phase.toLowerCase()}`,
        box: [44, 0, 55, 12],
        tone: 'control',
        active: true,
        value: meaning ? `${text}: ${meaning}` : text,
      },
      ...SEQUENCES.map((label, index): Block => {
        const words = after.read(`memory.slot[${index}].words`);
        return {
          kind: 'register',
          label,
          box: bank.boxOf(index),
          tone: index === c ? tone : 'memory',
          active: [a, b, c].includes(index),
          value: hexOf(BigInt.asUintN(m, words), m),
          grid: gridOf(words, 2 * m, m),
        };
      }),
      {
        kind: 'logic',
        label: kind === 'SUB' ? 'subtract mod p' : 'add mod p',
        box: [55, 19, 39.5, 7],
        tone,
        active: adds,
        value: adds ? hexOf(before.read('sum'), m) : undefined,
      },
      ...multiplier.blocks,
    ],
    wires: [
      ...bank.wires(SEQUENCES.map((_, index) => index)),
      bank.feed('a', adds, [55, 21]),
      bank.feed('b', adds && kind !== 'MOVE', [55, 24]),
      bank.result(adds, 94.5, 22.5),
      ...multiplier.wires,
    ],
  };
}
