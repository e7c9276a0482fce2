// The state of the chip just after a caller's `call`.
import type { Call, Region } from '../../../machine/call';
import { registersOnEntry } from '../../../machine/convention';
import { junk, junkBytes, permissions, placeArguments } from '../../../machine/simulator/arguments';
import { State, type MemoryMap } from '../../../machine/simulator/state';
import type { Image } from '../../../toolchain/image';
import { EABI } from '../convention';
import { FLASH, RAM } from '../memory-map';
import { INTERRUPTS, MEMORY, PLACES, STACK_POINTER } from '../places';

/** Where the routine returns to. No code can lie there. */
export const RETURN_ADDRESS = FLASH.end;
/** The stack pointer on entry, which points at that address. */
export const STACK_TOP = RAM.end - 2;

/** After the places, `State.words` has a word that is always 0, as the base of a fixed address. */
export const NO_BASE = PLACES.length;
/** It also has the cycle at which OP2 was last written. */
export const MULTIPLIED_AT = PLACES.length + 1;

export interface Entry {
  readonly state: State;
  readonly regions: readonly Region[];
  /** By address, what it may do with its arguments and its variables. */
  readonly allowed: Uint8Array;
  /** The stack may not grow below this. */
  readonly argumentsEnd: number;
}

const memoryMap: MemoryMap = ({ words, data, code }, _, address) => {
  if (address >= FLASH.start) return code.at(address) ?? 0;
  if (address >= RAM.start) return data.at(address) ?? 0;
  const place = MEMORY.mapped?.get(address & ~1);
  return place ? (words[place.index] >> (8 * (address & 1))) & 0xff : 0;
};

export function enter({ bytes, statics = new Uint8Array() }: Image, call: Call): Entry {
  const { salt = 0 } = call;
  const space = { memory: MEMORY, start: RAM.start, bytes: STACK_TOP - RAM.start, alignment: 2 };
  const regions = placeArguments(call, space, statics.length);
  const data = junkBytes(RAM.end, salt);
  data.set(statics, RAM.start);
  data.set([RETURN_ADDRESS & 0xff, RETURN_ADDRESS >> 8], STACK_TOP);

  const words = new Int32Array(MULTIPLIED_AT + 1);
  for (const { kind, index, bits } of PLACES) {
    const word = junk(2 * index, salt) | (junk(2 * index + 1, salt) << 8);
    if (kind !== 'temporary') words[index] = word >> (16 - bits);
  }
  words[INTERRUPTS.index] = salt % 2;
  words[STACK_POINTER.index] = STACK_TOP;
  words[MULTIPLIED_AT] = -1;
  for (const { contents = [], address } of regions) data.set(contents, address);
  for (const [register, value] of registersOnEntry(EABI, call, regions)) words[register] = value;
  const ends = regions.map(({ address, size }) => address + size);
  return {
    state: new State(memoryMap, bytes, words, data, call.entry),
    regions,
    allowed: permissions(space, statics.length, regions),
    argumentsEnd: Math.max(RAM.start + statics.length, ...ends),
  };
}
