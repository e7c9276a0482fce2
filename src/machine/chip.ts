// The ATmega128's data space: 32 registers, then I/O, then 4 KB of SRAM.
import { SRAM_BYTES, SRAM_START } from '../toolchain/image';

export { SRAM_BYTES, SRAM_START };
export const DATA_BYTES = SRAM_START + SRAM_BYTES;

/** Add this to an `in` or `out` port to get its data address. */
export const IO_BASE = 0x20;
export const RAMPZ = 0x5b;
export const SPL = 0x5d;
export const SPH = 0x5e;
export const SREG = 0x5f;

export function readWord(data: Uint8Array, address: number): number {
  return data[address] | (data[address + 1] << 8);
}

export function formatAddress(address: number): string {
  return `0x${address.toString(16).padStart(4, '0')}`;
}
