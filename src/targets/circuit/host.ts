// What the world outside a circuit does before `start` and after `done`. These clocks are not
// counted, just as a processor finds its arguments in memory.
import type { Route } from '../../machine/circuit';
import { fromLittleEndian, toLittleEndian } from '../../math/bytes';
import type { Logic } from './logic';

export const RESET_CLOCKS = 2;

export class Host {
  constructor(
    private readonly logic: Logic,
    private readonly state: Int32Array,
  ) {}

  reset(): void {
    const ports = this.logic.netlist.inputs.map((port) => [port, 0] as const);
    this.logic.drive(this.state, Object.fromEntries(ports));
    for (let clock = 0; clock < RESET_CLOCKS; clock++) this.pulse('reset');
  }

  write(route: Route, bytes: Uint8Array): void {
    const { logic, state } = this;
    if ('port' in route) return logic.drive(state, { [route.port]: fromLittleEndian(bytes) });
    if ('bits' in route) {
      const value = fromLittleEndian(bytes);
      for (let bit = route.bits - 1; bit >= 0; bit--)
        this.pulse('write', { address: route.address, data_in: (value >> BigInt(bit)) & 1n });
      return;
    }
    const { addresses, wordBytes, words } = route;
    const size = bytes.length / addresses.length;
    addresses.forEach((address, index) => {
      const part = bytes.subarray(index * size, (index + 1) * size);
      for (let at = 0; at < words * wordBytes; at += wordBytes)
        this.pulse('write', { address, data_in: fromLittleEndian(part.slice(at, at + wordBytes)) });
    });
  }

  read(route: Route, size: number): Uint8Array {
    const { logic, state } = this;
    if ('port' in route) return toLittleEndian(logic.read(state, route.port), size);
    if ('bits' in route) throw new Error('a serial argument cannot be read back');
    const { addresses, wordBytes } = route;
    const bytes = new Uint8Array(size);
    for (let at = 0; at < size; at += wordBytes) {
      logic.drive(state, { address: addresses[Math.floor((at * addresses.length) / size)] });
      bytes.set(toLittleEndian(logic.read(state, 'data_out'), wordBytes), at);
      this.pulse('read');
    }
    return bytes;
  }

  /** Raises a port for one clock. */
  private pulse(port: string, others: Readonly<Record<string, bigint | number>> = {}): void {
    this.logic.drive(this.state, { ...others, [port]: 1 });
    this.logic.clock(this.state, 1);
    this.logic.drive(this.state, { [port]: 0 });
  }
}
