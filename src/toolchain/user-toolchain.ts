// Makes images of users' files.
import { InputError } from '../formats/input-error';
import type { Binary } from './binary/listing';
import type { Sources } from './expander';
import type { Image } from './image';
import { outlineOfSource, type Outline } from './link/outline';
import { linkProgram, type LinkedProgram, type LinkInput } from './link/program';
import type { UserDialect } from './user-dialect';
import { assembleUserSource, type SourceOptions } from './user-source';
import { includesIn } from './user/files';

/** What makes an image throws an AssemblyError or an InputError. */
export interface UserToolchain {
  assemble(main: string, sources: Sources, options?: SourceOptions): Image;
  /** Several sources and objects, or one that calls helpers, whose files are among the sources. */
  link(inputs: readonly LinkInput[], sources: Sources, options?: SourceOptions): LinkedProgram;
  /** By name, the file of ours that has each helper of the compiler's libraries. */
  readonly helpers: ReadonlyMap<string, string>;
  /** `texts` are a source and what it includes. */
  outlineOf(texts: readonly string[]): Outline;
  readElf(name: string, bytes: Uint8Array): Binary;
  readIntelHex(name: string, text: string): Binary;
  /** The names of the files that a source includes, without the built-in headers. */
  includesIn(source: string): string[];
  /** Why address 0 is not the routine, as when a whole program has its interrupt vectors there. */
  whyNotAtZero?(image: Image): string | undefined;
}

/** It refuses ELF and HEX files. A target that reads them puts its own readers in. */
export function sourceToolchain(dialect: UserDialect): UserToolchain {
  const refuse = (kind: string) => (): never => {
    throw new InputError(
      `${kind} files are not read for the ${dialect.chipName}; bring the assembly source`,
    );
  };
  return {
    assemble: (main, sources, options) => assembleUserSource(main, sources, dialect, options),
    link: (inputs, sources, options) => linkProgram(inputs, sources, dialect, options),
    helpers: dialect.runtime?.helpers ?? new Map(),
    outlineOf: (texts) => outlineOfSource(texts, dialect),
    readElf: refuse('ELF'),
    readIntelHex: refuse('Intel HEX'),
    includesIn: (source) => includesIn(source, dialect.builtIns),
  };
}
