// The state in which a routine is called.
import { InputError } from '../../../formats/input-error';
import type { Call, Region } from '../../../machine/call';
import { registersOnEntry } from '../../../machine/convention';
import {
  junk,
  junkBytes,
  permissions,
  placeArguments,
  type Space,
} from '../../../machine/simulator/arguments';
import { State, type MemoryMap } from '../../../machine/simulator/state';
import type { Image } from '../../../toolchain/image';
import { HOME_BYTES, O32 } from '../convention';
import type { Core } from '../cores';
import { GUARD, LO, MEMORY, RAM_BYTES, RAM_START, RETURN_ADDRESS, STACK_POINTER } from '../places';
import { NO_JUMP, PIPELINE, STATE_WORDS } from './timing';

/** The return address that a routine is given. No code is there. */
export const CALLER = 0x40_0000;
export const STACK_TOP = RAM_START + RAM_BYTES - HOME_BYTES;

const SPACE: Space = {
  memory: MEMORY,
  start: RAM_START,
  bytes: STACK_TOP - RAM_START,
  alignment: 4,
};
const MOST_ARGUMENTS = 4;

const memoryMap: MemoryMap = ({ code, data }, _, address) =>
  (address < RAM_START ? code.at(address) : data.at(address - RAM_START)) ?? 0;

export interface Entry {
  readonly state: State;
  readonly regions: readonly Region[];
  /** By offset in the RAM: what the routine may do with each byte that is not on its stack. */
  readonly allowed: Uint8Array;
  /** The stack may grow down to here. */
  readonly stackLimit: number;
}

export function enter({ extended }: Core, { bytes, statics }: Image, call: Call): Entry {
  const { salt = 0, buffers } = call;
  if (buffers.length > MOST_ARGUMENTS && !call.calling)
    throw new InputError(`it has more arguments than the ${MOST_ARGUMENTS} that go in registers`);
  const staticBytes = statics?.length ?? 0;
  const regions = placeArguments(call, SPACE, staticBytes);
  const inRam = regions.map((region) => ({ ...region, address: region.address - RAM_START }));
  const data = junkBytes(RAM_BYTES, salt);
  data.set(statics ?? []);
  for (const { contents, address } of inRam) data.set(contents ?? [], address);

  const words = new Int32Array(STATE_WORDS);
  words.set(new Int32Array(junkBytes(4 * (LO.index + 1), salt).buffer));
  words[0] = 0;
  words[GUARD.index] = extended ? junk(RAM_BYTES, salt) : 0;
  words[STACK_POINTER.index] = STACK_TOP;
  words[RETURN_ADDRESS.index] = CALLER;
  words[PIPELINE.jump] = NO_JUMP;
  for (const [register, value] of registersOnEntry(O32, call, regions)) words[register] = value;
  return {
    state: new State(memoryMap, bytes, words, data, call.entry),
    regions,
    allowed: permissions({ ...SPACE, start: 0, bytes: RAM_BYTES }, staticBytes, inRam),
    stackLimit: Math.max(RAM_START + staticBytes, ...regions.map((r) => r.address + r.size)),
  };
}
