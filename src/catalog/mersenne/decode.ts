// The frequency-domain processor's present command, from its controller's signals.
import type { Signals } from '../../machine/circuit';
import { numberIn } from '../pictures/circuit-guide';
import type { Category } from '../types';

/** Both in the order of frequency/names.vh. */
const ARITHMETIC = ['MUL', 'TO_SPECTRUM', 'TO_COEFFICIENTS', 'ADD', 'SUB', 'TURN'] as const;
const CONTROL = ['JUMP', 'CALL', 'RETURN', 'COUNT', 'LOOP', 'DIGIT', 'START'] as const;
const FIRST_CONTROL = 8;

export const SEQUENCES = ['X1', 'Y1', 'Z1', 'X2', 'Y2', 'T1', 'T2', 'T3'];
const OPERANDS = [...SEQUENCES, 'unit', '0'];

export type Kind = (typeof ARITHMETIC)[number] | (typeof CONTROL)[number] | 'MOVE';

export interface Decoded extends Readonly<Record<'a' | 'b' | 'c', string>> {
  readonly kind: Kind;
  readonly category: Category;
  /** It runs on the multiplier. */
  readonly multiplies: boolean;
}

const CATEGORIES: Readonly<Partial<Record<Kind, Category>>> = {
  MUL: 'multiply',
  ADD: 'accumulate',
  SUB: 'accumulate',
  MOVE: 'memory',
  TURN: 'memory',
  TO_SPECTRUM: 'memory',
  TO_COEFFICIENTS: 'memory',
};

export function decode(now: Signals): Decoded {
  const operation = numberIn(now, 'operation');
  const isControl = operation >= FIRST_CONTROL;
  const [a, b, c] = ['a', 'b', 'c'].map((bus) => (isControl ? '' : OPERANDS[numberIn(now, bus)]));
  const name = isControl ? CONTROL[operation - FIRST_CONTROL] : ARITHMETIC[operation];
  const kind = name === 'ADD' && b === '0' ? 'MOVE' : name;
  const multiplies = now.read('multiplying') === 1n;
  return { kind, a, b, c, multiplies, category: CATEGORIES[kind] ?? 'control' };
}

export function textOf({ kind, a, b, c }: Decoded): string {
  const texts: Partial<Record<Kind, string>> = {
    MUL: `${c} ← ${a}·${b}`,
    ADD: `${c} ← ${a} + ${b}`,
    SUB: `${c} ← ${a} − ${b}`,
    MOVE: c === '0' ? `test ${a}` : `${c} ← ${a}`,
    TURN: `turn ${a}`,
    TO_SPECTRUM: `${a} to spectrum`,
    TO_COEFFICIENTS: `${a} to coefficients`,
    DIGIT: 'next digit',
  };
  return texts[kind] ?? kind.toLowerCase();
}

/** −1, 0 or 1: the scalar's digit that was last taken. */
export function digitIn(now: Signals): number {
  return now.read('has_digit') ? (now.read('negative') ? -1 : 1) : 0;
}
