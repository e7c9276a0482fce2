// What holds for a whole run, wherever the cursor is.
import type { CategoryCycles } from '../../analysis/profile/categories';
import { profileOf, type Flame, type ProfileEntry } from '../../analysis/profile/profile';
import { walkLadder, walkScalar, type ScalarStep } from '../../analysis/profile/scalar-walk';
import { bytesOf } from '../../analysis/replay/signatures';
import type { Category, RecodedScalar } from '../../catalog/types';
import { fromLittleEndian } from '../../math/bytes';
import type { Site } from '../../toolchain/image';
import type { Inspection } from './inspection';

export interface ListedInstruction {
  readonly address: number;
  readonly label?: string;
  readonly text: string;
  readonly summary: string;
  readonly category: Category;
  /** For one execution, with no branch taken. */
  readonly cycles: number;
  readonly executions: number;
  readonly totalCycles: number;
  readonly site: Site;
}

export interface Overview {
  readonly cycles: number;
  readonly categories: CategoryCycles;
  readonly listing: readonly ListedInstruction[];
  readonly sources: ReadonlyMap<string, string>;
  readonly profile: readonly ProfileEntry[];
  readonly flame: Flame;
  /** The scalar input, if there is one, in binary from the top, and the run's steps through it. */
  readonly scalar?: {
    readonly name: string;
    readonly bits: string;
    readonly steps: readonly ScalarStep[];
    /** The digits that the chip has recoded it to, if it does. */
    readonly recoded?: readonly RecodedScalar[];
    readonly ladder?: boolean;
    /** The bits are those that the run uses, not all as they were given. */
    readonly clamped?: boolean;
  };
}

function listingOf({ recording: { machine }, traces }: Inspection): ListedInstruction[] {
  const { program, cyclesAt } = machine;
  const executions = machine.executions();
  return [...program.image.sites].flatMap(([address, site]) => {
    const instruction = program.instructionAt(address);
    if (!instruction) return [];
    const { summary, cycles } = instruction;
    return {
      address,
      label: program.labelAt(address),
      text: program.textAt(address) ?? '',
      summary,
      category: traces.categories.at(address),
      cycles,
      executions: executions[address],
      totalCycles: cyclesAt[address],
      site,
    };
  });
}

const FEWEST_DOUBLINGS = 16;

function recodedOf({ recording, signatures }: Inspection): RecodedScalar[] | undefined {
  const span = recording.spans.find((each) => signatures.of(each)?.recoded);
  if (!span) return undefined;
  const outputs = signatures.argumentsOf(span).filter(({ output }) => output);
  const onReturn = recording.replay(span.end);
  const bytes = outputs.map((output) => [output.name, bytesOf(output, onReturn)] as const);
  return signatures.of(span)?.recoded?.(Object.fromEntries(bytes));
}

function scalarOf(inspection: Inspection): Overview['scalar'] {
  const { build, recording, signatures } = inspection;
  const { ladder, operation } = build.routine;
  const { scalar: name, clamp } = operation;
  const contents = recording.machine.regions.find((region) => region.name === name)?.contents;
  const steps = (ladder ? walkLadder : walkScalar)(recording, signatures);
  // A comb has few doublings, and reads bits from all over the scalar at once.
  if (!name || !contents || steps.length < FEWEST_DOUBLINGS) return undefined;
  const given = fromLittleEndian(contents);
  const bits = (clamp?.(given) ?? given).toString(2).padStart(8 * contents.length, '0');
  return { name, bits, steps, recoded: recodedOf(inspection), ladder, clamped: !!clamp };
}

export function overviewOf(inspection: Inspection): Overview {
  const { build, recording, traces } = inspection;
  return {
    cycles: recording.cycles,
    categories: traces.categories.total(recording.machine.cyclesAt),
    listing: listingOf(inspection),
    sources: build.sources,
    ...profileOf(recording, (span) => inspection.pictures.multiplies(span)),
    scalar: scalarOf(inspection),
  };
}

/** Into how many equal slices of time the timeline cuts a stretch. */
export function slicesFor(cycles: number): number {
  return Math.min(96, Math.ceil(cycles / 8));
}

/** The cycles of each category in each slice of the run. This replays all of it. */
export function activityOf({ recording, traces }: Inspection): CategoryCycles[] {
  const machine = recording.replay(0);
  const slices = slicesFor(recording.cycles);
  return Array.from({ length: slices }, (_, slice) => {
    machine.cyclesAt.fill(0);
    machine.runTo(Math.round((recording.cycles * (slice + 1)) / slices));
    return traces.categories.total(machine.cyclesAt);
  });
}
