// The state in which a call begins.
import { InputError } from '../../../formats/input-error';
import type { Call, Region } from '../../../machine/call';
import { registersOnEntry } from '../../../machine/convention';
import {
  junk,
  junkBytes,
  permissions,
  placeArguments,
  READ,
  WRITE,
  type Space,
} from '../../../machine/simulator/arguments';
import { State } from '../../../machine/simulator/state';
import type { Image } from '../../../toolchain/image';
import { KEIL_C51 } from '../convention';
import { RETURN_ADDRESS_BYTES, STACK_START, XRAM_BYTES, XRAM_SCRATCH_BYTES } from '../memory-map';
import { PLACES, STACK_POINTER, XRAM } from '../places';
import { IRAM_SLOT, memoryMap, SLOTS } from './slots';

/** The routine has finished when it returns to this address, which lies beyond the flash. */
export const CALLER = 0xffff;

/** SP on entry, when the stack holds just the return address. */
export const ENTRY_SP = STACK_START + RETURN_ADDRESS_BYTES - 1;

const REGISTER_ARGUMENTS = 3;

const SPACE: Space = {
  memory: XRAM,
  start: XRAM_SCRATCH_BYTES,
  bytes: XRAM_BYTES - XRAM_SCRATCH_BYTES,
  alignment: 1,
};

export interface Entry {
  readonly state: State;
  readonly regions: readonly Region[];
  /** By address in external RAM. */
  readonly allowed: Uint8Array;
}

export function enter({ bytes, statics = new Uint8Array() }: Image, call: Call): Entry {
  if (call.buffers.length > REGISTER_ARGUMENTS && !call.calling) {
    throw new InputError(
      `it has ${call.buffers.length} arguments, and the 8051's registers pass only ${REGISTER_ARGUMENTS}`,
    );
  }
  const { salt = 0 } = call;
  const regions = placeArguments(call, SPACE, statics.length);
  const words = new Int32Array(SLOTS).map((_, slot) => junk(XRAM_BYTES + slot, salt));
  const state = new State(memoryMap, bytes, words, junkBytes(XRAM_BYTES, salt), call.entry);
  for (const { index, bits } of PLACES) words[index] &= 2 ** bits - 1;
  words.fill(CALLER & 0xff, IRAM_SLOT + STACK_START, IRAM_SLOT + ENTRY_SP + 1);
  state.set(STACK_POINTER, ENTRY_SP);
  state.data.set(statics, SPACE.start);
  for (const { contents = [], address } of regions) state.data.set(contents, address);
  for (const [register, value] of registersOnEntry(KEIL_C51, call, regions))
    words[register] = value;
  const allowed = permissions(SPACE, statics.length, regions).fill(READ | WRITE, 0, SPACE.start);
  return { state, regions, allowed };
}
