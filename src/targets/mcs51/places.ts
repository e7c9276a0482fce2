// The 8051's registers, flags and memories, as lifted operations name them.
import type { Memory, Place } from '../../machine/operations';
import { SFR } from './memory-map';

export const FLASH: Memory = { name: 'flash', addressBits: 16, holdsCode: true };
export const IRAM: Memory = { name: 'internal RAM', addressBits: 8, holdsCode: false };
export const XRAM: Memory = { name: 'external RAM', addressBits: 16, holdsCode: false };

export const PLACES: Place[] = [];

function define(kind: Place['kind'], name: string, bits: number, more?: Partial<Place>): Place {
  const place = { kind, index: PLACES.length, bits, name, ...more };
  PLACES.push(place);
  return place;
}

/** Bank 0, the only one that a routine may select. */
export const REGISTERS: readonly Place[] = Array.from({ length: 8 }, (_, number) =>
  define('register', `r${number}`, 8),
);
export const A = define('register', 'A', 8);
export const B = define('register', 'B', 8);
export const DPL = define('register', 'DPL', 8, { addressing: true });
export const DPH = define('register', 'DPH', 8, { addressing: true });
export const DPTR: readonly Place[] = [DPL, DPH];

const USER_FLAG_1 = define('flag', 'F1', 1, { title: 'user flag 1' });
export const OVERFLOW = define('flag', 'OV', 1, { title: 'overflow' });
const USER_FLAG_0 = define('flag', 'F0', 1, { title: 'user flag 0' });
export const HALF_CARRY = define('flag', 'AC', 1, { title: 'auxiliary carry' });
export const CARRY = define('flag', 'C', 1, { title: 'carry' });

/** By their position in PSW. Bit 0 is the parity of A, and bits 3 and 4 select the bank. */
export const PSW_FLAGS: ReadonlyMap<number, Place> = new Map([
  [1, USER_FLAG_1],
  [2, OVERFLOW],
  [5, USER_FLAG_0],
  [6, HALF_CARRY],
  [7, CARRY],
]);
export const BANK_BITS = 0x18;

export const STACK_POINTER = define('special', 'SP', 8);
/** The high byte of the address in `movx @Ri`. */
export const PAGE = define('special', 'P2', 8);

export const BITS = [0, 1].map((number) => define('temporary', `bit ${number}`, 1));
export const NIBBLES = [0, 1, 2, 3].map((number) => define('temporary', `nibble ${number}`, 4));
export const BYTES = [0, 1, 2, 3].map((number) => define('temporary', `byte ${number}`, 8));
export const BANK = define('temporary', 'bank', 2);
export const WIDE = define('temporary', 'wide', 16);

/** The places that also have a direct address. */
export const PLACE_AT: ReadonlyMap<number, Place> = new Map([
  ...REGISTERS.entries(),
  [SFR.sp, STACK_POINTER],
  [SFR.dpl, DPL],
  [SFR.dph, DPH],
  [SFR.p2, PAGE],
  [SFR.acc, A],
  [SFR.b, B],
]);
