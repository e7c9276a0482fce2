// One run of a circuit, from the clock that takes `start` to the one that raises `done`.
import { formatCount } from '../../formats/units';
import { DEFAULT_CYCLE_BUDGET, type Call, type Violation } from '../../machine/call';
import type { Circuit, CircuitRun, CircuitState } from '../../machine/circuit';
import { pathAfter } from '../../machine/run';
import { Random } from '../../math/random';
import { Host } from './host';
import type { Logic } from './logic';

interface Saved extends CircuitState {
  readonly state: Int32Array;
  readonly path: number;
  readonly finished: boolean;
}

export class Simulation implements CircuitRun {
  cycles = 0;
  path = 0;
  finished = false;
  readonly stackBytes = 0;
  onCommand?: () => void;
  private readonly state: Int32Array;

  constructor(
    readonly circuit: Circuit,
    private readonly logic: Logic,
    readonly call: Call,
  ) {
    this.state = logic.newState();
    // Real flip-flops power up at random, and a design may rely only on what its reset clears.
    if (call.salt !== undefined) {
      const junk = new Random(`flip-flops/${call.salt}`).bytes(this.state.byteLength);
      new Uint8Array(this.state.buffer).set(junk);
    }
    const { routes, held } = circuit.wiring;
    const host = new Host(logic, this.state);
    host.reset();
    for (const { name, contents } of call.buffers) if (contents) host.write(routes[name], contents);
    logic.drive(this.state, { ...held, start: 1 });
  }

  runTo(cycle: number): void {
    const { logic, state } = this;
    const budget = this.call.budget ?? DEFAULT_CYCLE_BUDGET;
    while (this.cycles < cycle && !this.finished) {
      if (this.cycles >= budget)
        throw new Error(`the circuit is not done after ${formatCount(budget)} clocks`);
      const isFirst = this.cycles === 0;
      if (isFirst) this.onCommand?.();
      const [before] = logic.control(state);
      this.cycles += logic.clock(state, isFirst ? 1 : Math.min(cycle, budget) - this.cycles);
      if (isFirst) logic.drive(state, { start: 0 });
      const [after] = logic.control(state);
      if (after === before) continue;
      this.path = pathAfter(this.path, after);
      this.finished = this.read('done') === 1n;
      if (!this.finished) this.onCommand?.();
    }
  }

  read(name: string): bigint {
    return this.logic.read(this.state, name);
  }

  snapshot(): Saved {
    const { cycles, path, finished, logic } = this;
    const state = this.state.slice();
    return { cycles, path, finished, state, read: (name) => logic.read(state, name) };
  }

  restore({ cycles, path, finished, state }: Saved): void {
    Object.assign(this, { cycles, path, finished });
    this.state.set(state);
  }

  /** Reading moves a queue on, so it is done on a copy. */
  argument(name: string): Uint8Array {
    const [{ size }] = this.call.buffers.filter((buffer) => buffer.name === name);
    return new Host(this.logic, this.state.slice()).read(this.circuit.wiring.routes[name], size);
  }

  returned(): never {
    throw new Error('a circuit returns no status');
  }

  /** It has no caller whose state it could spoil. */
  violations(): Violation[] {
    return [];
  }
}
