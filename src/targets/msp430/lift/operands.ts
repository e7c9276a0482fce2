// Reading and writing an operand. Operations are gathered in a list as each is asked for.
import {
  constant,
  type Address,
  type Operation,
  type Place,
  type Purpose,
  type Value,
} from '../../../machine/operations';
import { namedAddress, placeOf, type Decoded } from '../decoded';
import { fixedAddress, isRegister, PC, SR, type Operand } from '../instructions/operands';
import {
  CARRY,
  DIGITS,
  INTERRUPTS,
  MEMORY,
  NEGATIVE,
  OPERANDS,
  OVERFLOW,
  registerPlace,
  STATUS_BITS,
  ZERO,
} from '../places';
import { afterMultiplierWrite } from './multiplier';

const STATUS_REGISTER = [CARRY, ZERO, NEGATIVE, INTERRUPTS, constant(0, 4), OVERFLOW];

export function moved(pointer: Place, bytes: number, purpose?: Purpose): Operation {
  const kind = bytes < 0 ? 'subtract' : 'add';
  return { kind, purpose, to: pointer, left: pointer, right: constant(Math.abs(bytes), 16) };
}

export function relativeTo(pointer: Place, offset: number): Address {
  return { memory: MEMORY, base: [pointer], offset };
}

export function toStatusRegister(from: Value): Operation[] {
  const [lowPower] = DIGITS;
  return [
    { kind: 'extract', purpose: 'status', to: lowPower, from, at: 4, trapsOn: lowPower },
    ...STATUS_BITS.map(([to, at]): Operation => ({ kind: 'extract', to, from, at })),
  ];
}

export class Lifter {
  readonly operations: Operation[] = [];
  readonly bits: 8 | 16;
  /** Temporaries as wide as the instruction. */
  readonly source: Place;
  readonly destination: Place;
  readonly result: Place;

  constructor(readonly instruction: Decoded) {
    this.bits = instruction.byte ? 8 : 16;
    [this.source, this.destination, this.result] = OPERANDS[this.bits];
  }

  add(...operations: readonly Operation[]): void {
    this.operations.push(...operations);
  }

  /** Its value, which is put in `spare` unless it is at hand. `pc` is what r0 holds by now. */
  read(operand: Operand, spare: Place, pc = this.instruction.address + 2): Value {
    const number = (value: number): Value => constant(value % 2 ** this.bits, this.bits);
    if ('value' in operand) return number(operand.value);
    const place = placeOf(operand);
    if (place && this.bits === 16) return place;
    if (place) this.add({ kind: 'extract', to: spare, from: place, at: 0 });
    else if (operand.mode !== 'register')
      this.add({ kind: 'load', to: spare, address: this.addressOf(operand) });
    else if (operand.register === SR) this.add({ kind: 'join', to: spare, parts: STATUS_REGISTER });
    else return number(operand.register === PC ? pc : 0);
    return spare;
  }

  /** Where to put a result that is meant for this operand, so that `write` has the least to do. */
  placeFor(operand: Operand | undefined): Place {
    return (operand && this.bits === 16 && placeOf(operand)) || this.result;
  }

  /** Writing r0 is a jump, which is left to the caller, as it must come last. */
  write(operand: Operand, from: Value): void {
    const to = placeOf(operand);
    if (to) {
      if (this.bits === 8) this.add({ kind: 'join', to, parts: [from] });
      else if (from !== to) this.add({ kind: 'move', to, from });
      this.add(...afterMultiplierWrite(to, namedAddress(operand)));
    } else if (isRegister(operand, SR)) this.add(...toStatusRegister(from));
    else if (operand.mode !== 'register')
      this.add({ kind: 'store', address: this.addressOf(operand), from });
  }

  private addressOf(operand: Operand): Address {
    const fixed = fixedAddress(operand, this.instruction.address + 2);
    if (fixed !== undefined || !('register' in operand))
      return { memory: MEMORY, base: [], offset: fixed ?? 0 };
    return relativeTo(registerPlace(operand.register), 'offset' in operand ? operand.offset : 0);
  }
}
