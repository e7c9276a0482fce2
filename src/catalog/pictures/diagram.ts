// A circuit's block diagram at one clock, as plain data. Positions are percentages of the picture.
import type { Circuit, Signals } from '../../machine/circuit';
import type { Category } from '../category';

export type Spot = readonly [x: number, y: number];
export type Box = readonly [x: number, y: number, width: number, height: number];

export interface Block {
  /** A register shows what it holds after the clock's edge, and logic what it gave before it. */
  readonly kind: 'register' | 'logic' | 'frame';
  readonly label: string;
  readonly box: Box;
  readonly tone: Category;
  /** It has a part in this clock. */
  readonly active: boolean;
  readonly value?: string;
  /** Rows of bits: 0, 1, or a space for none. The letters o and i are a marked 0 and 1. */
  readonly grid?: readonly string[];
}

export interface Wire {
  readonly points: readonly Spot[];
  /** What it carries in this clock, if anything. */
  readonly tone?: Category;
  /** At its first point. */
  readonly label?: string;
  /** It joins another wire, and so has no arrow. */
  readonly joins?: boolean;
}

export interface Diagram {
  readonly blocks: readonly Block[];
  readonly wires: readonly Wire[];
  readonly caption: string;
}

export function hexOf(value: bigint, bits: number): string {
  return value
    .toString(16)
    .toUpperCase()
    .padStart(Math.ceil(bits / 4), '0');
}

export function bitsOf(value: bigint, bits: number): string {
  return value.toString(2).padStart(bits, '0');
}

/** A signal's value, and its bits in one row. */
export function contentsOf(
  { widths }: Circuit,
  signals: Signals,
  name: string,
): Required<Pick<Block, 'value' | 'grid'>> {
  const [value, bits = 0] = [signals.read(name), widths.get(name)];
  return { value: hexOf(value, bits), grid: [bitsOf(value, bits)] };
}

/** A wire from a flat list of coordinates, x then y. */
export function wire(tone: Category | false | undefined, ...path: number[]): Wire {
  const points = path.flatMap((x, at): Spot[] => (at % 2 ? [] : [[x, path[at + 1]]]));
  return { points, tone: tone || undefined };
}

/** Where a processor's registers and buses run. Bus C returns along the right edge and the top. */
const BUS = { c: 1.2, left: 4.5, top: 16, returning: 99, first: 18.5 };

export interface BankUse {
  readonly tone: Category;
  /** By index, the registers on buses A and B in this clock, and the one that takes bus C. */
  readonly a?: number;
  readonly b?: number;
  readonly c?: number;
}

/** A column of registers at the left, with the buses that lead from them and back to them. */
export class Bank {
  readonly busA: number;
  readonly busB: number;
  private readonly pitch: number;

  constructor(
    private readonly count: number,
    private readonly right: number,
    private readonly use: BankUse,
  ) {
    this.busA = right + 3;
    this.busB = right + 6;
    this.pitch = (101 - BUS.first) / count;
  }

  boxOf(index: number): Box {
    return [BUS.left, BUS.first + index * this.pitch, this.right - BUS.left, this.pitch - 1.3];
  }

  /** The idle wiring. `onB` are the registers that bus B can read. */
  wires(onB: readonly number[]): Wire[] {
    const all = Array.from({ length: this.count }, (_, index) => index);
    const last = this.count - 1;
    const joining = (...path: number[]): Wire => ({ ...wire(false, ...path), joins: true });
    return [
      { ...joining(this.busA, BUS.first + 1, this.busA, this.heightOf(last, 0.7)), label: 'A' },
      { ...joining(this.busB, BUS.first + 1, this.busB, this.heightOf(last, 0.7)), label: 'B' },
      {
        ...joining(BUS.returning, BUS.top, BUS.c, BUS.top, BUS.c, this.heightOf(last)),
        label: 'C',
      },
      ...all.map((at) => wire(false, BUS.c, this.heightOf(at), BUS.left, this.heightOf(at))),
      ...all.map((at) => joining(...this.exit(at, 'a'))),
      ...onB.map((at) => joining(...this.exit(at, 'b'))),
    ];
  }

  /** From a bus to a unit's input. When it is in use, it starts at the register that is read. */
  feed(bus: 'a' | 'b', isUsed: boolean, [x, y]: Spot): Wire {
    const source = isUsed ? this.use[bus] : undefined;
    const from = source === undefined ? [] : this.exit(source, bus);
    return wire(isUsed && this.use.tone, ...from, bus === 'a' ? this.busA : this.busB, y, x, y);
  }

  /** From a unit's output to bus C, and on to the register that stores it, if one does. */
  result(isUsed: boolean, ...path: number[]): Wire {
    const { c, tone } = this.use;
    const toBus = [...path, BUS.returning, path[path.length - 1], BUS.returning, BUS.top];
    if (!isUsed || c === undefined) return { ...wire(false, ...toBus), joins: true };
    const y = this.heightOf(c);
    return wire(tone, ...toBus, BUS.c, BUS.top, BUS.c, y, BUS.left, y);
  }

  private heightOf(index: number, share = 0.5): number {
    const [, top, , height] = this.boxOf(index);
    return top + share * height;
  }

  private exit(index: number, bus: 'a' | 'b'): number[] {
    const y = this.heightOf(index, bus === 'a' ? 0.3 : 0.7);
    return [this.right, y, bus === 'a' ? this.busA : this.busB, y];
  }
}
