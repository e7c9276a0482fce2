// Whether the runs of a check took different paths for different secrets.
import { findDivergence, type Divergence } from '../../analysis/blame/divergence';
import { isRefusal } from '../../catalog/types';
import { formatCount } from '../../formats/units';
import type { Build } from '../library';
import { secretsOf } from '../survey';
import type { Case } from './cases';
import type { Timing } from './findings';
import { faultIn, runTrial, start, type Trial } from './trial';
import { asArguments, instructionAndPlace, marksAt, writtenInputs } from './wording';

const PATHS_COMPARED = 3;

export class TimingWatch {
  /** The first case that took each path. */
  private readonly paths = new Map<number, Case>();
  private readonly publicInputs: readonly string[];
  private base?: Case;
  private min = Infinity;
  private max = 0;

  constructor(private readonly build: Build) {
    const { operation } = build.routine;
    const secrets = secretsOf(operation);
    this.publicInputs = Object.keys(operation.inputs).filter((name) => !secrets.includes(name));
  }

  note({ inputs, call, machine, fault, expected }: Trial): void {
    // Whether an input is refused is no secret, and a routine may stop early to do so.
    if (fault || isRefusal(this.build.routine.operation, expected.status)) return;
    const base = (this.base ??= { inputs, call });
    if (this.publicInputs.some((name) => inputs[name] !== base.inputs[name])) return;
    this.min = Math.min(this.min, machine.cycles);
    this.max = Math.max(this.max, machine.cycles);
    if (this.paths.size <= PATHS_COMPARED && !this.paths.has(machine.path))
      this.paths.set(machine.path, { inputs, call });
  }

  verdict(): Timing | undefined {
    const { build, base, min, max } = this;
    if (!base) return undefined;
    for (const { inputs } of [...this.paths.values()].slice(1)) {
      const divergence = this.divergenceFrom(base, inputs);
      if (!divergence) continue;
      const role = divergence.took
        ? 'takes a time that depends on the data'
        : 'branches on the data';
      const { address, cycle } = divergence;
      const pair = [base, { ...base, inputs }].map((each) => ({
        inputs: writtenInputs(build, each),
        cycles: runTrial(build, each).machine.cycles,
      }));
      const [one, other] = pair.map(
        (each) => `${asArguments(each.inputs)} takes ${formatCount(each.cycles)}`,
      );
      return {
        constant: false,
        min,
        max,
        divergence: marksAt(build, address, role, cycle).at(0),
        pair,
        example: { inputs: pair[0].inputs, call: base.call, cycle },
        account: `${instructionAndPlace(build, address)} ${role}: ${one} cycles, and ${other}.`,
      };
    }
    return { constant: true, min, max };
  }

  /** Both are called in the same way, as a branch on an address gives no secret away. */
  private divergenceFrom(base: Case, inputs: Case['inputs']): Divergence | undefined {
    let divergence: Divergence | undefined;
    const [first, second] = [base, { ...base, inputs }].map((run) => start(this.build, run));
    faultIn(() => (divergence = findDivergence(first, second)));
    return divergence;
  }
}
