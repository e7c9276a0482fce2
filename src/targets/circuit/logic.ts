// A compiled netlist. It holds no state, so all runs of a design share it.
import { compileClocker, compileReader, type Clocker, type Reader } from './compile';
import { driversOf, Graph, LIMB, limbsFor } from './graph';
import { expand, type Netlist } from './netlist';

export class Logic {
  readonly widths: ReadonlyMap<string, number>;
  readonly clock: Clocker;
  readonly control: Reader;
  private readonly graph: Graph;
  private readonly readers = new Map<string, Reader>();

  constructor(readonly netlist: Netlist) {
    this.graph = new Graph(netlist);
    const control = this.graph.valueOf(netlist.control);
    this.clock = compileClocker(this.graph, control);
    this.control = compileReader(this.graph, control);
    const signals = Object.entries(netlist.signals);
    this.widths = new Map(signals.map(([name, bits]) => [name, expand(bits).length]));
  }

  /** The inputs and registers, all 0. */
  newState(): Int32Array {
    return new Int32Array(this.graph.stateLimbs);
  }

  read(state: Int32Array, name: string): bigint {
    let reader = this.readers.get(name);
    if (!reader) {
      if (!this.widths.has(name)) throw new Error(`the circuit has no signal ${name}`);
      reader = compileReader(this.graph, this.graph.valueOf(this.netlist.signals[name]));
      this.readers.set(name, reader);
    }
    return reader(state).reduceRight((sum, limb) => (sum << BigInt(LIMB)) | BigInt(limb >>> 0), 0n);
  }

  /** Puts values on input ports. One that the design lacks is left out, as `read` may be. */
  drive(state: Int32Array, values: Readonly<Record<string, bigint | number>>): void {
    for (const [port, value] of Object.entries(values)) {
      if (!this.netlist.inputs.includes(port)) continue;
      const [{ slot = 0, width }] = driversOf(this.graph.valueOf(this.netlist.signals[port]));
      for (let limb = 0; limb < limbsFor(width); limb++)
        state[slot + limb] = Number(BigInt.asIntN(LIMB, BigInt(value) >> BigInt(LIMB * limb)));
    }
  }
}
