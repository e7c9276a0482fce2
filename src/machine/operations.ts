// What an instruction means, as a few operations with explicit widths. Each target's `lift` gives
// them, and everything that asks what an instruction does interprets them.

/** Something that holds up to 32 bits. A flag is a place of one bit, and so is any carry. */
export interface Place {
  /** A temporary lasts for one instruction. `special` is for the stack pointer and the like. */
  readonly kind: 'register' | 'flag' | 'special' | 'temporary';
  /** Its position in `Isa.places`. */
  readonly index: number;
  readonly bits: number;
  readonly name: string;
  /** Of a flag: "carry". */
  readonly title?: string;
  /** A register that code keeps mainly for addresses. */
  readonly addressing?: boolean;
  /** Of a multiplier outside the core, whose registers are shown after the general ones. */
  readonly holds?: 'factor' | 'product';
}

export interface Constant {
  readonly kind: 'constant';
  readonly bits: number;
  readonly value: number;
}

export type Value = Place | Constant;

export interface Memory {
  readonly name: string;
  /** Addresses are in bytes, and wrap at this width. */
  readonly addressBits: number;
  readonly holdsCode: boolean;
  /** By address: the places that a load finds there, such as a peripheral's registers. */
  readonly mapped?: ReadonlyMap<number, Place>;
}

/** The parts of `base`, the lowest first, are joined and `offset` is added. */
export interface Address {
  readonly memory: Memory;
  readonly base: readonly Value[];
  /** Added too, as a table's entry is chosen. */
  readonly index?: Value;
  readonly offset: number;
}

/**
 * Why an operation is there, if not for the instruction's own result: to set a flag that describes
 * the result, or to step a pointer and keep the stack. Only who follows the data may skip these.
 */
export type Purpose = 'status' | 'addressing';

interface Kind<Name extends string> {
  readonly kind: Name;
  readonly purpose?: Purpose;
  /** For a unit with modes, which an earlier instruction chooses: the mode in which this happens. */
  readonly onlyIf?: { readonly place: Place; readonly equals: number };
  /** The run faults unless this place is 0 after the operation. */
  readonly trapsOn?: Place;
}

export interface Move extends Kind<'move'> {
  readonly to: Place;
  readonly from: Value;
}

/** A place of several bytes lies in memory with its lowest byte first. */
export interface Load extends Kind<'load'> {
  readonly to: Place;
  readonly address: Address;
}

export interface Store extends Kind<'store'> {
  readonly address: Address;
  readonly from: Value;
}

/** In a subtraction, the carries are borrows: 1 takes one more away. */
export interface Sum extends Kind<'add' | 'subtract'> {
  readonly to: Place;
  readonly left: Value;
  readonly right: Value;
  readonly carryIn?: Value;
  readonly carryOut?: Place;
  /** Whether the result is wrong as a signed number. */
  readonly overflowOut?: Place;
  /** The carry out of bit 3. */
  readonly halfCarryOut?: Place;
}

/** The whole product, in two halves that are each as wide as a factor. */
export interface Multiply extends Kind<'multiply'> {
  readonly low: Place;
  readonly high: Place;
  readonly left: Value;
  readonly right: Value;
  readonly signed?: 'left' | 'both';
}

export interface Logic extends Kind<'and' | 'or' | 'xor'> {
  readonly to: Place;
  readonly left: Value;
  readonly right: Value;
}

export interface Shift extends Kind<'shift'> {
  readonly direction: 'left' | 'right';
  readonly to: Place;
  readonly from: Value;
  readonly by: Value;
  /** The bit that takes every vacated position. */
  readonly fill: Value;
  /** The last bit to be shifted out. */
  readonly carryOut?: Place;
}

/** As many bits as `to` has, from bit `at` up. */
export interface Extract extends Kind<'extract'> {
  readonly to: Place;
  readonly from: Value;
  readonly at: number;
}

/** The parts side by side, the lowest first, with zeros above them. */
export interface Join extends Kind<'join'> {
  readonly to: Place;
  readonly parts: readonly Value[];
}

/** `below` is unsigned, so it is also how a processor without flags finds a carry. */
export interface Compare extends Kind<'compare'> {
  readonly to: Place;
  readonly relation: 'equal' | 'below';
  readonly left: Value;
  readonly right: Value;
}

/**
 * Goes to a byte address: always, or if `condition` is 1. It is an instruction's last operation,
 * and those before it save or fetch the return address. See `Isa.delaySlots` for when it happens.
 */
export interface Jump extends Kind<'branch' | 'call' | 'return'> {
  readonly target: Value;
  readonly condition?: Value;
}

export type Operation =
  Move | Load | Store | Sum | Multiply | Logic | Shift | Extract | Join | Compare | Jump;

/** One instruction's operations, in order. Each reads all its inputs before it writes. */
export type Lifted = readonly Operation[];

export function constant(value: number, bits: number): Constant {
  return { kind: 'constant', bits, value };
}

export function isSum(operation: Operation): operation is Sum {
  return operation.kind === 'add' || operation.kind === 'subtract';
}
