// What an export needs from a target: all that depends on the tools that its users build with.
import type { Sources } from '../toolchain/expander';
import type { ReadSource } from '../toolchain/includes';
import type { Executable } from './run';

export interface ExportedFile {
  readonly name: string;
  readonly text: string;
  /** What begins a comment, such as the licence's. Intel HEX has none. */
  readonly lineComment?: string;
}

/** Arguments by name, in the order of the call. */
export type Arguments = Readonly<Record<string, Uint8Array>>;

/** One call with BigInt's answer, from which a test bench can be written. */
export interface KnownAnswer {
  readonly inputs: Arguments;
  readonly outputs: Arguments;
  /** What it returns, if anything. */
  readonly status?: boolean;
}

export interface ExportedRoutine<Built extends Executable = Executable> {
  readonly symbol: string;
  /** The routine alone, with all that it includes. */
  readonly built: Built;
  readonly known: KnownAnswer;
  /** The most that was measured, not counting the caller's return address. */
  readonly stackBytes: number;
  /** An extension that no stock chip has, to follow "needs". */
  readonly hardware?: string;
}

/** Several routines' sources, made into one whole that fits the target. */
export interface Bundle<Built extends Executable = Executable> {
  /** The source first. It is right wherever it builds, and elsewhere stops the build and says why. */
  files(routines: readonly ExportedRoutine<Built>[]): ExportedFile[];
  /** Where a routine lies in the image among those files, in words, if there is an image. */
  addressOf?(symbol: string): string;
}

/** How C keeps constant arrays out of a small chip's data memory. */
export interface ConstantStorage {
  /** Lines that define the three names below. */
  readonly preamble: string;
  readonly qualifier: string;
  /** Like `memcpy` and `memcmp`, with the constant second. */
  readonly copy: string;
  readonly compare: string;
}

/** What a C header and a C example must say for one compiler. */
export interface CBinding {
  /** What a call puts on the stack. */
  readonly returnAddressBytes: number;
  readonly constants: ConstantStorage;
  /** Where the compiler has several data memories: the word for the one that arguments lie in. */
  readonly argumentQualifier?: string;
  /** Where the routines load whole words: each argument's address must be a multiple of this. */
  readonly alignment?: number;
  /** What must follow a function's parameters, for it to be called as the export expects. */
  readonly functionAttribute?: string;
  /** A paragraph for the header: what to link with, and how. */
  readonly buildAdvice: string;
  /** The command that builds one C file with the routines. */
  buildCommand(file: string): string;
}

export interface Exporter<Built extends Executable = Executable> {
  /** Throws DoesNotFit. That is known before any routine is measured, which takes far longer. */
  bundle(entries: readonly string[], sources: Sources): Bundle<Built>;
  /** A library of today's curves for the platform's own IDE, with each file's path. */
  library?(read: ReadSource, version: string): Promise<ExportedFile[]>;
  /** Where C calls the routines. The export then also has a header and an example. */
  readonly c?: CBinding;
}
