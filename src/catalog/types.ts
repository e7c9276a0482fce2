import type { Reading, ReadOptions } from '../formats/digits';
import type { Design, Wiring } from '../machine/circuit';
import type { TargetInfo } from '../machine/target';
import type { Random } from '../math/random';
import { DEFAULT_TARGET, findTarget, relativesOf } from '../targets';
import type { Category } from './category';
import type { GuideMaker } from './pictures/circuit-guide';

export type Json = string | number | boolean | null | Json[] | { [key: string]: Json };

/** A kind of argument: how it lies in memory, how people write it, and how to make test values. */
export interface ValueType<Value = unknown> {
  readonly bytes: number;
  /** `bytes` is only its most. It is the last argument, and its length follows its pointer. */
  readonly isVariable?: boolean;
  readonly description: string;
  /** The names of its equal parts, such as x and y, if it is not one number. */
  readonly parts?: readonly string[];
  /** If it is made of coefficients, and not of numbers: the bytes of each. */
  readonly wordBytes?: number;
  /** In a field of odd characteristic: the prime modulo which it, or each coefficient, counts. */
  readonly modulus?: bigint;
  /** For an integer: what every valid value is below. */
  readonly limit?: bigint;
  /** For a polynomial in t with m coefficients: what t^m is. */
  readonly wrapsTo?: number;
  /** Its top byte is always 0, so as a result it need not be written. */
  readonly hasSpareByte?: boolean;
  /** As a result, its parts stand by themselves: `r` and `s`, not `sig.r` and `sig.s`. */
  readonly unnamed?: boolean;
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
  /** It may be somebody's private key. */
  readonly secret?: boolean;
}

/** How many coefficients, or else bytes, a value has. */
export function wordsOf({ bytes, wordBytes = 1 }: ValueType): number {
  return bytes / wordBytes;
}

/** Something that a person types. */
export interface FormField extends Pick<ValueType, 'description' | 'read' | 'write' | 'secret'> {
  /** Blank text leaves it out. */
  readonly optional?: boolean;
  /** Fields that say the same thing in another way, and so cannot be given with it. */
  readonly excludes?: readonly string[];
  /** What it is when left out, if anything; it may throw. `random` gives a stream for any name. */
  fallback?(given: Values, random: (name: string) => Random): Reading<unknown> | undefined;
}

/** For an operation whose arguments the host prepares, as when it hashes a message. */
export interface Form {
  readonly fields: Readonly<Record<string, FormField>>;
  toInputs(fields: Values): Values;
  /** The run that people want next, from this one's fields as links hold them, its outputs and its id. */
  followUp?(
    texts: Readonly<Record<string, string>>,
    outputs: Values,
    id: string,
  ): FollowUp | undefined;
}

export interface FollowUp {
  readonly title: string;
  readonly about: string;
  readonly routine: string;
  readonly inputs: Readonly<Record<string, string>>;
}

export type Types = Readonly<Record<string, ValueType>>;
export type Values = Readonly<Record<string, unknown>>;
type ValuesOf<Of extends Types> = { [Name in keyof Of]: ReturnType<Of[Name]['fromBytes']> };

/** A sum of products of arguments, by name, that a right result makes a multiple of `modulus`. */
export interface Congruence {
  readonly terms: readonly (readonly [factor: bigint, ...names: string[]])[];
  readonly modulus: bigint;
}

/** What a routine computes, whichever variant it is. Its arguments are the outputs, then the inputs. */
export interface Operation<In extends Types = Types, Out extends Types = Types> {
  readonly formula: string;
  /** The formula, for a proof. With the outputs' limits, it says just what `reference` does. */
  readonly congruence?: Congruence;
  readonly outputs: Out;
  readonly inputs: In;
  /** Pairs of an output and an input that may be the same memory. */
  readonly aliases?: readonly (readonly [string, string])[];
  /** For the steps of which scalar multiplications are made. */
  readonly groupLaw?: 'doubling' | 'addition' | 'both';
  /** The input whose bits steer the run. */
  readonly scalar?: string;
  /** If some of its bits are fixed before use. */
  readonly clamp?: (scalar: bigint) => bigint;
  /** The least that the schoolbook method could take on an AVR: a mul and two additions for each product. */
  readonly floorCycles?: number;
  /** If it returns 1 or 0: that result's name, and what it means. */
  readonly status?: {
    readonly name: string;
    readonly description: string;
    /** It is a part of the result, such as a carry. Otherwise 0 refuses the input. */
    readonly isResult?: boolean;
    /** In a word or two, where the status is the whole answer. */
    readonly yes?: string;
    readonly no?: string;
  };
  /** The inputs that its timing must not depend on; by default, all. */
  readonly secrets?: readonly string[];
  /** What the host converts for it, to follow "The host converts". Whatever shows its cycles says so. */
  readonly hostConverts?: string;
  readonly form?: Form;
  reference(inputs: ValuesOf<In>): ValuesOf<Out> & { readonly status?: boolean };
  /** Sentences on what the values stand for, where that is not plain, as in Montgomery form. */
  remarks?(inputs: ValuesOf<In>, outputs: ValuesOf<Out>): string[];
  /** Random inputs, where drawing each one by itself would not give a typical run. */
  draw?(random: Random): ValuesOf<In>;
  /** Inputs built against this operation's own weak spots, beyond the edges of each type. */
  directed?(random: Random): ValuesOf<In>[];
}

export function isRefusal({ status }: Operation, returned: unknown): boolean {
  return status !== undefined && !status.isResult && returned === false;
}

/** Checks `reference` and `directed` against the argument types, then forgets them. */
export function defineOperation<In extends Types, Out extends Types>(
  operation: Operation<In, Out>,
): Operation {
  return operation;
}

export interface RecodedScalar {
  readonly name: string;
  /** Signed, the lowest first: one for each doubling of the main loop. */
  readonly digits: readonly number[];
}

/** How a subroutine is called. Its pointers are in `registers`, or else where the convention puts them. */
export interface Signature {
  readonly operation: Pick<Operation, 'outputs' | 'inputs' | 'groupLaw'>;
  readonly registers?: readonly number[];
  /** For one that takes no pointers, and always works on the same bytes. The memory is by name. */
  readonly fixed?: { readonly memory: string; readonly addresses: readonly number[] };
  /** For a subroutine that recodes a scalar: what its outputs say, once it has returned. */
  readonly recoded?: (outputs: Readonly<Record<string, Uint8Array>>) => RecodedScalar[];
}

export { CATEGORIES, type Category } from './category';

/** A paper's cycles by category, with those that it leaves out of every category. */
export interface PublishedCategories {
  readonly source: string;
  readonly columns: readonly string[];
  readonly cycles: Readonly<Record<Category | 'unassigned', readonly (number | null)[]>>;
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

/** An extension that a stock chip lacks. */
export interface Hardware {
  /** Which of the machine's peripherals is attached. */
  readonly peripheral: string;
  /** To follow "needs": "a digit-serial multiplier". */
  readonly name: string;
  /** Published: AND and XOR gates, and flip-flops, together. */
  readonly gates: number;
}

/** What a routine on a circuit has in the place of assembly. */
export interface OnCircuit {
  readonly design: Design;
  readonly wiring: Wiring;
  /** Fetches what names the design's commands and draws it. */
  readonly guide: () => Promise<GuideMaker>;
  /** What a paper gives for the whole design, in its own units, to follow "Published". */
  readonly published: string;
}

export interface Routine {
  /** `family/operation/variant`, and `@target` if it has one. Permanent, because links hold it. */
  readonly id: string;
  /** From public/asm/; for a circuit, its netlist, from public/rtl/. */
  readonly source: string;
  readonly circuit?: OnCircuit;
  readonly operation: Operation;
  /** What users' code calls this operation, if the first variant's arguments are other ones. */
  readonly contract?: string;
  readonly title: string;
  readonly explanation: string;
  readonly constantTime: boolean;
  /** Of the curve that it belongs to: half the bits of the group's order. */
  readonly securityBits?: number;
  readonly hardware?: Hardware;
  /** The size of the field that it works in. */
  readonly fieldBits?: number;
  /** It keeps two points, m·P and (m+1)·P, and treats every bit of the scalar alike. */
  readonly ladder?: boolean;
  /** It is for a chip without a multiplier. */
  readonly nomul?: boolean;
  /** By label, those that it calls and that are not catalog entries themselves. */
  readonly subroutines?: Readonly<Record<string, Signature>>;
  readonly published?: PublishedFigure;
  readonly publishedCategories?: PublishedCategories;
  /** The fraction of the time that a paper gives to multiplication. */
  readonly publishedShare?: { readonly fraction: number; readonly source: string };
  readonly publishedInstructions?: PublishedInstructions;
}

/** The name by which C and assembly call a routine. */
export function symbolOf({ id }: Pick<Routine, 'id'>): string {
  return withoutTarget(id).replace(/[/-]/g, '_');
}

export function withoutTarget(id: string): string {
  return id.split('@')[0];
}

/** The target that an id names after its @, or else the default. Throws an InputError. */
export function targetOf(id: string): TargetInfo {
  const at = id.indexOf('@');
  return at < 0 ? DEFAULT_TARGET : findTarget(id.slice(at + 1));
}

/** The id of the same routine on another target. */
export function onTarget(id: string, targetId: string): string {
  return withoutTarget(id) + (targetId === DEFAULT_TARGET.id ? '' : `@${targetId}`);
}

/** Whether a routine is written for this target's architecture. */
export function isFor(id: string, target: TargetInfo): boolean {
  return targetOf(id).architecture === target.architecture;
}

/** The id on this target, if it runs the same source. Otherwise the id as it is. */
export function onRelative(id: string, target: TargetInfo): string {
  return isFor(id, target) ? onTarget(id, target.id) : id;
}

/** The id under which the catalog lists it, which names the first chip of its architecture. */
export function listedId(id: string): string {
  return onTarget(id, relativesOf(targetOf(id))[0].id);
}

/** `family/operation`, which the variants share. */
export function operationIdOf(id: string): string {
  return withoutTarget(id).split('/').slice(0, 2).join('/');
}

/** The `family/operation` that a user's code claims, to take this routine's place. */
export function contractOf({ id, contract }: Routine): string {
  return contract ?? operationIdOf(id);
}

/** For wherever the cycles appear of a routine whose operation has `hostConverts`. */
export function conversionNote(converted: string): string {
  return `The host converts ${converted}, and the cycles leave that out.`;
}

/** For wherever the costs appear of a routine that is called in its own way. */
export function callingNote(flags: string): string {
  return `It is called with ${flags}, so its costs leave out what a call from C would add.`;
}

/** For wherever a routine appears that a stock chip cannot run. */
export function hardwareWarning(name: string): string {
  return `Needs ${name}, which a stock chip lacks.`;
}
