// Names and draws the clocks of a digit-serial multiplier.
import type { Circuit, Signals } from '../../../machine/circuit';
import { lineWith, type Command, type GuideMaker } from '../../pictures/circuit-guide';
import {
  bitsOf,
  contentsOf,
  wire,
  type Block,
  type Diagram,
  type Wire,
} from '../../pictures/diagram';

const FILE = 'digit-serial/multiplier.v';

const COMMANDS = {
  load: { name: 'LOAD', text: 'load a and b', category: 'memory', phase: 'Loading' },
  step: { name: 'DIGIT', text: 'C += digit·A', category: 'multiply', phase: 'Digits' },
  sum: { name: 'SUM', text: 'add up', category: 'accumulate', phase: 'Summing' },
} as const satisfies Record<string, Command>;

type Doing = keyof typeof COMMANDS;

const LINES: Readonly<Record<Doing, string>> = {
  load: 'value <= start ? a',
  step: 'accumulator <= next',
  sum: '{total, summing} <=',
};

function doing(now: Signals): Doing {
  return now.read('start') ? 'load' : now.read('running') ? 'step' : 'sum';
}

function shapeOf({ design: { parameters } }: Circuit): Record<'m' | 'D' | 'shares', number> {
  const [m, D, shares] = [parameters.M, parameters.D, parameters.ACCUMULATORS].map(Number);
  return { m, D, shares };
}

/** One accumulator's column: its rows, its tree, and itself. */
function drawShare(
  circuit: Circuit,
  before: Signals,
  after: Signals,
  share: number,
): Omit<Diagram, 'caption'> {
  const { m, D, shares } = shapeOf(circuit);
  const [first, end] = [share, share + 1].map((index) => Math.ceil((index * D) / shares));
  const now = doing(before);
  const isAdding = now === 'step';
  const all = before.read('core.products');
  const grid = Array.from({ length: end - first }, (_, index) => {
    const row = first + index;
    const bits = bitsOf(BigInt.asUintN(m, all >> BigInt(row * m)), m);
    return ' '.repeat(end - 1 - row) + bits + ' '.repeat(index);
  });
  const width = 102 / shares - 2;
  const x = share * (width + 2);
  const middle = x + width / 2;
  const digit = bitsOf(before.read('digit'), D).slice(D - end, D - first);
  const name = shares > 1 ? `C${share + 1}` : 'C';
  const depth = Math.ceil(Math.log2(end - first + 1));
  const blocks: Block[] = [
    {
      kind: 'logic',
      label: `AND rows ${first}–${end - 1}`,
      box: [x, 37, width, 19],
      tone: 'multiply',
      active: isAdding,
      ...(isAdding && { grid, value: digit }),
    },
    {
      kind: 'logic',
      label: `XOR, ${depth} deep`,
      box: [x + width * 0.12, 60, width * 0.76, 6.5],
      tone: 'accumulate',
      active: isAdding,
    },
    {
      kind: 'register',
      label: name,
      box: [x, 70.5, width, 12],
      tone: 'accumulate',
      active: now !== 'sum',
      ...contentsOf(circuit, after, `core.share[${share}].accumulator`),
    },
  ];
  const isRead = shares > 2 ? now === 'sum' : after.read('done') === 1n;
  const wires: Wire[] = [
    wire(isAdding && 'multiply', 4, 12, 4, 31, middle - 4, 31, middle - 4, 37),
    wire(isAdding && 'multiply', 88, 28, 88, 33.5, middle + 4, 33.5, middle + 4, 37),
    wire(isAdding && 'multiply', middle, 56, middle, 60),
    wire(isAdding && 'accumulate', middle, 66.5, middle, 70.5),
    wire(
      isAdding && 'accumulate',
      x + width * 0.04,
      70.5,
      x + width * 0.04,
      63.2,
      x + width * 0.12,
      63.2,
    ),
    wire(isRead && 'accumulate', middle, 82.5, middle, 85, 23, 85, 23, 88),
  ];
  return { blocks, wires };
}

function draw(circuit: Circuit, before: Signals, after: Signals): Diagram {
  const { D, shares } = shapeOf(circuit);
  const now = doing(before);
  const [isAdding, isDone] = [now === 'step', after.read('done') === 1n];
  const held = (name: string): Pick<Block, 'value' | 'grid'> => contentsOf(circuit, after, name);
  const operand = { kind: 'register', tone: 'memory', active: now !== 'sum' } as const;
  const ending = { box: [0, 88, 46, 12], tone: 'accumulate', active: isDone } as const;
  const columns = Array.from({ length: shares }, (_, at) => drawShare(circuit, before, after, at));
  return {
    caption: 'Each bar is a bit, the lowest at the right.',
    blocks: [
      { ...operand, label: 'A', box: [0, 0, 70, 12], ...held('multiplicand.value') },
      {
        kind: 'logic',
        label: `× x^${D} mod f`,
        box: [76, 0, 24, 12],
        tone: 'accumulate',
        active: isAdding,
      },
      { ...operand, label: 'rest of b', box: [9, 16, 61, 12], ...held('digits.rest') },
      {
        ...operand,
        label: 'digit',
        box: [76, 16, 24, 12],
        ...held('digit'),
        value: bitsOf(after.read('digit'), D),
      },
      ...columns.flatMap(({ blocks }) => blocks),
      shares > 2
        ? { ...ending, kind: 'register', label: 'sum', ...held('result.staged.total') }
        : {
            ...ending,
            kind: 'logic',
            label: shares > 1 ? 'add, and fold the top' : 'fold the top',
          },
      {
        kind: 'logic',
        label: shares > 2 ? 'r, folded' : 'r',
        box: [52, 88, 48, 12],
        tone: 'accumulate',
        active: isDone,
        ...(isDone && held('r')),
      },
    ],
    wires: [
      wire(isAdding && 'accumulate', 70, 3.5, 76, 3.5),
      wire(isAdding && 'accumulate', 76, 8.5, 70, 8.5),
      wire(isAdding && 'memory', 70, 22, 76, 22),
      ...columns.flatMap(({ wires }) => wires),
      wire(isDone && 'accumulate', 46, 94, 52, 94),
    ],
  };
}

function tell(circuit: Circuit, before: Signals, after: Signals, nth: number): string {
  const { m, D, shares } = shapeOf(circuit);
  const now = doing(before);
  if (now === 'load') return 'The registers take a and b, and the sum is cleared.';
  if (now === 'sum') return 'The accumulators are added up. Folding the top of that sum gives r.';
  const digit = bitsOf(before.read('digit'), D);
  const ones = digit.replaceAll('0', '').length;
  const copies = ones === 1 ? '1 shifted copy of A is' : `${ones || 'no'} shifted copies of A are`;
  const shared = shares > 1 ? `, ${D / shares} rows to an accumulator` : '';
  const next = after.read('done')
    ? 'Folding the top of the sum now gives r.'
    : `A moves up ${D} places.`;
  return `Digit ${nth} of ${Math.ceil(m / D)} is ${digit}, so ${copies} added${shared}. ${next}`;
}

export const digitGuide: GuideMaker = (circuit) => ({
  waves: {
    start: 'start',
    running: 'running',
    more: 'more',
    digit: 'digit',
    'multiplicand.value': 'A',
    'digits.rest': 'rest of b',
    'core.share[0].accumulator': shapeOf(circuit).shares > 1 ? 'C1' : 'C',
    r: 'r',
    done: 'done',
  },
  command: (now) => COMMANDS[doing(now)],
  stage(now) {
    const { category, text } = COMMANDS[doing(now)];
    const label = doing(now) === 'step' ? bitsOf(now.read('digit'), shapeOf(circuit).D) : text;
    return { label, category };
  },
  scene: (before, after, nth) => ({
    ...lineWith(circuit, FILE, LINES[doing(before)]),
    sentence: tell(circuit, before, after, nth),
    diagram: draw(circuit, before, after),
  }),
});
