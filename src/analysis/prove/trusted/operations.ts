// The lifted operations that compute, on symbolic words. machine/interpreter.ts does the same on numbers.
import type {
  Compare,
  Jump,
  Load,
  Multiply,
  Operation,
  Place,
  Shift,
  Store,
  Sum,
  Value,
} from '../../../machine/operations';
import { exactly, product, weighted, type Quantity } from './arithmetic';
import { most } from './polynomial';
import { Unsettled } from './problem';
import { deferredBit, join, known, onesOf, type Word, type Words } from './words';

export type Computation = Exclude<Operation, Load | Store | Jump>;
type Read = (value: Value) => Word;
/** In order. A place is missing where the operation has no use for that result. */
export type Results = readonly (readonly [Place | undefined, Word])[];

const NO_CARRY = known(0n, 1);

function sum(words: Words, operation: Sum, read: Read): Results {
  const { kind, to, carryIn } = operation;
  const { bits } = to;
  const [left, right] = [operation.left, operation.right].map((term) => {
    if (term.bits > bits) throw new Error('A term is wider than its sum.');
    return words.slice(read(term), 0, bits);
  });
  const carry = carryIn ? read(carryIn) : NO_CARRY;
  const bit = (word: Word, at: number): Word => words.slice(word, at, 1);
  const xor = (x: Word, y: Word): Word => words.logic('xor', x, y);
  const sign = kind === 'add' ? 1n : -1n;
  let result: Word;
  let carryOut: Word;
  if (kind === 'add' && left === right && left.value === undefined) {
    // As a shift, it keeps the knowledge of which bit is which.
    [result, carryOut] = [join([carry, words.slice(left, 0, bits - 1)]), bit(left, bits - 1)];
  } else {
    const exact = weighted([1n, left.quantity], [sign, right.quantity], [sign, carry.quantity]);
    const [remainder, quotient] = words.divide(exact, bits);
    result = words.word(remainder, bits);
    carryOut = deferredBit(() => words.word(weighted([sign, quotient]), 1));
  }
  const carryInto = (at: number): Word => xor(xor(bit(left, at), bit(right, at)), bit(result, at));
  return [
    [to, result],
    [operation.carryOut, carryOut],
    [operation.overflowOut, deferredBit(() => xor(carryInto(bits - 1), carryOut))],
    [operation.halfCarryOut, deferredBit(() => carryInto(4))],
  ];
}

/** Not every byte ends a square, and code may rely on the room that this leaves. */
const MOST_LOW_BYTE_OF_SQUARE = Array.from({ length: 256 }, (_, x) => BigInt(x * x) % 256n).reduce(
  most,
);

function multiply(words: Words, { low, high, signed, ...factors }: Multiply, read: Read): Results {
  const [left, right] = [read(factors.left), read(factors.right)];
  const valueOf = (word: Word, isSigned: boolean): Quantity => {
    if (!isSigned) return word.quantity;
    const top = word.bits - 1;
    const [rest, sign] = [words.slice(word, 0, top), words.slice(word, top, 1)];
    return weighted([1n, rest.quantity], [-(1n << BigInt(top)), sign.quantity]);
  };
  const whole = product(valueOf(left, signed !== undefined), valueOf(right, signed === 'both'));
  const isSquare = left === right && low.bits === 8 && !signed;
  const mostLow = isSquare ? MOST_LOW_BYTE_OF_SQUARE : onesOf(low.bits);
  const [remainder, quotient] = words.divide(whole, low.bits, mostLow);
  return [
    [low, words.word(remainder, low.bits)],
    [high, words.word(words.divide(quotient, high.bits)[0], high.bits)],
  ];
}

function shift(words: Words, operation: Shift, read: Read): Results {
  const { direction, to, carryOut } = operation;
  const by = read(operation.by).value;
  if (by === undefined) throw new Unsettled('the length of this shift depends on the data');
  const [count, from] = [Number(by), read(operation.from)];
  if (count === 0 && !carryOut) return [[to, from]];
  if (count === 0 || count > to.bits || from.bits !== to.bits) throw new Error('Not a shift.');
  const fill = new Array<Word>(count).fill(read(operation.fill));
  const isLeft = direction === 'left';
  const kept = words.slice(from, isLeft ? 0 : count, to.bits - count);
  return [
    [to, join(isLeft ? [...fill, kept] : [kept, ...fill])],
    [carryOut, deferredBit(() => words.slice(from, isLeft ? to.bits - count : count - 1, 1))],
  ];
}

/** Whether x < y, for numbers of at most this many bits: the borrow of their difference. */
export function isBelow(words: Words, x: Quantity, y: Quantity, bits: number): Word {
  const [, quotient] = words.divide(weighted([1n, x], [-1n, y]), bits);
  return words.word(weighted([-1n, quotient]), 1);
}

function compare(words: Words, relation: Compare['relation'], left: Word, right: Word): Word {
  const bits = Math.max(left.bits, right.bits);
  if (relation === 'below') return isBelow(words, left.quantity, right.quantity, bits);
  const [difference] = words.divide(weighted([1n, left.quantity], [-1n, right.quantity]), bits);
  return isBelow(words, difference, exactly(1n), bits);
}

/** Every input is read at once, even where the work on it is put off. */
export function compute(words: Words, operation: Computation, read: Read): Results {
  const into = (to: Place, make: () => Word): Results => {
    const fitted = (): Word => words.slice(make(), 0, to.bits);
    return [[to, to.bits === 1 ? deferredBit(fitted) : fitted()]];
  };
  switch (operation.kind) {
    case 'add':
    case 'subtract':
      return sum(words, operation, read);
    case 'multiply':
      return multiply(words, operation, read);
    case 'shift':
      return shift(words, operation, read);
    case 'move':
      return [[operation.to, words.slice(read(operation.from), 0, operation.to.bits)]];
    case 'join':
      return [[operation.to, words.slice(join(operation.parts.map(read)), 0, operation.to.bits)]];
    case 'extract': {
      const from = read(operation.from);
      return into(operation.to, () => words.slice(from, operation.at, operation.to.bits));
    }
    case 'compare': {
      const [left, right] = [read(operation.left), read(operation.right)];
      return into(operation.to, () => compare(words, operation.relation, left, right));
    }
    default: {
      const { kind, to } = operation;
      const [left, right] = [read(operation.left), read(operation.right)];
      const fitted = (word: Word): Word => words.slice(word, 0, to.bits);
      return into(to, () => words.logic(kind, fitted(left), fitted(right)));
    }
  }
}
