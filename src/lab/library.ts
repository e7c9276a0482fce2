import { routinesBeside } from '../catalog/families';
import { isOwn } from '../catalog/operations/own';
import { isFor, symbolOf, targetOf, type Routine } from '../catalog/types';
import { InputError } from '../formats/input-error';
import type { ProcessorRun, Program } from '../machine/run';
import type { Processor } from '../machine/target';
import { loadProcessor } from '../targets';
import { DoesNotFit } from '../toolchain/errors';
import type { Sources } from '../toolchain/expander';
import type { Image } from '../toolchain/image';
import { loadSources, type ReadSource } from '../toolchain/includes';
import { imageFrom, type Assembled, type AssembledImages } from './assembled';
import type { CircuitBuild } from './circuit/build';
import type { Runnable } from './invoke';

/** A routine on a processor, with what it takes to look into it. */
export interface Build extends Runnable<ProcessorRun> {
  readonly target: Processor;
  readonly sources: Sources;
  readonly program: Program;
  /** It came without its source. */
  readonly isBinary?: boolean;
  /** Catalog entries among which are all that it calls. */
  readonly callees?: readonly Routine[];
}

/** A user's routine as plain data, which can go from one worker to another. */
export type OwnBuild = Omit<Build, 'routine' | 'target' | 'program' | 'callees'> &
  Pick<Routine, 'hardware'> & { readonly target: string; readonly image: Image };

export async function processorFor({
  target,
  hardware,
}: Pick<OwnBuild, 'target' | 'hardware'>): Promise<Processor> {
  const processor = await loadProcessor(target);
  return hardware && processor.withPeripherals ? processor.withPeripherals() : processor;
}

export function ownBuild(
  target: Processor,
  routine: Routine,
  { image, hardware, ...rest }: OwnBuild,
): Build {
  return { ...rest, routine: { ...routine, hardware }, target, program: target.load(image) };
}

export function buildFrom(
  target: Processor,
  routine: Routine,
  sources: Sources,
  ahead?: Assembled,
): Build {
  const image = imageFrom(ahead, target, sources);
  const program = image ? target.load(image) : target.build(routine.source, sources);
  const entry = program.image.labels.get(symbolOf(routine));
  if (entry === undefined) throw new Error(`${routine.source} has no label ${symbolOf(routine)}`);
  return { routine, target, sources, program, entry };
}

/** The shipped sources. Each routine is fetched and built once, when it is first wanted. */
export class Library {
  private readonly builds = new Map<string, Build>();
  private readonly circuits = new Map<string, CircuitBuild>();

  constructor(
    readonly read: ReadSource,
    private readonly assembled: AssembledImages = {},
  ) {}

  async adopt(routine: Routine, build: OwnBuild): Promise<void> {
    this.builds.set(routine.id, ownBuild(await processorFor(build), routine, build));
  }

  async build(routine: Routine): Promise<Build> {
    if (isOwn(routine.id) && !this.builds.has(routine.id)) {
      throw new InputError(`${routine.id} stands for somebody's own code, which is not here`);
    }
    const build = this.builds.get(routine.id) ?? (await this.buildAnew(routine));
    if (build.callees) return build;
    const beside = await routinesBeside([...build.program.image.labels.keys()]);
    const callees = beside.filter(({ id }) => isFor(id, build.target));
    const complete = { ...build, callees };
    // Other code may have been adopted under this id meanwhile.
    if ((this.builds.get(routine.id) ?? build) === build) this.builds.set(routine.id, complete);
    return complete;
  }

  async circuit(routine: Routine): Promise<CircuitBuild> {
    const { buildCircuit } = await import('./circuit/build');
    const build = this.circuits.get(routine.id) ?? (await buildCircuit(routine, this.read));
    this.circuits.set(routine.id, build);
    return build;
  }

  /** For what needs only to run it, on either kind of target. */
  runnable(routine: Routine): Promise<Runnable> {
    return routine.circuit ? this.circuit(routine) : this.build(routine);
  }

  private async buildAnew(routine: Routine): Promise<Build> {
    if (routine.circuit) throw new InputError(`${routine.id} is a circuit, and has no assembly`);
    const ahead = this.assembled[routine.source];
    const loading = loadSources(ahead?.paths ?? [routine.source], this.read);
    // These are wanted together, so all their files are fetched in one wait.
    const beside = Object.values(ahead ? this.assembled : {}).flatMap((each) => each?.paths ?? []);
    void Promise.allSettled(beside.map(this.read));
    const [target, sources] = await Promise.all([
      processorFor({ target: targetOf(routine.id).id, hardware: routine.hardware }),
      loading,
    ]);
    try {
      return buildFrom(target, routine, sources, ahead);
    } catch (error) {
      throw error instanceof DoesNotFit ? new InputError(`${routine.id} ${error.message}`) : error;
    }
  }
}
