// What a byte means. A weight w is a place in the result: the byte counts for 256^w, or in an
// extension field belongs to the coefficient of t^w.

/** Byte `indices[0]` of an operand, or with more indices a sum or difference of those bytes. */
export interface OperandTag {
  readonly kind: 'operand';
  readonly name: string;
  readonly indices: readonly number[];
  /** No longer the byte as it was loaded. */
  readonly derived: boolean;
  /** Of a coefficient that has two bytes. */
  readonly half?: 'L' | 'H';
  readonly weight: number;
}

export interface HalfTag {
  readonly kind: 'half';
  readonly product: number;
  readonly high: boolean;
  readonly weight: number;
  readonly spread: number;
  /** How many carries have been added to it. */
  readonly absorbed: number;
}

export interface SumTag {
  readonly kind: 'sum';
  /** After a shift to the right, a weight has eighths. */
  readonly weight: number;
  /**
   * How far apart the operand bytes behind its products were. In Karatsuba's recombination, the
   * product of the widest differences is the term that is already at its true weight.
   */
  readonly spread: number;
  /** Bytes of different weights have been added, and it is not yet known where they belong. */
  readonly mixed: boolean;
  readonly pieces: readonly Piece[];
}

export interface CarryTag {
  readonly kind: 'carry';
  readonly weight: number;
  /** Indices into the trace's carries. A buffer may count several. */
  readonly carries: readonly number[];
  /** It was rotated in from the left, and a shift to the left brings it back. */
  readonly inTopBit?: boolean;
}

export type Weighted = OperandTag | HalfTag | SumTag | CarryTag;

export type Tag =
  | Weighted
  /** Half of a product with a constant, as in a reduction. Its weight is known only once it is added. */
  | { readonly kind: 'multiple'; readonly high: boolean }
  /** Part of a coefficient that is being worked out: that of t^degree, if a product has told. */
  | { readonly kind: 'coefficient'; readonly degree?: number }
  | { readonly kind: 'pointer'; readonly target: string }
  | { readonly kind: 'unknown' | 'zero' | 'constant' | 'saved' | 'mask' | 'polynomial' };

/** A byte that a reduction moves from one weight to another. */
export interface Piece {
  readonly from: number;
  to: number;
  readonly value: number;
  readonly cycle: number;
}

/** The carry flag, while it holds something of the sum. */
export interface Flag {
  readonly weight: number;
  /** The cycle of the instruction that set it. */
  readonly born: number;
  /** It is a bit on its way through a shift to the right, not a carry. */
  readonly shifted?: boolean;
  /** It was brought back from a buffer. */
  readonly restored?: readonly number[];
  /** The register that has a copy of it. */
  readonly parkedIn?: number;
}

export const UNKNOWN: Tag = { kind: 'unknown' };
export const ZERO: Tag = { kind: 'zero' };
export const CONSTANT: Tag = { kind: 'constant' };

export const POLYNOMIAL: Tag = { kind: 'polynomial' };

export function isWeighted(tag: Tag): tag is Weighted {
  return 'weight' in tag;
}

export function sumAt(weight: number, spread = 0): SumTag {
  return { kind: 'sum', weight, spread, mixed: false, pieces: [] };
}

export function operandAt(name: string, byte: number, wordBytes = 1): OperandTag {
  const index = Math.floor(byte / wordBytes);
  const half = wordBytes === 1 ? undefined : byte % wordBytes ? 'H' : 'L';
  return { kind: 'operand', name, indices: [index], derived: false, weight: index, half };
}

/** `a[3]`; `Δa[0,5]` for a byte derived from a[0] and a[5]. */
export function operandLabel({ name, indices, derived, half }: OperandTag): string {
  if (indices.length > 1) return `Δ${name}[${indices.join(',')}]`;
  return `${name}[${indices[0]}]${half ?? ''}${derived ? '′' : ''}`;
}

export function weightLabel(weight: number): string {
  return Number.isInteger(weight) ? `weight ${weight}` : `bit ${8 * weight}`;
}
