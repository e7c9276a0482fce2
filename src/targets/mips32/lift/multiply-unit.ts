// The instructions that use HI and LO. On the extended core, the guard bits lie above HI.
import { constant, type Lifted, type Place, type Value } from '../../../machine/operations';
import type { Core } from '../cores';
import type { Decoded } from '../instructions/encoding';
import { BITS, BYTE, GUARD, HI, LO, WORDS } from '../places';
import { destination, maskOf, NO_BIT, source, word, ZERO } from './values';

const [LOW, HIGH, THIRD, FOURTH] = WORDS;
const [CARRY, SIGN, OTHER_SIGN] = BITS;
const NO_GUARD = constant(0, 8);
const CLEAR_GUARD: Lifted = [{ kind: 'move', to: GUARD, from: NO_GUARD }];

/** The eight bits above a signed product whose high word is `high`. */
function signAbove(to: Place, high: Place): Lifted {
  return [
    { kind: 'extract', to: SIGN, from: high, at: 31 },
    { kind: 'subtract', to, left: NO_GUARD, right: NO_GUARD, carryIn: SIGN },
  ];
}

/** Adds a number of two words, or with its guard bits three, to the accumulator, or subtracts it. */
function accumulate(
  kind: 'add' | 'subtract',
  [low, high, guard]: readonly Value[],
  wide: boolean,
): Lifted {
  const lowest = { kind, to: LO, left: LO, right: low, carryOut: CARRY };
  const middle = { kind, to: HI, left: HI, right: high, carryIn: CARRY };
  if (!wide) return [lowest, middle];
  const top = { kind, to: GUARD, left: GUARD, right: guard, carryIn: CARRY };
  return [lowest, { ...middle, carryOut: CARRY }, top];
}

function multiply({ form: { mnemonic }, rs, rt }: Decoded, wide: boolean): Lifted {
  const signed = mnemonic.endsWith('u') ? undefined : 'both';
  const product = { kind: 'multiply', left: source(rs), right: source(rt), signed } as const;
  if (mnemonic.startsWith('mult')) {
    const guard = signed ? signAbove(GUARD, HI) : CLEAR_GUARD;
    return [{ ...product, low: LO, high: HI }, ...(wide ? guard : [])];
  }
  const kind = mnemonic.startsWith('madd') ? 'add' : 'subtract';
  return [
    { ...product, low: LOW, high: HIGH },
    ...(wide && signed ? signAbove(BYTE, HIGH) : []),
    ...accumulate(kind, [LOW, HIGH, signed ? BYTE : NO_GUARD], wide),
  ];
}

/** HI has 40 bits, so its product with a register takes two multiplications of words. */
function foldHigh(factor: Value): Lifted {
  return [
    { kind: 'multiply', low: LOW, high: HIGH, left: HI, right: factor },
    { kind: 'join', to: THIRD, parts: [GUARD] },
    { kind: 'multiply', low: HI, high: THIRD, left: THIRD, right: factor },
    { kind: 'extract', to: GUARD, from: THIRD, at: 0 },
    ...accumulate('add', [LOW, HIGH, NO_GUARD], true),
  ];
}

function subtractIfHigh(subtrahend: Value): Lifted {
  return [
    { kind: 'join', to: LOW, parts: [GUARD] },
    { kind: 'or', to: LOW, left: HI, right: LOW },
    { kind: 'compare', relation: 'below', to: SIGN, left: ZERO, right: LOW },
    ...maskOf(LOW, SIGN),
    { kind: 'and', to: LOW, left: subtrahend, right: LOW },
    ...accumulate('subtract', [LOW, ZERO, NO_GUARD], true),
  ];
}

function negateIf(to: Place, from: Value, bit: Place): Lifted {
  return [
    ...maskOf(FOURTH, bit),
    { kind: 'xor', to, left: from, right: FOURTH },
    { kind: 'subtract', to, left: to, right: FOURTH },
  ];
}

/** One bit of a restoring division by HIGH. The dividend leaves LO as the quotient enters it. */
const DIVISION_STEP: Lifted = [
  {
    kind: 'shift',
    direction: 'left',
    to: LO,
    from: LO,
    by: constant(1, 5),
    fill: NO_BIT,
    carryOut: CARRY,
  },
  { kind: 'shift', direction: 'left', to: HI, from: HI, by: constant(1, 5), fill: CARRY },
  { kind: 'compare', relation: 'below', to: THIRD, left: HI, right: HIGH },
  { kind: 'subtract', to: THIRD, left: THIRD, right: word(1) },
  { kind: 'subtract', to: LO, left: LO, right: THIRD },
  { kind: 'and', to: THIRD, left: THIRD, right: HIGH },
  { kind: 'subtract', to: HI, left: HI, right: THIRD },
];

/** No operation divides, so this is long division of the magnitudes. */
function divide(dividend: Value, divisor: Value, signed: boolean): Lifted {
  const isZero = { relation: 'equal', left: divisor, right: ZERO } as const;
  return [
    { kind: 'compare', purpose: 'status', to: SIGN, ...isZero, trapsOn: SIGN },
    { kind: 'extract', to: SIGN, from: signed ? dividend : ZERO, at: 31 },
    { kind: 'extract', to: OTHER_SIGN, from: signed ? divisor : ZERO, at: 31 },
    ...negateIf(LO, dividend, SIGN),
    ...negateIf(HIGH, divisor, OTHER_SIGN),
    { kind: 'move', to: HI, from: ZERO },
    ...Array.from({ length: 32 }).flatMap(() => DIVISION_STEP),
    ...negateIf(HI, HI, SIGN),
    { kind: 'xor', to: SIGN, left: SIGN, right: OTHER_SIGN },
    ...negateIf(LO, LO, SIGN),
  ];
}

/** Undefined for an instruction of another kind. */
export function liftMultiplyUnit({ extended }: Core, instruction: Decoded): Lifted | undefined {
  const { mnemonic } = instruction.form;
  const to = destination(instruction.to);
  const [left, right] = [source(instruction.rs), source(instruction.rt)];
  const clearGuard = extended ? CLEAR_GUARD : [];
  if (/^m(ult|add|sub)u?$/.test(mnemonic)) return multiply(instruction, extended);
  switch (mnemonic) {
    case 'mul':
      return [{ kind: 'multiply', low: to, high: HIGH, left, right }];
    case 'div':
    case 'divu':
      return [...divide(left, right, mnemonic === 'div'), ...clearGuard];
    case 'mfhi':
    case 'mflo':
      return [{ kind: 'move', to, from: mnemonic === 'mfhi' ? HI : LO }];
    case 'mthi':
      return [{ kind: 'move', to: HI, from: left }, ...clearGuard];
    case 'mtlo':
      return [{ kind: 'move', to: LO, from: left }];
    case 'maddh':
      return foldHigh(left);
    case 'subc':
      return subtractIfHigh(left);
    default:
      return undefined;
  }
}
