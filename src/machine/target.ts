// Something that routines run on: a processor, or a circuit.
import type { Sources } from '../toolchain/expander';
import type { Image } from '../toolchain/image';
import type { UserToolchain } from '../toolchain/user-toolchain';
import type { Convention } from './call';
import type { BenchCall, Circuit, Design, Wiring } from './circuit';
import type { ExportedFile, Exporter } from './export';
import type { Isa } from './isa';
import type { Board, NamedPlatform } from './platform';
import type { Program } from './run';

/** What a page or a list may say of a target without fetching it. */
export interface TargetInfo {
  /** What follows the @ in a routine's id. */
  readonly id: string;
  readonly name: string;
  /** What people may type for it, besides its id and its board's name. */
  readonly otherNames: readonly string[];
  /** Targets of one architecture run the same sources. */
  readonly architecture: string;
  readonly board: Board;
  /** It runs netlists, and has no instructions. */
  readonly isCircuit?: boolean;
}

export interface Processor extends TargetInfo {
  readonly isa: Isa;
  readonly convention: Convention;
  /** Builds shipped sources. Throws an AssemblyError, or an InputError if they do not fit. */
  build(main: string, sources: Sources): Program;
  load(image: Image): Program;
  /** The same processor, able to run a call that has a peripheral. Few routines need that code. */
  withPeripherals?(): Promise<Processor>;
  /** Fetched by itself, since most visits run only shipped routines. */
  userToolchain(): Promise<UserToolchain>;
  /** Fetched by itself, since few visits export anything. */
  exporter(): Promise<Exporter<Program>>;
}

export interface CircuitTarget extends TargetInfo {
  /** From the design's netlist, and with `sources` holding its Verilog. */
  build(design: Design, netlist: string, sources: Sources, wiring: Wiring): Circuit;
  /** The designs' Verilog, and a test bench that makes these calls. */
  export(calls: readonly BenchCall[]): Promise<ExportedFile[]>;
}

export type Target = Processor | CircuitTarget;

/** The targets of one folder, and how to fetch one. */
export interface TargetManifest<Info extends TargetInfo = TargetInfo> {
  readonly targets: readonly Info[];
  readonly platforms: readonly NamedPlatform[];
  load(target: Info): Promise<Target>;
}
