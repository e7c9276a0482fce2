// The state of a chip just after a caller's `call`.
import type { Call, Region } from '../../../machine/call';
import { registersOnEntry } from '../../../machine/convention';
import { junk, junkBytes, permissions, placeArguments } from '../../../machine/simulator/arguments';
import type { Chip } from '../chips';
import { AVR_GCC } from '../convention';
import { dataBytes, INTERRUPT_FLAG, IO_BASE, SPL, SREG } from '../data-space';
import { SRAM } from '../places';

export interface Entry {
  readonly chip: Chip;
  readonly data: Uint8Array;
  /** The arguments, in order. */
  readonly regions: readonly Region[];
  /** By address, what it may do with its arguments and its variables. */
  readonly allowed: Uint8Array;
  /** How much of the SRAM, from its start, holds the program's own variables. */
  readonly staticBytes: number;
  /** Just under the return address, which is at the top of the SRAM. */
  readonly stackPointer: number;
  /** The word address that the routine returns to: the last in flash. */
  readonly returnAddress: number;
}

/** `statics` are the image's variables, as the C start-up code would leave them. */
export function enter(chip: Chip, call: Call, statics: ArrayLike<number> = []): Entry {
  const { sramStart, returnAddressBytes } = chip;
  const { salt = 0 } = call;
  const bytes = chip.sramBytes - returnAddressBytes;
  const space = { memory: SRAM, start: sramStart, bytes, alignment: 1 };
  const regions = placeArguments(call, space, statics.length);
  const data = junkBytes(dataBytes(chip), salt);
  data.fill(0, IO_BASE, sramStart);
  data[1] = 0;
  data[SREG] = salt === 0 ? 0 : junk(SREG, salt) & ~INTERRUPT_FLAG;
  if (salt % 2 === 1) data[SREG] |= INTERRUPT_FLAG;
  const stackPointer = data.length - 1 - returnAddressBytes;
  data.set([stackPointer & 0xff, stackPointer >> 8], SPL);
  const returnAddress = chip.flashBytes / 2 - 1;
  for (let at = 0; at < returnAddressBytes; at++) {
    data[data.length - 1 - at] = returnAddress >> (8 * at);
  }
  data.set(statics, sramStart);
  for (const { contents = [], address } of regions) data.set(contents, address);
  for (const [register, value] of registersOnEntry(AVR_GCC, call, regions)) data[register] = value;
  const allowed = permissions(space, statics.length, regions);
  return { chip, data, regions, allowed, staticBytes: statics.length, stackPointer, returnAddress };
}
