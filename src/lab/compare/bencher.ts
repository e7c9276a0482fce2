// A worker's part of a comparison. It keeps only sums, so its memory does not grow with the samples.
import { CallTree } from '../../analysis/call-tree';
import { noCycles, type CategoryCycles } from '../../analysis/categories';
import { byMnemonic } from '../../analysis/mnemonics';
import { findRoutine } from '../../catalog';
import { CATEGORIES, type Hardware } from '../../catalog/types';
import { InputError } from '../../formats/input-error';
import type { Work } from '../../formats/work';
import { Fault } from '../../machine/fault';
import { shortHash } from '../../math/hash';
import { check } from '../check';
import { inspect } from '../inspect/inspection';
import { invoke, judge } from '../invoke';
import type { Library } from '../library';
import { record } from '../run';
import { load } from '../work/load';
import { RoutineFaulted } from './faulted';
import { sampleInputs } from './samples';

/** What the first sample tells of a routine. */
export interface Outline {
  readonly hash: string;
  readonly flashBytes: number;
  readonly cycles: number;
  readonly constantTime: boolean;
  readonly hardware?: Hardware;
  /** By word address, an index into CATEGORIES. Following the data is slow, so it is done once. */
  readonly categoryAt: Uint8Array;
}

export interface Batch {
  readonly id: string;
  readonly seed: string;
  /** If the routine is a user's own. */
  readonly work?: Work;
  readonly from: number;
  readonly count: number;
  readonly categoryAt: Uint8Array;
}

export interface Failure {
  readonly sample: number;
  readonly problem: string;
}

/** Whole numbers only, so that tallies add up to the same in any order. */
export interface Tally {
  /** Of each sample. */
  readonly cycles: Uint32Array;
  readonly coreCycles: number;
  readonly categories: CategoryCycles;
  readonly mnemonics: Record<string, number>;
  readonly stackBytes: number;
  readonly wrong: number;
  readonly firstFailure?: Failure;
}

function blamed(error: unknown, id: string, sample: number): unknown {
  return error instanceof Fault
    ? new RoutineFaulted(`${id} stopped on sample ${sample}: ${error.message}`)
    : error;
}

export class Bencher {
  /** By id, the works that have been assembled, as JSON. */
  private readonly adopted = new Map<string, string>();

  constructor(private readonly library: Library) {}

  async outline(id: string, seed: string, work?: Work): Promise<Outline> {
    await this.adopt(id, work);
    const { texts: inputs } = sampleInputs(findRoutine(id), seed, 0);
    const { report, build, recording } = await record(this.library, { id, inputs }).catch(
      (error) => {
        throw blamed(error, id, 0);
      },
    );
    const { categories } = inspect(build, recording).traces;
    return {
      hash: shortHash(build.program.image.bytes),
      flashBytes: report.flashBytes,
      cycles: Math.max(1, report.cycles),
      hardware: build.routine.hardware,
      constantTime: work ? (check(build).timing?.constant ?? false) : build.routine.constantTime,
      categoryAt: Uint8Array.from({ length: build.program.length }, (_, pc) =>
        CATEGORIES.indexOf(categories.at(pc)),
      ),
    };
  }

  async measure({ id, seed, work, from, count, categoryAt }: Batch): Promise<Tally> {
    await this.adopt(id, work);
    const build = await this.library.build(findRoutine(id));
    const cycles = new Uint32Array(count);
    const cyclesAt = new Uint32Array(build.program.length);
    const failures: Failure[] = [];
    let [coreCycles, stackBytes] = [0, 0];
    for (let sample = from; sample < from + count; sample++) {
      const { values } = sampleInputs(build.routine, seed, sample);
      const machine = invoke(build, values);
      const calls = new CallTree(machine);
      try {
        machine.runTo(Infinity);
      } catch (error) {
        throw blamed(error, id, sample);
      }
      const { problems } = judge(build.routine.operation, values, machine);
      if (problems.length > 0) failures.push({ sample, problem: problems.join('; ') });
      cycles[sample - from] = machine.cycles;
      coreCycles += machine.cycles - calls.framingCycles;
      stackBytes = Math.max(stackBytes, machine.stackBytes);
      for (let pc = 0; pc < cyclesAt.length; pc++) cyclesAt[pc] += machine.cyclesAt[pc];
    }

    const categories = noCycles();
    cyclesAt.forEach((spent, pc) => (categories[CATEGORIES[categoryAt[pc]]] += spent));
    return {
      cycles,
      coreCycles,
      categories,
      mnemonics: byMnemonic(build.program, cyclesAt),
      stackBytes,
      wrong: failures.length,
      firstFailure: failures.at(0),
    };
  }

  private async adopt(id: string, work: Work | undefined): Promise<void> {
    const json = JSON.stringify(work);
    if (!work || this.adopted.get(id) === json) return;
    const build = await load(this.library, id, { ...work, call: undefined }).catch(
      (error: unknown) => {
        throw error instanceof InputError ? new RoutineFaulted(`${id}: ${error.message}`) : error;
      },
    );
    this.library.adopt(findRoutine(id), build);
    this.adopted.set(id, json);
  }
}

/** A Bencher, or a worker that stands for one. */
export type BenchService = Pick<Bencher, 'outline' | 'measure'>;
