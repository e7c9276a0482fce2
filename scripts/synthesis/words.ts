// Yosys's word-wide cells as our netlist: in order, numbered, and without the unused ones.
import { compress, FIRST_NET, type Cell, type Netlist } from '../../src/targets/circuit/netlist';
import { cellsByOutput, type YosysBit, type YosysCell, type YosysModule } from './yosys';

type Nets = readonly number[];

const isRegister = ({ type }: YosysCell): boolean => type === '$dff' || type === '$dffe';

class Builder {
  readonly cells: { kind: string; width: number; operands: Nets[] }[] = [];
  /** A value that Verilog leaves open may as well be 0. */
  private readonly nets = new Map<YosysBit, number>([
    ['0', 0],
    ['x', 0],
    ['1', 1],
  ]);
  private nextNet = FIRST_NET;
  private readonly drivers: Map<YosysBit, YosysCell>;

  constructor(module: YosysModule) {
    this.drivers = cellsByOutput(module);
  }

  add(kind: string, width: number, operands: Nets[], names: readonly YosysBit[] = []): Nets {
    this.cells.push({ kind, width, operands });
    const nets = Array.from({ length: width }, () => this.nextNet++);
    names.forEach((name, bit) => this.nets.set(name, nets[bit]));
    return nets;
  }

  isDriven(bit: YosysBit): boolean {
    return bit !== 'x' && (this.nets.has(bit) || this.drivers.has(bit));
  }

  /** Adds whatever cells they still need. */
  netsOf(bits: readonly YosysBit[]): Nets {
    return bits.map((bit) => {
      const driver = this.drivers.get(bit);
      if (driver && !this.nets.has(bit)) this.addLogic(driver);
      return this.nets.get(bit) ?? 0;
    });
  }

  private addLogic({ type, parameters, connections: { A, B = [], S, Y } }: YosysCell): void {
    if (Number(parameters.A_SIGNED)) throw new Error(`a signed ${type} cannot be simulated`);
    const [a, b] = [A, B].map((bits) => this.netsOf(bits));
    if (type !== '$mux' && type !== '$pmux') {
      this.add(type.slice(1), Y.length, b.length > 0 ? [a, b] : [a], Y);
      return;
    }
    // A case statement is a chain of muxes, of which at most one selects its own value.
    this.netsOf(S).reduce<Nets>((otherwise, select, index) => {
      const own = b.slice(index * Y.length, (index + 1) * Y.length);
      return this.add('mux', Y.length, [[select], otherwise, own], Y);
    }, a);
  }
}

/** Ports, registers, and wires down to those of the top module's instances. */
function signalsOf(module: YosysModule, registers: readonly YosysCell[]): [string, YosysBit[]][] {
  const stored = new Set(registers.flatMap(({ connections }) => connections.Q));
  return Object.entries(module.netnames).flatMap(([name, { hide_name, bits, attributes }]) => {
    const depth = (attributes.hdlname ?? name).split(' ').length;
    const isRegister = bits.every((bit) => stored.has(bit));
    const isGenerated = name.includes('[');
    const isWanted = depth <= 2 && (isRegister || !isGenerated) && !/\$|\bclk$/.test(name);
    return !hide_name && isWanted ? [[name, [...bits]]] : [];
  });
}

export function wordNetlist(module: YosysModule): Omit<Netlist, 'synthesis'> {
  const builder = new Builder(module);
  const portsFor = (wanted: string): string[] =>
    Object.keys(module.ports).filter(
      (name) => module.ports[name].direction === wanted && name !== 'clk',
    );
  const inputs = portsFor('input');
  for (const { bits } of inputs.map((name) => module.ports[name]))
    builder.add('input', bits.length, [], bits);

  const registers = Object.values(module.cells).filter(isRegister);
  const operands = registers.map((): Nets[] => []);
  registers.forEach(({ connections: { Q } }, index) =>
    builder.add('register', Q.length, operands[index], Q),
  );
  registers.forEach(({ parameters, connections: { D, EN = ['1'] } }, index) => {
    const enable = builder.netsOf(EN);
    const isInverted = Number(parameters.EN_POLARITY ?? 1) === 0;
    operands[index].push(builder.netsOf(D), isInverted ? builder.add('not', 1, [enable]) : enable);
  });

  const signals = signalsOf(module, registers)
    .filter(([, bits]) => bits.every((bit) => builder.isDriven(bit)))
    .map(([name, bits]) => [name, compress(builder.netsOf(bits))] as const);
  const control = Object.values(module.netnames).flatMap(({ attributes, bits }) =>
    'control' in attributes ? bits : [],
  );
  return {
    inputs,
    outputs: portsFor('output'),
    control: compress(builder.netsOf([...new Set(control)])),
    signals: Object.fromEntries(signals),
    cells: builder.cells.map(({ kind, width, operands }): Cell => [
      kind,
      width,
      ...operands.map(compress),
    ]),
  };
}
