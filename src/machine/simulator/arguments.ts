// Where a call's arguments lie, what surrounds them, and what a routine may do with each byte.
import { InputError } from '../../formats/input-error';
import { formatAddress, formatCount } from '../../formats/units';
import type { Call, Region } from '../call';
import type { Memory } from '../operations';

export const READ = 1;
export const WRITE = 2;

/** Forbidden bytes around each argument, so that an overrun faults at once. */
const GUARD_BYTES = 16;
/** The salt moves the arguments by less than this. */
const SHIFT_BYTES = 256;
/** How far from an argument a stray access is still taken to be aimed at it. */
const NEAR_BYTES = 8;

/** The part of a memory that holds a program's variables, then the arguments, and perhaps a stack. */
export interface Space {
  readonly memory: Memory;
  readonly start: number;
  readonly bytes: number;
  /** Each argument's address is a multiple of this. */
  readonly alignment: number;
}

/** What a register or a byte holds when nothing has been put there. */
export function junk(address: number, salt: number): number {
  return Math.imul(address + 1 + salt * 97, 0x9e3779b1) >>> 24;
}

/** A comparison makes thousands of short calls with one salt. */
let lastJunk: { readonly salt: number; readonly data: Uint8Array } | undefined;

export function junkBytes(size: number, salt: number): Uint8Array<ArrayBuffer> {
  if (lastJunk?.salt !== salt || lastJunk.data.length < size) {
    const data = new Uint8Array(size);
    for (let address = 0; address < size; address++) data[address] = junk(address, salt);
    lastJunk = { salt, data };
  }
  return lastJunk.data.slice(0, size);
}

/** Throws an InputError if the variables leave no room for the arguments. */
export function placeArguments(
  { buffers, alias, salt = 0 }: Call,
  { memory, start, bytes, alignment }: Space,
  staticBytes: number,
): Region[] {
  const aligned = (address: number): number => Math.ceil(address / alignment) * alignment;
  const needed = buffers.reduce(
    (sum, { size }) => sum + GUARD_BYTES + aligned(size),
    aligned(staticBytes),
  );
  if (needed > bytes) {
    throw new InputError(
      `the program needs ${formatCount(needed)} bytes of ${memory.name}, ${formatCount(needed - bytes)} more than the chip has free, ` +
        `since its variables take ${formatCount(staticBytes)} beside the arguments; keep constant tables in flash`,
    );
  }
  // Where the memory is nearly full, the stack needs the room more than the shift does.
  const shifts = Math.min(SHIFT_BYTES, 1 + ((bytes - needed) >> 3));
  const regions: Region[] = [];
  let free = start + staticBytes + GUARD_BYTES + ((salt * 37) % shifts);
  for (const buffer of buffers) {
    const twin = alias?.includes(buffer.name) && regions.find(({ name }) => alias.includes(name));
    const address = twin ? twin.address : aligned(free);
    free = Math.max(free, address + buffer.size + GUARD_BYTES);
    const contents = buffer.hasSpareByte
      ? new Uint8Array(buffer.size).map((_, at) =>
          at < buffer.size - 1 ? junk(address + at, salt) : 0,
        )
      : buffer.contents;
    regions.push({ ...buffer, contents, memory, address });
  }
  return regions;
}

/** By address, what a routine may do with its variables and arguments. Its stack is not in here. */
export function permissions(
  { start, bytes }: Space,
  staticBytes: number,
  regions: readonly Region[],
): Uint8Array {
  const allowed = new Uint8Array(start + bytes).fill(READ | WRITE, start, start + staticBytes);
  for (const { address, size, writable } of regions) {
    for (let i = 0; i < size; i++) allowed[address + i] |= writable ? READ | WRITE : READ;
  }
  return allowed;
}

/** `what` says what lies there, for an address that is not in the space at all. */
export function describeStrayAccess(
  address: number,
  access: number,
  regions: readonly Region[],
  what = describeAddress(address, regions),
): string {
  return `${access === READ ? 'reads' : 'writes'} ${formatAddress(address)}, ${what}`;
}

function describeAddress(address: number, regions: readonly Region[]): string {
  for (const { name, size, address: start } of regions) {
    const index = address - start;
    if (index >= 0 && index < size) return `which is the input ${name}[${index}]`;
    if (index >= -NEAR_BYTES && index < size + NEAR_BYTES) {
      return `which is ${name}[${index}], but ${name} has ${size} bytes`;
    }
  }
  return 'outside its arguments and the stack that it has reserved';
}
