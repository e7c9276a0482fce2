// What `npm run synthesise` writes for a design: its logic as word-wide cells, for running.
import type { Synthesis } from '../../machine/circuit';

/** Nets 0 and 1 are those constants. The cells' outputs follow, in order, each lowest bit first. */
export const FIRST_NET = 2;

/** Nets, the lowest bit first. A triple is `count` nets from `first` on, `step` apart. */
export type Bits = readonly (number | readonly [first: number, count: number, step: number])[];

/**
 * An `input` has no operands. A `register` has its next value and an enable, and a `mux` a select
 * and its values for 0 and for 1. The other kinds are Yosys's, on unsigned operands. Only a
 * register's operands may come from later cells.
 */
export type Cell = readonly [kind: string, width: number, ...operands: Bits[]];

export interface Netlist {
  readonly synthesis: Synthesis;
  readonly cells: readonly Cell[];
  readonly inputs: readonly string[];
  readonly outputs: readonly string[];
  /** The ports, the registers, and the wires of the top module and its instances. */
  readonly signals: Readonly<Record<string, Bits>>;
  /** Of the registers that say which command is running. `done` depends on no others. */
  readonly control: Bits;
}

export function expand(bits: Bits): number[] {
  return bits.flatMap((run) =>
    typeof run === 'number' ? run : Array.from({ length: run[1] }, (_, i) => run[0] + i * run[2]),
  );
}

export function compress(nets: readonly number[]): Bits {
  const runs: Bits[number][] = [];
  for (let at = 0; at < nets.length;) {
    const step = nets[at + 1] - nets[at];
    let count = 1;
    while (nets[at + count] === nets[at] + count * step) count++;
    runs.push(count > 2 ? [nets[at], count, step] : nets[at]);
    at += count > 2 ? count : 1;
  }
  return runs;
}
