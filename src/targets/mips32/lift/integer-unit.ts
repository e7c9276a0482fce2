// Arithmetic, logic, loads and stores.
import { constant, type Lifted, type Place, type Value } from '../../../machine/operations';
import type { Decoded } from '../instructions/encoding';
import { BITS, BYTE, HALFWORD, MEMORY, SHIFT_COUNT, WORDS } from '../places';
import { destination, isZero, maskOf, NO_BIT, shiftRightWithSign, source, word } from './values';

const [FIRST, SECOND] = WORDS;
const [BIT] = BITS;
const ALL_ONES = word(-1);
const SIGN = word(1 << 31);
const TRAP_ON_OVERFLOW = { overflowOut: BIT, trapsOn: BIT };

/** With $zero as a term, these are how MIPS copies a register or loads a constant. */
function combine(kind: 'add' | 'or' | 'xor', to: Place, left: Value, right: Value): Lifted {
  if (isZero(right)) return [{ kind: 'move', to, from: left }];
  return isZero(left) ? [{ kind: 'move', to, from: right }] : [{ kind, to, left, right }];
}

function shift({ form, rs, rt, immediate }: Decoded, to: Place): Lifted {
  const from = source(rt);
  const varies = form.mnemonic.endsWith('v');
  if (!varies && immediate === 0) return [{ kind: 'move', to, from }];
  const by = varies ? SHIFT_COUNT : constant(immediate, 5);
  const counting: Lifted = varies
    ? [{ kind: 'extract', to: SHIFT_COUNT, from: source(rs), at: 0 }]
    : [];
  if (form.mnemonic.startsWith('sra')) return [...counting, ...shiftRightWithSign(to, from, by)];
  const direction = form.mnemonic.startsWith('sll') ? 'left' : 'right';
  return [...counting, { kind: 'shift', direction, to, from, by, fill: NO_BIT }];
}

/** `to` becomes `from` under a mask, which is all ones if `tested` is zero, or if it is not. */
function moveIf(ifZero: boolean, to: Place, from: Value, tested: Value): Lifted {
  const zero = word(0);
  return [
    ifZero
      ? { kind: 'compare', relation: 'equal', to: BIT, left: tested, right: zero }
      : { kind: 'compare', relation: 'below', to: BIT, left: zero, right: tested },
    ...maskOf(FIRST, BIT),
    { kind: 'and', to: SECOND, left: from, right: FIRST },
    { kind: 'xor', to: FIRST, left: FIRST, right: ALL_ONES },
    ...(to.kind === 'temporary'
      ? []
      : ([
          { kind: 'and', to: FIRST, left: to, right: FIRST },
          { kind: 'or', to, left: SECOND, right: FIRST },
        ] as const)),
  ];
}

/** A number has as many leading zeros as there are powers of two, up to 2³¹, above it. */
function leadingZeros(to: Place, from: Value, inverted: boolean): Lifted {
  return [
    { kind: 'xor', to: FIRST, left: from, right: word(-Number(inverted)) },
    { kind: 'move', to: SECOND, from: word(0) },
    ...Array.from({ length: 32 }).flatMap((_, bit): Lifted => [
      { kind: 'compare', relation: 'below', to: BIT, left: FIRST, right: word(2 ** bit) },
      { kind: 'add', to: bit === 31 ? to : SECOND, left: SECOND, right: word(0), carryIn: BIT },
    ]),
  ];
}

function access({ form: { mnemonic }, rs, rt, immediate }: Decoded, to: Place): Lifted {
  const address = { memory: MEMORY, base: [source(rs)], offset: immediate };
  if (mnemonic === 'lw') return [{ kind: 'load', to, address }];
  if (mnemonic === 'sw') return [{ kind: 'store', address, from: source(rt) }];
  const part = mnemonic[1] === 'b' ? BYTE : HALFWORD;
  if (mnemonic.startsWith('s')) {
    return [
      { kind: 'extract', to: part, from: source(rt), at: 0 },
      { kind: 'store', address, from: part },
    ];
  }
  const load = { kind: 'load', to: part, address } as const;
  if (mnemonic.endsWith('u')) return [load, { kind: 'join', to, parts: [part] }];
  const above = 32 - part.bits;
  return [
    load,
    { kind: 'join', to: FIRST, parts: [constant(0, above), part] },
    ...shiftRightWithSign(to, FIRST, constant(above, 5)),
  ];
}

/** Undefined for an instruction of another kind. */
export function liftInteger(instruction: Decoded): Lifted | undefined {
  const { form, rs, rt, immediate } = instruction;
  const to = destination(instruction.to);
  const left = source(rs);
  const right = form.operands.includes('rt') ? source(rt) : word(immediate);
  if (form.operands.includes('offset(rs)')) return access(instruction, to);
  if (/^s(ll|rl|ra)/.test(form.mnemonic)) return shift(instruction, to);
  switch (form.mnemonic) {
    case 'addu':
    case 'addiu':
    case 'lui':
      return combine('add', to, left, right);
    case 'add':
    case 'addi':
      if (isZero(left) || isZero(right)) return combine('add', to, left, right);
      return [{ kind: 'add', to, left, right, ...TRAP_ON_OVERFLOW }];
    case 'subu':
      return [{ kind: 'subtract', to, left, right }];
    case 'sub':
      return [{ kind: 'subtract', to, left, right, ...TRAP_ON_OVERFLOW }];
    case 'sltu':
    case 'sltiu':
      return [{ kind: 'compare', relation: 'below', to, left, right }];
    case 'slt':
    case 'slti':
      // With their signs inverted, signed numbers are in the order of unsigned ones.
      return [
        { kind: 'xor', to: FIRST, left, right: SIGN },
        { kind: 'xor', to: SECOND, left: right, right: SIGN },
        { kind: 'compare', relation: 'below', to, left: FIRST, right: SECOND },
      ];
    case 'and':
    case 'andi':
      return [{ kind: 'and', to, left, right }];
    case 'or':
    case 'ori':
      return combine('or', to, left, right);
    case 'xor':
    case 'xori':
      return combine('xor', to, left, right);
    case 'nor':
      return [
        ...combine('or', FIRST, left, right),
        { kind: 'xor', to, left: FIRST, right: ALL_ONES },
      ];
    case 'movz':
    case 'movn':
      return moveIf(form.mnemonic === 'movz', to, left, right);
    case 'clz':
    case 'clo':
      return leadingZeros(to, left, form.mnemonic === 'clo');
    case 'teq':
      return [
        {
          kind: 'compare',
          relation: 'equal',
          to: BIT,
          left,
          right,
          purpose: 'status',
          trapsOn: BIT,
        },
      ];
    default:
      return undefined;
  }
}
