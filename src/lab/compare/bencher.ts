// A worker's part of a comparison. It keeps only sums, so its memory does not grow with the samples.
import { CallTree } from '../../analysis/replay/call-tree';
import { base64 } from '@scure/base';
import { noCycles } from '../../analysis/profile/categories';
import { byMnemonic } from '../../analysis/profile/mnemonics';
import { loadRoutine } from '../../catalog/families';
import { CATEGORIES, type Operation, type Values } from '../../catalog/types';
import type { Work } from '../../formats/work';
import { Fault } from '../../machine/fault';
import { PROOFS } from '../../catalog/proofs';
import { shortHash } from '../../math/hash';
import type { AssembledImages } from '../assembled';
import { inspect } from '../inspect/inspection';
import { invoke } from '../invoke';
import type { Library } from '../library';
import { record } from '../run';
import { drawInputs } from './draw';
import { RoutineFaulted } from './faulted';
import { countFailure, flawIn, type Failures, type SampleFlaw } from './flaws';
import type { Checked, Subject } from './subject';
import type { Batch, Outline, Tally } from './tally';

function blamed(error: unknown, id: string, sample: number): unknown {
  return error instanceof Fault
    ? new RoutineFaulted(`${id} stopped on sample ${sample}: ${error.message}`)
    : error;
}

/** Gives the total of what was added. */
function addCycles(sums: Uint32Array, more: Uint32Array): number {
  let total = 0;
  for (let pc = 0; pc < sums.length; pc++) {
    sums[pc] += more[pc];
    total += more[pc];
  }
  return total;
}

export class Bencher {
  /** By id, the last work that was assembled, as JSON, and what was made of it. */
  private readonly adopted = new Map<string, { json: string; subject: Subject }>();

  /** The last batch's inputs. Variants of one operation come in turn, and all take the same. */
  private drawn?: { operation: Operation; key: string; inputs: readonly Values[] };

  constructor(
    private readonly library: Library,
    private readonly ahead: AssembledImages = {},
  ) {}

  async outline(id: string, seed: string, work?: Work): Promise<Outline> {
    const { routine, library, inputsOf, check } = await this.subjectOf(id, work);
    const { texts: inputs, values } = inputsOf(routine, seed, 0);
    if (routine.circuit) {
      const { outlineCircuit } = await import('../circuit/bench');
      return outlineCircuit(await library.circuit(routine), values);
    }
    const { report, build, recording } = await record(library, { id, inputs }).catch((error) => {
      throw blamed(error, id, 0);
    });
    const hash = shortHash(build.program.image.bytes);
    const known = this.ahead[routine.source]?.categories;
    const categoryAt =
      known?.hash === hash && known.seed === seed
        ? base64.decode(known.table)
        : inspect(build, recording).traces.categories.table();
    return {
      hash,
      flashBytes: report.flashBytes,
      cycles: Math.max(1, report.cycles),
      hardware: build.routine.hardware,
      proved: PROOFS[id]?.image === hash,
      ...check(build),
      categoryAt,
    };
  }

  async measure(batch: Batch): Promise<Tally> {
    const { id, work, from, count, categoryAt } = batch;
    const subject = await this.subjectOf(id, work);
    const inputs = this.inputsFor(subject, batch);
    if (subject.routine.circuit) {
      const { tallyCircuit } = await import('../circuit/bench');
      return tallyCircuit(await subject.library.circuit(subject.routine), inputs, from);
    }
    const build = await subject.library.build(subject.routine);
    const cycles = new Uint32Array(count);
    const cyclesAt = new Uint32Array(build.program.image.bytes.length);
    const failures: Failures = {};
    let [coreCycles, stackBytes] = [0, 0];
    for (let sample = from; sample < from + count; sample++) {
      const values = inputs[sample - from];
      const machine = invoke(build, values);
      const calls = new CallTree(machine);
      let failed: SampleFlaw | undefined;
      try {
        machine.runTo(Infinity);
        failed = flawIn(build.routine.operation, values, machine);
      } catch (error) {
        // A user's code keeps its row, counted up to the fault, so that the others are still shown.
        if (!work || !(error instanceof Fault)) throw blamed(error, id, sample);
        failed = { kind: 'fault', problem: error.message };
      }
      countFailure(failures, failed, sample);
      const spent = addCycles(cyclesAt, machine.cyclesAt);
      cycles[sample - from] = spent;
      coreCycles += machine.finished ? spent - calls.framingCycles : spent;
      stackBytes = Math.max(stackBytes, machine.stackBytes);
    }

    const categories = noCycles();
    for (let pc = 0; pc < cyclesAt.length; pc++) {
      if (cyclesAt[pc] > 0) categories[CATEGORIES[categoryAt[pc]]] += cyclesAt[pc];
    }
    const mnemonics = byMnemonic(build.program, cyclesAt);
    return { cycles, coreCycles, categories, mnemonics, stackBytes, failures };
  }

  private inputsFor(
    { routine, inputsOf }: Subject,
    { seed, from, count }: Batch,
  ): readonly Values[] {
    const { operation } = routine;
    const key = `${from}+${count}/${seed}`;
    if (this.drawn?.operation !== operation || this.drawn.key !== key) {
      const inputs = Array.from(
        { length: count },
        (_, i) => inputsOf(routine, seed, from + i).values,
      );
      this.drawn = { operation, key, inputs };
    }
    return this.drawn.inputs;
  }

  private async subjectOf(id: string, work: Work | undefined): Promise<Subject> {
    const routine = await loadRoutine(id);
    if (!work) {
      const check = (): Checked => ({ constantTime: routine.constantTime });
      return { routine, library: this.library, inputsOf: drawInputs, check };
    }
    const json = JSON.stringify(work);
    const held = this.adopted.get(id);
    if (held?.json === json) return held.subject;
    const subject = await (await import('./own-code')).ownSubject(this.library, routine, work);
    this.adopted.set(id, { json, subject });
    return subject;
  }
}

/** A Bencher, or a worker that stands for one. */
export type BenchService = Pick<Bencher, 'outline' | 'measure'>;
