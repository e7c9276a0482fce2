// Finds the lost carry behind a wrong result, by experiment. docs/checker.md gives the method.
import { runRepaired, type Repair } from '../../analysis/blame/carry-repair';
import { traceFlaglessCarries } from '../../analysis/blame/flagless-carries';
import type { Execution } from '../../analysis/blame/last-writes';
import {
  traceFlagCarries,
  type CarryTrace,
  type LostCarry,
} from '../../analysis/blame/lost-carries';
import { generalRegisters } from '../../machine/isa';
import type { ProcessorRun } from '../../machine/run';
import { fromLittleEndian } from '../../math/bytes';
import type { Build } from '../library';
import { Allowance, faultIn, start, wrongOutput, type Trial } from './trial';

export interface Blame extends LostCarry {
  /** Putting the carry back made every run right that it was tried on. */
  readonly confirmed: boolean;
}

/** A longer run has too many suspects, and each experiment costs too much. */
const LONGEST_RUN = 1_500_000;
const SHARE_OF_EFFORT = 0.6;
/** Stepping through a cycle takes this many times as long as running it. */
const STEPPING_COST = 3;
const MOST_WITNESS_CYCLES = 600_000;
const SUSPECTS_SEARCHED = 3;
const LATER_ADDITIONS = 80;

/** A setter, with the first and the last of its carries that the failing run lost. */
interface Suspect {
  readonly first: LostCarry;
  last: LostCarry;
  /** How many witnesses are right though they lose this carry, and wrong though they do not. */
  alibis: number;
  unexplained: number;
}

/** A mistake in a macro loses carries at many addresses, which share a line. */
function lineOf({ program }: Build, pc: number): string {
  const site = program.image.sites.get(pc);
  return site ? `${site.file}:${site.line}` : String(pc);
}

function traceCarries(run: ProcessorRun): CarryTrace {
  const { flags } = run.program.isa;
  return flags ? traceFlagCarries(run, flags.carry) : traceFlaglessCarries(run);
}

class Inquiry {
  readonly suspects: readonly Suspect[];
  private readonly additions: readonly Execution[];
  private readonly allowance: Allowance;
  /** Its repair mends the failing run and harms no other, but leaves some wrong. */
  likeliest?: { readonly suspect: Suspect; readonly mended: number };

  constructor(
    private readonly build: Build,
    private readonly failing: Trial,
    private readonly witnesses: readonly Trial[],
  ) {
    this.allowance = Allowance.forRunsOf(failing.machine.cycles, SHARE_OF_EFFORT);
    const { lost, additions } = traceCarries(start(build, failing));
    this.additions = additions;
    const bySetter = new Map<number, Suspect>();
    for (const carry of lost) {
      const known = bySetter.get(carry.setter.pc);
      if (known) known.last = carry;
      else bySetter.set(carry.setter.pc, { first: carry, last: carry, alibis: 0, unexplained: 0 });
    }
    for (const witness of bySetter.size > 0 ? witnesses : []) {
      const setters = new Set(traceCarries(start(build, witness)).lost.map((c) => c.setter.pc));
      const lines = new Set([...setters].map((pc) => lineOf(build, pc)));
      for (const [pc, suspect] of bySetter) {
        if (setters.has(pc) && !witness.wrong) suspect.alibis++;
        if (!lines.has(lineOf(build, pc)) && witness.wrong) suspect.unexplained++;
      }
    }
    this.suspects = [...bySetter.values()].sort(
      (x, y) => x.alibis + x.unexplained - (y.alibis + y.unexplained),
    );
  }

  /** As if `add` were `adc`. */
  destroyerShouldTakeIt = (suspect: Suspect): boolean => {
    const { setter, destroyer, parked } = suspect.first;
    if (!destroyer || parked || !this.additions.includes(destroyer)) return false;
    const repair = { setter: setter.pc, into: destroyer.pc };
    return this.confirms(suspect, repair, suspect.last.destroyer?.cycle);
  };

  /** As if an instruction were missing. The byte of next weight is found by trying each. */
  anotherByteShouldTakeIt = (suspect: Suspect): boolean => {
    const { first, last } = suspect;
    const setter = first.setter.pc;
    const once = first === last;
    const later = this.additions.filter(({ cycle }) => cycle > first.setter.cycle);
    return (
      generalRegisters(this.build.program.isa).some((register) =>
        this.confirms(suspect, { setter, register }, last.setter.cycle),
      ) ||
      later
        .slice(0, LATER_ADDITIONS)
        .some(({ pc, cycle }) =>
          this.confirms(suspect, { setter, into: pc }, once ? cycle : Infinity),
        )
    );
  };

  private confirms(suspect: Suspect, repair: Repair, lastCycle = Infinity): boolean {
    if (this.allowance.spent) return false;
    const { setter } = suspect.first;
    // Far enough back to be before the setter, however long that has stalled.
    const from = Math.max(0, setter.cycle - this.build.program.isa.longestCycles);
    if (!this.mends(this.failing, repair, from, lastCycle)) return false;
    let mended = 0;
    for (const witness of this.witnesses) {
      if (this.mends(witness, repair, 0, Infinity)) mended++;
      else if (!witness.wrong) return false;
    }
    if (mended > (this.likeliest?.mended ?? -1)) this.likeliest = { suspect, mended };
    return mended === this.witnesses.length;
  }

  private mends(trial: Trial, repair: Repair, from: number, to: number): boolean {
    // A repair in the wrong place may spoil a loop's counter.
    const machine = start(this.build, trial, 2 * trial.machine.cycles);
    const fault = faultIn(() => runRepaired(machine, repair, from, to));
    const stepped = Math.max(0, Math.min(to, machine.cycles) - from);
    this.allowance.spend(machine.cycles + (STEPPING_COST - 1) * stepped);
    return !fault && !wrongOutput(this.build, machine, trial.expected);
  }
}

/** Whether the result is off by ±256^k, as one lost carry would leave it. */
function isOffByOneCarry(build: Build, { wrong = '', machine, expected }: Trial): boolean {
  const { outputs } = build.routine.operation;
  if (!(wrong in outputs)) return false;
  const difference =
    fromLittleEndian(machine.argument(wrong)) -
    fromLittleEndian(outputs[wrong].toBytes(expected[wrong]));
  return /^-?1(00)*$/.test(difference.toString(16));
}

/** `others` are finished runs of the same code, right and wrong, the most telling first. */
export function blame(build: Build, failing: Trial, others: readonly Trial[]): Blame | undefined {
  const { cycles } = failing.machine;
  if (cycles > LONGEST_RUN) return undefined;
  const witnesses = others.slice(0, Math.max(2, MOST_WITNESS_CYCLES / (STEPPING_COST * cycles)));
  const inquiry = new Inquiry(build, failing, witnesses);
  const { suspects } = inquiry;
  const culprit =
    suspects.find(inquiry.destroyerShouldTakeIt) ??
    suspects.slice(0, SUSPECTS_SEARCHED).find(inquiry.anotherByteShouldTakeIt);
  if (culprit) return { ...culprit.first, confirmed: true };

  const fitting = suspects.filter(({ alibis, unexplained }) => alibis + unexplained === 0);
  const probable = inquiry.likeliest?.suspect;
  const fits = probable && fitting.includes(probable) && isOffByOneCarry(build, failing);
  return fits ? { ...probable.first, confirmed: false } : undefined;
}
