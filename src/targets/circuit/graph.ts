// A netlist's cells, linked to those that drive them. Values are kept in limbs of 32 bits.
import { expand, FIRST_NET, type Bits, type Netlist } from './netlist';

export const LIMB = 32;

export interface Node {
  readonly index: number;
  readonly kind: string;
  readonly width: number;
  readonly operands: Value[];
  /** For an input or a register: where its first limb is in the state. */
  readonly slot?: number;
}

/** A constant, or one bit of a cell's output. */
export type Bit = 0 | 1 | { readonly node: Node; readonly bit: number };

/** The lowest bit first. */
export type Value = readonly Bit[];

export const limbsFor = (width: number): number => Math.ceil(width / LIMB);

export function driversOf(value: Value): Set<Node> {
  return new Set(value.flatMap((bit) => (typeof bit === 'number' ? [] : bit.node)));
}

export class Graph {
  readonly nodes: readonly Node[];
  readonly stateLimbs: number;
  private readonly nets: Bit[] = Array.from({ length: FIRST_NET }, (_, net) => net as Bit);

  constructor({ cells }: Netlist) {
    let limbs = 0;
    this.nodes = cells.map(([kind, width], index) => {
      const isState = kind === 'input' || kind === 'register';
      const node = { index, kind, width, operands: [], slot: isState ? limbs : undefined };
      if (isState) limbs += limbsFor(width);
      for (let bit = 0; bit < width; bit++) this.nets.push({ node, bit });
      return node;
    });
    this.stateLimbs = limbs;
    cells.forEach(([, , ...operands], index) =>
      this.nodes[index].operands.push(...operands.map((bits) => this.valueOf(bits))),
    );
  }

  valueOf(bits: Bits): Value {
    return expand(bits).map((net) => this.nets[net]);
  }
}
