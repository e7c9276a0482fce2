// A circuit: a target without instructions, whose state is its flip-flops by name.
import type { Sources } from '../toolchain/expander';
import type { Arguments } from './export';
import type { Executable, Run, Snapshot } from './run';

/**
 * A Verilog module with its parameters chosen. It has the ports clk, reset, start and done, and
 * marks with `(* control *)` the registers that say which command is running.
 */
export interface Design {
  /** Of its netlist, and of its module in an export. */
  readonly name: string;
  readonly top: string;
  /** From public/rtl/, with the top's first, and with those that they include. */
  readonly files: readonly string[];
  /** A string is a Verilog constant. */
  readonly parameters: Readonly<Record<string, number | string>>;
}

/** How an argument gets into a circuit, or out of it. */
export type Route =
  /** Whole, on a port of its own. */
  | { readonly port: string }
  /**
   * On data_in or data_out, with an address for each of its equal parts, and the lowest word first.
   * A part is written as `words` words, with zeros after its own.
   */
  | { readonly addresses: readonly number[]; readonly wordBytes: number; readonly words: number }
  /** On data_in, a bit in each clock, from the top. */
  | { readonly address: number; readonly bits: number };

export interface Wiring {
  readonly routes: Readonly<Record<string, Route>>;
  /** Ports that are held throughout, such as one that chooses the job. */
  readonly held?: Readonly<Record<string, number>>;
}

export interface GateCount {
  readonly gates: number;
  readonly flipFlops: number;
  /** In µm². */
  readonly area: number;
}

/** Measured on the synthesised gates, by the method in docs/circuits.md. */
export interface Synthesis extends GateCount {
  /** In ns: the shortest that a clock can be. */
  readonly criticalPath: number;
  /** By instance in the top module, the largest first. */
  readonly blocks: readonly (GateCount & { readonly name: string })[];
}

/** Every named register and wire, between two clock edges. Names are as `controller.step`. */
export interface Signals {
  read(name: string): bigint;
}

export interface CircuitState extends Snapshot, Signals {}

export interface CircuitRun extends Run<CircuitState>, Signals {
  readonly circuit: Circuit;
  /** Told just before the first clock of each command. */
  onCommand?: () => void;
}

export interface Circuit extends Executable<CircuitRun> {
  readonly design: Design;
  readonly sources: Sources;
  readonly wiring: Wiring;
  readonly synthesis: Synthesis;
  /** All but clk. */
  readonly ports: Readonly<Record<'inputs' | 'outputs', readonly string[]>>;
  /** The width of each signal that can be read. */
  readonly widths: ReadonlyMap<string, number>;
}

/** A run whose result BigInt has confirmed, for a test bench to repeat. */
export interface BenchCall {
  readonly id: string;
  readonly circuit: Circuit;
  readonly inputs: Arguments;
  readonly outputs: Arguments;
  readonly cycles: number;
}

/** Simulating one clock takes about as long as this many of a processor's cycles. */
export const CYCLES_PER_CLOCK = 10;

/** In seconds, at the fastest clock that the critical path allows. */
export function shortestTime(cycles: number, criticalPath: number): number {
  return (cycles * criticalPath) / 1e9;
}
