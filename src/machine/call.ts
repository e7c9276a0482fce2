// What a routine is given, and what it must leave as its caller had it.
import type { Memory, Place } from './operations';

export interface Buffer {
  readonly name: string;
  readonly size: number;
  /** What an input holds. An output starts as junk. */
  readonly contents?: Uint8Array;
  readonly writable: boolean;
  /** Its size is an argument too, the one after its pointer. */
  readonly hasLength?: boolean;
  /** Its top byte is always 0, and starts so, as a routine need not write it. */
  readonly hasSpareByte?: boolean;
}

/** A buffer, where a processor has put it. Aliased ones have the same address. */
export interface Region extends Buffer {
  readonly memory: Memory;
  readonly address: number;
}

export interface CallOptions {
  /** Two arguments, by name, that share their memory. */
  readonly alias?: readonly [string, string];
  /**
   * Varies all that a routine may not rely on: junk, flags, and where the arguments lie.
   * With an odd one, interrupts are on.
   */
  readonly salt?: number;
  /** The run goes on past a stray load or store, where that is safe. */
  readonly tolerant?: boolean;
}

/** How a routine is called, where that is not by its target's convention. Registers are by index. */
export interface Calling {
  /** As it was declared, for labelling its costs. */
  readonly flags: string;
  /** For each argument, the register in which its pointer begins. */
  readonly pointers: readonly number[];
  readonly presets: readonly (readonly [register: number, value: number])[];
  readonly clobbered: readonly number[];
  /** The bytes past the stack pointer that it may use. */
  readonly scratch: number;
}

export interface Call extends CallOptions {
  readonly entry: number;
  readonly calling?: Calling;
  /** The outputs, then the inputs. */
  readonly buffers: readonly Buffer[];
  /** The extension that is attached, by the name that its target knows it by. */
  readonly peripheral?: string;
  /** The cycles after which the run counts as stuck. */
  readonly budget?: number;
}

export const DEFAULT_CYCLE_BUDGET = 100_000_000;

/** A calling convention, for routines whose arguments are all pointers. */
export interface Convention {
  /** What a routine must keep, as a sentence for those who write one. */
  readonly rules: string;
  readonly preserved: readonly Place[];
  readonly interruptFlag?: Place;
  readonly returned: Place;
  /** A register that holds zero on entry. */
  readonly zero?: Place;
  /** It cannot be given another value. */
  readonly isZeroFixed?: boolean;
  /** The name of each place where a pointer could be passed, by the register that it begins in. */
  readonly pointers: ReadonlyMap<number, string>;
  /** The index of the register in which the pointer to an argument begins. */
  argumentRegister(position: number): number;
  /** The registers of a pointer that begins in this one, the lowest first. */
  pointerFrom(register: number): readonly Place[];
}

/** One way in which a finished run has broken its convention. */
export interface Violation {
  /** One clause for each place that is left wrong: "r2 is not preserved". */
  readonly problems: readonly string[];
  readonly places: readonly Place[];
  /** Whole sentences, which also say how to mend it. */
  readonly advice: string;
}
