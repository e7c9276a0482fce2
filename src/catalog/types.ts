import type { Reading, ReadOptions } from '../formats/digits';
import type { Random } from '../math/random';

export type Json = string | number | boolean | null | Json[] | { [key: string]: Json };

/** A kind of argument: how it lies in SRAM, how people write it, and how to make test values. */
export interface ValueType<Value = unknown> {
  readonly bytes: number;
  readonly description: string;
  /** Throws an InputError. */
  read(text: string, options: ReadOptions): Reading<Value>;
  /** Text that `read` takes back. */
  write(value: Value): string;
  toJson(value: Value): Json;
  toBytes(value: Value): Uint8Array;
  fromBytes(bytes: Uint8Array): Value;
  /** Whether a routine's result stands for the same thing as the reference's. */
  agrees(actual: Value, expected: Value): boolean;
  random(random: Random): Value;
  /** Values at which code tends to break. */
  edges(): Value[];
  /** Taken when the input is left out, instead of a random value. */
  readonly usual?: Value;
}

export type Types = Readonly<Record<string, ValueType>>;
export type Values = Readonly<Record<string, unknown>>;
type ValuesOf<Of extends Types> = { [Name in keyof Of]: ReturnType<Of[Name]['fromBytes']> };

/** What a routine computes, whichever variant it is. Its arguments are the outputs, then the inputs. */
export interface Operation<In extends Types = Types, Out extends Types = Types> {
  readonly formula: string;
  readonly outputs: Out;
  readonly inputs: In;
  /** Pairs of an output and an input that may be the same memory. */
  readonly aliases?: readonly (readonly [string, string])[];
  reference(inputs: ValuesOf<In>): ValuesOf<Out>;
  /** Inputs built against this operation's own weak spots, beyond the edges of each type. */
  directed?(random: Random): ValuesOf<In>[];
}

/** Checks `reference` and `directed` against the argument types, then forgets them. */
export function defineOperation<In extends Types, Out extends Types>(
  operation: Operation<In, Out>,
): Operation {
  return operation;
}

export interface PublishedFigure {
  readonly cycles: number;
  readonly source: string;
  /** What the figure covers, or how it was derived. */
  readonly counts: string;
}

/** A paper's cycles by instruction. A row without mnemonics takes all the others. */
export interface PublishedInstructions {
  readonly source: string;
  readonly columns: readonly string[];
  readonly rows: readonly {
    readonly label: string;
    readonly mnemonics?: readonly string[];
    readonly cycles: readonly (number | null)[];
  }[];
}

export interface Routine {
  /** `family/operation/variant`. Permanent, because links hold it. */
  readonly id: string;
  /** From public/asm/. */
  readonly source: string;
  readonly operation: Operation;
  readonly title: string;
  readonly explanation: string;
  readonly constantTime: boolean;
  readonly published?: PublishedFigure;
  readonly publishedInstructions?: PublishedInstructions;
}

/** The name by which C and assembly call a routine. */
export function symbolOf({ id }: Pick<Routine, 'id'>): string {
  return id.replace(/[/-]/g, '_');
}
