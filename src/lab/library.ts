import { symbolOf, type Routine } from '../catalog/types';
import type { CallOptions } from '../machine/abi';
import { Program } from '../machine/program';
import { assemble } from '../toolchain/assemble';
import type { Sources } from '../toolchain/expander';
import { loadSources, type ReadSource } from '../toolchain/includes';

export interface Build {
  readonly routine: Routine;
  readonly sources: Sources;
  readonly program: Program;
  /** The routine's byte address. */
  readonly entry: number;
  /** The cycles after which it counts as stuck, if not the machine's usual number. */
  readonly budget?: number;
  /** How it is called, where a failure shows only under some alias or salt. */
  readonly call?: CallOptions;
}

export function buildFrom(routine: Routine, sources: Sources): Build {
  const image = assemble(routine.source, sources);
  const entry = image.labels.get(symbolOf(routine));
  if (entry === undefined) throw new Error(`${routine.source} has no label ${symbolOf(routine)}`);
  return { routine, sources, program: new Program(image), entry };
}

/** The shipped assembly. Each routine is fetched and assembled once, when it is first wanted. */
export class Library {
  private readonly builds = new Map<string, Build>();

  constructor(readonly read: ReadSource) {}

  async build(routine: Routine): Promise<Build> {
    const build =
      this.builds.get(routine.id) ??
      buildFrom(routine, await loadSources([routine.source], this.read));
    this.builds.set(routine.id, build);
    return build;
  }
}
