// JavaScript for one limb of a value. The state is the Int32Array `s`, and other cells are variables.
import { LIMB, type Node, type Value } from './graph';

export function variableOf({ index, slot }: Node, limb: number): string {
  return slot === undefined ? `v${index}_${limb}` : `s[${slot + limb}]`;
}

function shifted(word: string, left: number): string {
  return left === 0 ? word : `(${word}${left > 0 ? `<<${left}` : `>>>${-left}`})`;
}

/**
 * Wiring is free in a circuit, but not here. So bits that come from one limb, and move by the same
 * distance, are moved together; and a bit that is used many times is spread by negating it.
 */
export function limbOf(value: Value, limb: number): string {
  const bits = value.slice(limb * LIMB, (limb + 1) * LIMB);
  const masks = new Map<string, number>();
  let constant = 0;
  bits.forEach((source, place) => {
    if (typeof source === 'number') return void (constant |= source << place);
    const word = variableOf(source.node, Math.floor(source.bit / LIMB));
    const from = source.bit % LIMB;
    const isSpread = source === bits[place - 1] || source === bits[place + 1];
    const term = isSpread ? `-(${shifted(word, -from)}&1)` : shifted(word, place - from);
    masks.set(term, (masks.get(term) ?? 0) | (1 << place));
  });
  const terms = [...masks].map(([term, mask]) => (mask === -1 ? term : `${term}&${mask}`));
  return `(${[...terms, ...(constant || terms.length === 0 ? [constant] : [])].join('|')})`;
}

type Template = (a: string, b: string, widthOfA: number) => string;

const truth = (condition: string): string => `${condition}?1:0`;

/** These work on each limb by itself. Bits above a cell's width are junk, which `limbOf` masks. */
const BITWISE: Readonly<Partial<Record<string, Template>>> = {
  not: (a) => `~${a}`,
  and: (a, b) => `${a}&${b}`,
  or: (a, b) => `${a}|${b}`,
  xor: (a, b) => `${a}^${b}`,
  xnor: (a, b) => `~(${a}^${b})`,
};

const ONE_LIMB: Readonly<Partial<Record<string, Template>>> = {
  add: (a, b) => `${a}+${b}|0`,
  sub: (a, b) => `${a}-${b}|0`,
  eq: (a, b) => truth(`${a}===${b}`),
  ne: (a, b) => truth(`${a}!==${b}`),
  lt: (a, b) => truth(`${a}>>>0<${b}>>>0`),
  le: (a, b) => truth(`${a}>>>0<=${b}>>>0`),
  gt: (a, b) => truth(`${a}>>>0>${b}>>>0`),
  ge: (a, b) => truth(`${a}>>>0>=${b}>>>0`),
  logic_not: (a) => truth(`!${a}`),
  logic_and: (a, b) => truth(`${a}&&${b}`),
  logic_or: (a, b) => truth(`${a}||${b}`),
  reduce_or: truth,
  reduce_bool: truth,
  reduce_and: (a, _, width) => truth(`${a}===${(2 ** width - 1) | 0}`),
};

/** For any cell but an input, a register or a mux. */
export function expressionOf({ kind, width, operands: [a, b = []] }: Node, limb: number): string {
  const fits = Math.max(width, a.length, b.length) <= LIMB;
  const template = BITWISE[kind] ?? (fits ? ONE_LIMB[kind] : undefined);
  if (!template) throw new Error(`the simulator has no ${kind} of this width`);
  return template(limbOf(a, limb), limbOf(b, limb), a.length);
}
