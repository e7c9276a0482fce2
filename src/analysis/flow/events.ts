// What the data flow finds. A cycle here is always the one on which an instruction ends.
import type { Category } from '../../catalog/types';
import type { Flag, HalfTag, OperandTag, Piece, Tag } from './tags';

/** An elementary instruction block (EIB): one mul of two operand bytes, and adding its halves. */
export interface Product {
  readonly left: OperandTag;
  readonly right: OperandTag;
  /** Its cell in the grid. The low half has weight i + j. */
  readonly i: number;
  readonly j: number;
  readonly factors: readonly [number, number];
  readonly cycle: number;
  /** When the low and the high half joined a sum. */
  readonly added: [number | undefined, number | undefined];
}

/** A mul of a byte of the sum by a constant from the modulus, as in Montgomery's reduction. */
export interface ReductionProduct {
  /** Of the sum's byte, which is the first factor. */
  readonly weight: number;
  readonly factors: readonly [number, number];
  readonly cycle: number;
}

export interface ParkedCarry {
  readonly register: number;
  readonly weight: number;
  readonly value: number;
  readonly born: number;
  readonly parked: number;
  entered?: number;
  /** For one that is never added: when its register is overwritten. */
  dropped?: number;
  /** What it entered. */
  into?: Tag;
  /** It entered a high byte that had room for it. */
  secure?: boolean;
}

export interface Addition {
  readonly type: 'add';
  readonly cycle: number;
  readonly register: number;
  readonly subtracts: boolean;
  readonly target: Tag;
  readonly source: Tag;
  readonly result: Tag;
  /** The target's value, the source's, and the result's. */
  readonly values: readonly [number, number, number];
  /** Undefined if the instruction takes no carry in. */
  readonly carryIn?: number;
  readonly carryOut: number;
  /** A carry added to a product's high byte, which is at most FE. */
  readonly secure: boolean;
}

export type Event =
  | Addition
  | { readonly type: 'multiply'; readonly product?: number; readonly destroyed?: Flag }
  | { readonly type: 'reduce'; readonly product: ReductionProduct }
  /** An addition or subtraction within a coefficient. */
  | {
      readonly type: 'combine';
      readonly register: number;
      readonly source: Tag;
      readonly target: Tag;
      readonly subtracts: boolean;
    }
  | { readonly type: 'park'; readonly carry: number }
  | {
      readonly type: 'store';
      readonly register: number;
      readonly tag: Tag;
      readonly place?: string;
    }
  | {
      readonly type: 'load' | 'move' | 'mask' | 'restore' | 'shift' | 'clear' | 'derive';
      readonly register: number;
      readonly tag: Tag;
    };

/** What one instruction did to the meaning of the bytes. */
export interface Effect {
  readonly category?: Category;
  readonly event?: Event;
}

export interface Step {
  readonly cycle: number;
  readonly pc: number;
  readonly category: Category;
  readonly event?: Event;
  /** The carry flag, afterwards. */
  readonly flag?: Flag;
}

/** A step, with the meaning of the 32 registers after it. */
export interface TracedState extends Step {
  readonly tags: readonly Tag[];
}

export interface Findings {
  readonly products: Product[];
  readonly reductions: ReductionProduct[];
  readonly carries: ParkedCarry[];
  readonly additions: Addition[];
  readonly pieces: Piece[];
}

export function lastHeld({ entered, dropped, parked }: ParkedCarry): number {
  return entered ?? dropped ?? parked;
}

export function addedAt({ products }: Findings, { product, high }: HalfTag): number {
  return products[product].added[high ? 1 : 0] ?? Infinity;
}
