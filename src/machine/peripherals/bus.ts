// Joins a peripheral to the CPU. The peripheral is clocked lazily, just before anything could see
// the difference, so the run loop need not know of it. Only the CPU's instructions can fault, which
// keeps a fault at the same place whether the machine runs or steps.
import { ByteMultiplier } from './byte-multiplier';
import { Misuse, type Peripheral, type PeripheralName, type Transfer } from './peripheral';
import { SERIAL_DESIGNS } from './serial-design';
import { SerialMultiplier } from './serial-multiplier';

export function createPeripheral(name: PeripheralName): Peripheral {
  return name === '8x8' ? new ByteMultiplier() : new SerialMultiplier(SERIAL_DESIGNS[name]);
}

/** Why the CPU could not load or store at this address, if it could not. */
type Objection = (address: number, writes: boolean) => string | undefined;

export class Bus {
  readonly peripheral: Peripheral;
  private cycles = 0;

  constructor(
    name: PeripheralName,
    private readonly data: Uint8Array,
    private readonly objection: Objection,
  ) {
    this.peripheral = createPeripheral(name);
  }

  catchUp(cycles: number): void {
    const { peripheral, data } = this;
    for (let cycle = this.cycles; cycle < cycles && peripheral.busy; cycle++) peripheral.tick(data);
    this.cycles = cycles;
  }

  restore(cycles: number, state?: Int32Array): void {
    this.cycles = cycles;
    if (state) this.peripheral.state.set(state);
  }

  /** Serves a load, or a store of `value`, that is about to run. Returns what is wrong, if anything. */
  access(port: number, value?: number): string | undefined {
    try {
      if (value === undefined) this.data[port] = this.peripheral.read(port);
      const transfer = value === undefined ? undefined : this.peripheral.write(port, value);
      const wrong = transfer && this.objectionTo(transfer);
      return wrong && `gives the ${this.peripheral.name} an address at which it ${wrong}`;
    } catch (error) {
      if (error instanceof Misuse) return error.message;
      throw error;
    }
  }

  /** What is wrong, if anything, now that the stack pointer has risen. */
  afterRelease(returned: boolean): string | undefined {
    const { peripheral } = this;
    if (!peripheral.busy) return undefined;
    if (returned) return `returns while the ${peripheral.name} is busy`;
    return peripheral.pending().some((transfer) => this.objectionTo(transfer))
      ? `gives up stack that the ${peripheral.name} has yet to use`
      : undefined;
  }

  private objectionTo({ address, size, writes }: Transfer): string | undefined {
    for (let index = 0; index < size; index++) {
      const wrong = this.objection(address + index, writes);
      if (wrong) return wrong;
    }
    return undefined;
  }
}
