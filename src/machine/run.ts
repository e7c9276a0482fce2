// One call under way. Running, comparing and checking results need only `Run`, which a circuit can
// be too. Looking into instructions needs a `ProcessorRun`.
import type { Call, Convention, Region, Violation } from './call';
import type { Code } from './code';
import type { Stray } from './fault';
import type { Issue } from './issue';
import type { Memory, Place } from './operations';
import type { PeripheralMoment } from './peripheral-view';

/** Only the target that made it knows what else it holds. */
export interface Snapshot {
  readonly cycles: number;
}

export interface Run<Saved extends Snapshot = Snapshot> {
  readonly call: Call;
  readonly cycles: number;
  readonly finished: boolean;
  /** A digest of every turn taken, and of any wait that data decides. Runs that share it are alike in time. */
  readonly path: number;
  /** The most stack used so far, not counting the caller's return address. */
  readonly stackBytes: number;
  /** Runs until it has finished or `cycle` is reached, whichever is first. Throws a Fault. */
  runTo(cycle: number): void;
  snapshot(): Saved;
  restore(snapshot: Saved): void;
  /** What an argument holds now. */
  argument(name: string): Uint8Array;
  /** The number that a finished run returns, and the name of where it is. */
  returned(): { readonly name: string; readonly value: number };
  /** Of a finished run. */
  violations(): Violation[];
  /** Those that a tolerant call has gone on past. */
  strays?(): Stray[];
}

export interface Executable<Started extends Run = Run> {
  /** A run that stands before its first cycle. Throws an InputError if the arguments do not fit. */
  start(call: Call): Started;
}

/** An image on a processor. */
export interface Program extends Code, Executable<ProcessorRun> {
  readonly convention: Convention;
}

export interface ProcessorState {
  /** The byte address of the next instruction. */
  readonly pc: number;
  readonly cycles: number;
  read(place: Place): number;
  byteAt(memory: Memory, address: number): number;
}

/**
 * Told of the instructions that use the stack, by address, just after each has run, with its delay
 * slots. Where there is no push, it is told of the stores and loads that save and restore registers.
 */
export interface StackObserver {
  /** A call that `onlyReserves` goes to the next instruction, as a short way to take some stack. */
  called(address: number, onlyReserves: boolean): void;
  returned(address: number): void;
  pushed?(address: number): void;
  popped?(address: number): void;
}

/** Something that did no harm in this run, but could on a real board. */
export interface Hazard {
  readonly address: number;
  readonly reason: string;
}

/** A call finds code, variables and its return address initialised. Plain memory holds anything. */
export type Storage = 'initialised' | 'plain';

/** Its snapshots are states that can be read. */
export interface ProcessorRun extends Run<ProcessorState>, ProcessorState {
  readonly program: Program;
  readonly regions: readonly Region[];
  readonly onEntry: ProcessorState;
  /** The bytes on the stack beyond those on entry, whichever way it grows. */
  readonly stackDepth: number;
  /** By address: the cycles that each instruction has taken. */
  readonly cyclesAt: Uint32Array;
  observer?: StackObserver;
  /** By address: how often each instruction has run. */
  executions(): Uint32Array;
  step(): void;
  /** For experiments, such as putting a lost carry back. */
  set(place: Place, value: number): void;
  /** Goes on from this address instead. For following a path that no known input takes. */
  steer(address: number): void;
  /** Undefined for a port, which need not keep what is written to it. */
  storageAt(memory: Memory, address: number): Storage | undefined;
  hazards(): Hazard[];
  strays(): Stray[];
  /** On a processor that can stall: how the instruction at `pc` will go. */
  nextIssue?(): Issue | undefined;
  /** Of a run that has faulted: how much stack the whole call needs, if that is more than it had. */
  stackShortage?(): { readonly needed: number; readonly free: number } | undefined;
  /** The attached extension, if any, just after the instruction that began in the state `before`. */
  peripheralAfter?(before: ProcessorState): PeripheralMoment | undefined;
}

/** The digest of a run's path, with one more turn. */
export function pathAfter(path: number, to: number): number {
  return (Math.imul(path, 0x01000193) + to + (path >>> 15)) & 0x3fffffff;
}

export function bytesAt(
  state: ProcessorState,
  memory: Memory,
  address: number,
  count: number,
): Uint8Array {
  return new Uint8Array(count).map((_, index) => state.byteAt(memory, address + index));
}

/** The number in several places side by side, the lowest first. */
export function joinedValue(state: ProcessorState, parts: readonly Place[]): number {
  return parts.reduceRight((sum, part) => sum * 2 ** part.bits + state.read(part), 0);
}
