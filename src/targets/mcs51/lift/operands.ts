// Reading and writing an operand. A direct address may be a place, the flags, or a byte of RAM.
import {
  constant,
  type Address,
  type Lifted,
  type Operation,
  type Place,
  type Value,
} from '../../../machine/operations';
import type { Operand } from '../instructions/encoding';
import { byteOfBit, SFR } from '../memory-map';
import { A, BANK, BITS, BYTES, CARRY, IRAM, PLACE_AT, PSW_FLAGS, REGISTERS } from '../places';

export const CLEAR = constant(0, 1);
export const SET = constant(1, 1);
export const byte = (value: number): Value => constant(value, 8);

/** An operand's value, after the operations that fetch it. */
export interface Fetched<Held extends Value = Value> {
  readonly fetch: Lifted;
  readonly value: Held;
}

/** Undefined for an operand that lies in memory, or is PSW. */
export function placeOf({ kind, value }: Operand): Place | undefined {
  if (kind === 'A') return A;
  if (kind === 'C') return CARRY;
  if (kind === 'Rn' || kind === 'direct') return PLACE_AT.get(value);
  const isFlag = (kind === 'bit' || kind === '/bit') && byteOfBit(value) === SFR.psw;
  return isFlag ? PSW_FLAGS.get(value & 7) : undefined;
}

export const isBit = ({ kind }: Operand): boolean => ['C', 'bit', '/bit'].includes(kind);
const isPsw = ({ kind, value }: Operand): boolean => kind === 'direct' && value === SFR.psw;
const byteHolding = ({ value }: Operand): Operand => ({ kind: 'direct', value: byteOfBit(value) });

function addressOf({ kind, value }: Operand): Address {
  if (kind === '@Ri') return { memory: IRAM, base: [REGISTERS[value]], offset: 0 };
  return { memory: IRAM, base: [], offset: value };
}

function readPsw(to: Place): Lifted {
  const [, parity] = BITS;
  const folded = BYTES[3];
  const parts = [parity, ...[1, 2, 3, 4, 5, 6, 7].map((at) => PSW_FLAGS.get(at) ?? CLEAR)];
  const foldIn = (at: number): Lifted => [
    { kind: 'extract', to: folded, from: A, at },
    { kind: 'xor', to: parity, left: parity, right: folded },
  ];
  return [
    { kind: 'extract', to: parity, from: A, at: 0 },
    ...[1, 2, 3, 4, 5, 6, 7].flatMap(foldIn),
    { kind: 'join', to, parts },
  ];
}

/** Brings the value of an operand that is no place to `to`. */
function fetchTo(to: Place, operand: Operand): Lifted {
  if (isPsw(operand)) return readPsw(to);
  if (!isBit(operand)) return [{ kind: 'load', to, address: addressOf(operand) }];
  const { fetch, value: from } = read(byteHolding(operand), BYTES[1]);
  return [...fetch, { kind: 'extract', to, from, at: operand.value & 7 }];
}

/** `spare` holds the value, if no place does already. */
export function read(operand: Operand, spare = isBit(operand) ? BITS[0] : BYTES[0]): Fetched {
  if (operand.kind === '#data') return { fetch: [], value: byte(operand.value) };
  const place = placeOf(operand);
  return place ? { fetch: [], value: place } : { fetch: fetchTo(spare, operand), value: spare };
}

function writeBit(operand: Operand, from: Value): Lifted {
  const [, changed, moved] = BYTES;
  const at = operand.value & 7;
  const { fetch, value: left } = read(byteHolding(operand), changed);
  return [
    { kind: 'join', to: moved, parts: at === 0 ? [from] : [constant(0, at), from] },
    ...fetch,
    { kind: 'and', to: changed, left, right: byte(0xff ^ (1 << at)) },
    { kind: 'or', to: changed, left: changed, right: moved },
    ...write(byteHolding(operand), changed),
  ];
}

function writePsw(from: Value): Lifted {
  return [
    { kind: 'extract', purpose: 'status', to: BANK, from, at: 3, trapsOn: BANK },
    ...[...PSW_FLAGS].map(([at, to]): Operation => ({ kind: 'extract', to, from, at })),
  ];
}

export function write(operand: Operand, from: Value): Lifted {
  const to = placeOf(operand);
  if (to) return to === from ? [] : [{ kind: 'move', to, from }];
  if (isBit(operand)) return writeBit(operand, from);
  if (isPsw(operand)) return writePsw(from);
  return [{ kind: 'store', address: addressOf(operand), from }];
}

export function copy(to: Operand, from: Operand): Lifted {
  const { fetch, value } = read(from, placeOf(to));
  return [...fetch, ...write(to, value)];
}

/** Replaces an operand with what `change` makes of it in the place that it is given. */
export function modify(operand: Operand, change: (held: Place) => Operation): Fetched<Place> {
  const held = placeOf(operand) ?? (isBit(operand) ? BITS[0] : BYTES[0]);
  const { fetch } = read(operand, held);
  return { fetch: [...fetch, change(held), ...write(operand, held)], value: held };
}
