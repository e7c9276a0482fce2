import type { Storage } from '../../../machine/run';
import { describeStrayAccess } from '../../../machine/simulator/arguments';
import { readWord, SPL } from '../data-space';
import { ownerOf } from '../peripherals/peripheral';
import type { Entry } from './entry';

/** Below the stack pointer, an interrupt could overwrite the byte at any time. */
export function isOnStack(address: number, data: Uint8Array, entry: Entry): boolean {
  return address > readWord(data, SPL) && address <= entry.stackPointer;
}

export function storageAt(address: number, entry: Entry): Storage | undefined {
  const offset = address - entry.chip.sramStart;
  if (offset < 0) return undefined;
  return offset < entry.staticBytes || address > entry.stackPointer ? 'initialised' : 'plain';
}

function describeOutsideSram(address: number, { chip, data }: Entry): string | undefined {
  if (address >= data.length) return 'outside memory';
  const owner = ownerOf(address);
  if (owner) return `a register of ${owner}, which is not attached to this chip`;
  return address < chip.sramStart ? 'which is a register or a port, not SRAM' : undefined;
}

export function describeForbidden(address: number, access: number, entry: Entry): string {
  return describeStrayAccess(address, access, entry.regions, describeOutsideSram(address, entry));
}
