// Names and draws the clocks of the tiny processor.
import type { Circuit, Signals } from '../../../machine/circuit';
import { numberIn, programIn, type Command, type GuideMaker } from '../../pictures/circuit-guide';
import { Bank, contentsOf, type Block, type Diagram } from '../../pictures/diagram';
import type { Category } from '../../types';

/** In the order of tiny/names.vh. */
const OPERATIONS = ['ADD', 'MUL', 'SQR', 'SQUARES', 'LOAD'] as const;
const OPERANDS = ['x', 'y', 'x1', 'x2', 'y1', 'T', 'R', 'k', 'b', '0'];
const NONE = OPERANDS.indexOf('0');

const PHASES: Readonly<Record<string, string>> = {
  IDLE: 'Start',
  BEGIN: 'Start',
  LADDER: 'Ladder step',
  INVERT: 'Inversion',
  RECOVER: 'Recovering y',
  MEND: 'Special cases',
};

type Kind = Exclude<(typeof OPERATIONS)[number], 'LOAD'> | 'MOVE' | 'START';

const CATEGORIES: Readonly<Record<Kind, Category>> = {
  MUL: 'multiply',
  SQR: 'multiply',
  SQUARES: 'multiply',
  ADD: 'accumulate',
  MOVE: 'memory',
  START: 'control',
};

interface Decoded extends Record<'a' | 'b' | 'c', number> {
  readonly kind: Kind;
}

function decode(now: Signals): Decoded {
  const [operation, a, b, c] = ['operation', 'a', 'b', 'c'].map((name) => numberIn(now, name));
  const name = OPERATIONS[operation];
  return {
    kind: name === 'LOAD' ? 'START' : name === 'ADD' && b === NONE ? 'MOVE' : name,
    a,
    b,
    c,
  };
}

function textOf({ kind, ...operands }: Decoded, now: Signals): string {
  const [a, b, c] = [operands.a, operands.b, operands.c].map((index) => OPERANDS[index]);
  const result = {
    MUL: `${a}·${b}`,
    SQR: `${a}²`,
    SQUARES: `${a}^(2^${now.read('controller.ones')})`,
    ADD: `${a} + ${b}`,
    MOVE: a,
    START: 'start',
  }[kind];
  return operands.c === NONE ? result : `${c} ← ${result}`;
}

function tell(m: number, before: Signals, nth: number, meaning = ''): string {
  const { kind, ...operands } = decode(before);
  const [a, b, c] = [operands.a, operands.b, operands.c].map((index) => OPERANDS[index]);
  const stored = operands.c === NONE ? 'Nothing is stored' : `${c} takes the result`;
  if (kind === 'START') return 'The controller sees start, and leaves its idle step.';
  if (kind === 'MUL') {
    const bit = before.read('serial_bit');
    const step = `Bit ${m - nth} of ${b} is ${bit}, so the product moves up a place${bit ? `, and ${a} is added` : ''}.`;
    return nth === m ? `${step} ${stored}: ${meaning}.` : `${step} It is making ${meaning}.`;
  }
  if (kind === 'SQUARES') {
    const ones = before.read('controller.ones');
    return `Squaring ${nth} of ${ones}. T's exponent is ${ones} ones in binary, and each squaring moves them up a place.`;
  }
  if (operands.c === NONE) return `Nothing is stored, as this is not the special case: ${meaning}.`;
  const how = {
    SQR: `The squarer spreads and folds ${a}`,
    ADD: `XOR gates add ${a} and ${b}`,
    MOVE: `The adder passes ${a} on`,
  }[kind];
  return `${how} in one clock, and ${c} takes it: ${meaning}.`;
}

function draw(circuit: Circuit, before: Signals, after: Signals, command: Command): Diagram {
  const registers = OPERANDS.slice(0, circuit.design.parameters.WITH_R ? 7 : 6);
  const { kind, ...operands } = decode(before);
  const isStoring = before.read('memory.store') === 1n;
  const [a, b, c] = [operands.a, operands.b, isStoring ? operands.c : NONE].map((index) =>
    index < registers.length && kind !== 'START' ? index : undefined,
  );
  const tone = CATEGORIES[kind];
  const bank = new Bank(registers.length, 46, { tone, a, b, c });
  const [multiplies, squares] = [kind === 'MUL', kind === 'SQR' || kind === 'SQUARES'];
  const adds = kind === 'ADD' || kind === 'MOVE';
  const unit = (label: string, y: number, active: boolean, signal: string): Block => ({
    kind: 'logic',
    label,
    box: [59, y, 36, 10.5],
    tone,
    active,
    ...(active && contentsOf(circuit, before, signal)),
  });
  const bit = multiplies ? before.read('serial_bit') : 'bit';
  const operandA = multiplies ? OPERANDS[operands.a] : 'A';
  const { digit } = command;
  return {
    caption: 'Each bar is a bit, the lowest at the right.',
    blocks: [
      {
        kind: 'register',
        label: 'rest of k',
        box: [4.5, 0, 41.5, 12],
        tone: 'control',
        active: before.read('controller.ends_bit') === 1n,
        ...contentsOf(circuit, after, 'controller.k'),
      },
      {
        kind: 'logic',
        label: `controller: ${command.phase.toLowerCase()}${digit ? `, bit ${digit.place} is ${digit.value}, so d is in ${OPERANDS[numberIn(before, 'controller.D')]}` : ''}`,
        box: [50, 0, 49, 12],
        tone: 'control',
        active: true,
        value: command.text,
      },
      ...registers.map((label, index): Block => ({
        kind: 'register',
        label,
        box: bank.boxOf(index),
        tone: index === c ? tone : 'memory',
        active: [a, b, c].includes(index),
        ...contentsOf(circuit, after, `memory.${label.toLowerCase()}`),
      })),
      {
        kind: 'frame',
        label: 'bit-serial multiplier',
        box: [57.5, 19.5, 39, 53],
        tone,
        active: multiplies,
      },
      unit('shifted', 24.5, multiplies, 'multiplier.shifted'),
      unit(`+ ${bit}·${operandA}`, 36.3, multiplies, 'multiplier.addend'),
      unit('=', 48.1, multiplies, 'product'),
      {
        kind: 'register',
        label: 'so far',
        box: [59, 60.5, 36, 10.5],
        tone,
        active: multiplies,
        ...contentsOf(circuit, after, 'multiplier.partial'),
      },
      unit('squarer', 75.5, squares, 'square'),
      unit('adder', 89, adds, 'sum'),
    ],
    wires: [
      ...bank.wires(['x1', 'x2', 'T'].map((name) => OPERANDS.indexOf(name))),
      bank.feed('a', multiplies, [59, 39.5]),
      bank.feed('b', multiplies, [59, 44]),
      bank.feed('a', squares, [59, 80.5]),
      bank.feed('a', adds, [59, 91.5]),
      bank.feed('b', kind === 'ADD', [59, 95.5]),
      bank.result(multiplies, 95, 53.3),
      bank.result(squares, 95, 80.7),
      bank.result(adds, 95, 94.2),
    ],
  };
}

export const tinyGuide: GuideMaker = (circuit) => {
  const m = Number(circuit.design.parameters.M);
  const program = programIn(circuit, 'tiny/controller.v');
  function command(now: Signals): Command {
    const decoded = decode(now);
    const { section } = program[numberIn(now, 'controller.step')];
    const place = numberIn(now, 'controller.bits_left') - 1;
    const isWalking = place >= 0 && PHASES[section] !== 'Start';
    return {
      name: decoded.kind,
      text: textOf(decoded, now),
      category: CATEGORIES[decoded.kind],
      phase: PHASES[section],
      digit: isWalking
        ? { place, value: Number(now.read('controller.k') >> BigInt(m - 1)) }
        : undefined,
    };
  }
  return {
    waves: {
      'controller.step': 'step',
      'controller.clock': 'clock',
      last: 'last',
      serial_bit: 'serial bit',
      bus_a: 'bus A',
      'multiplier.partial': 'product so far',
      bus_c: 'bus C',
      'memory.x1': 'x1',
      'memory.x2': 'x2',
      'memory.y1': 'y1',
      'memory.t': 'T',
      done: 'done',
    },
    command,
    stage(now) {
      const { kind } = decode(now);
      const label = kind === 'MUL' ? String(now.read('serial_bit')) : '';
      return { label, category: CATEGORIES[kind] };
    },
    scene(before, after, nth) {
      const { file, line, meaning } = program[numberIn(before, 'controller.step')];
      const diagram = draw(circuit, before, after, command(before));
      return { file, line, diagram, sentence: tell(m, before, nth, meaning) };
    },
  };
};
