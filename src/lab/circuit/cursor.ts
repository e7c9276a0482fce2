// The cursor in a circuit's run. It stands just after a clock's edge, and shows what that clock did.
import type { CommandSpan } from '../../analysis/replay/circuit-recording';
import { lastIndexAtOrBefore } from '../../analysis/replay/sorted-search';
import type { Scene } from '../../catalog/pictures/circuit-guide';
import type { Synthesis } from '../../machine/circuit';
import type { Move, Unit } from '../inspect/moves';
import type { Library } from '../library';
import { stopIfCancelled, type Progress } from '../progress';
import type { RunReport, RunRequest } from '../report';
import { recordCircuit, type RecordedCircuit } from './record';
import { chaptersOf, phasesOf, stagesOf, type Chapter, type Stretch } from './timeline';
import { toVcd, wavesAt, type Waves } from './waves';

export interface CircuitOverview {
  readonly cycles: number;
  readonly synthesis: Synthesis;
  readonly sources: ReadonlyMap<string, string>;
  readonly chapters: readonly Chapter[];
}

export interface CircuitMoment extends Scene {
  readonly cycle: number;
  readonly chapter: Chapter;
  /** The chapter's. */
  readonly commands: readonly Stretch[];
  readonly phases: readonly Stretch[];
  readonly command: Stretch;
  /** The command's. */
  readonly stages: readonly Stretch[];
  readonly waves: Waves;
}

export interface CircuitSight {
  readonly report: RunReport;
  readonly overview: CircuitOverview;
  readonly moment: CircuitMoment;
}

const BEFORE_START = 'The arguments have been written, and the next clock starts the circuit.';

const stretchOf = ({ start, end, text, category }: CommandSpan): Stretch => ({
  start,
  end,
  label: text,
  category,
});

function atRest(scene: Scene): Scene {
  const { blocks, wires, caption } = scene.diagram;
  const diagram = {
    caption,
    blocks: blocks.map((block) => ({ ...block, active: false })),
    wires: wires.map((wire) => ({ ...wire, tone: undefined })),
  };
  return { ...scene, diagram, sentence: BEFORE_START };
}

export class CircuitCursor {
  readonly overview: CircuitOverview;
  private cycle = 0;
  private staged?: { readonly command: CommandSpan; readonly stages: Stretch[] };

  constructor(readonly recorded: RecordedCircuit) {
    const { build, recording } = recorded;
    this.overview = {
      cycles: recording.cycles,
      synthesis: build.program.synthesis,
      sources: build.program.sources,
      chapters: chaptersOf(recording),
    };
  }

  move(move: Move): CircuitMoment {
    const { recording, build } = this.recorded;
    const cycle = Math.max(0, Math.min(this.destination(move), recording.cycles));
    this.cycle = cycle;
    const command = recording.commands[recording.commandAt(cycle)];
    const { chapters } = this.overview;
    const chapter = chapters[lastIndexAtOrBefore(chapters, command.start, ({ start }) => start)];
    const commands = recording.commands.slice(
      recording.commandAt(chapter.start + 1),
      recording.commandAt(chapter.end) + 1,
    );
    const stages = this.stagesIn(command);
    const waves = wavesAt(recording, cycle);
    const before = recording.replay(cycle - 1).snapshot();
    const scene = build.guide.scene(before, recording.replay(cycle), cycle - command.start);
    return {
      ...(cycle === 0 ? atRest(scene) : scene),
      cycle,
      chapter,
      commands: commands.map(stretchOf),
      phases: phasesOf(commands),
      command: stretchOf(command),
      stages,
      waves,
    };
  }

  vcd(start: number, end: number): string {
    return toVcd(this.recorded, start, end);
  }

  private stagesIn(command: CommandSpan): Stretch[] {
    if (this.staged?.command !== command)
      this.staged = { command, stages: stagesOf(this.recorded.recording, command) };
    return this.staged.stages;
  }

  private destination(move: Move): number {
    switch (move.type) {
      case 'seek':
      case 'open':
        return move.cycle;
      case 'play':
        return this.cycle + move.cycles;
      case 'step':
        return this.step(move.unit, move.forward);
      case 'find':
        return this.telling();
      default:
        return this.step(move.type === 'out' ? 'call' : 'EIB', true);
    }
  }

  /** A circuit's long steps are a command, a stage of one, a digit of the scalar, and a phase. */
  private stretchesOf(unit: Exclude<Unit, 'instruction'>): readonly { start: number }[] {
    const { recording } = this.recorded;
    const { commands } = recording;
    if (unit === 'column') return this.overview.chapters;
    if (unit === 'call') return phasesOf(commands);
    if (unit === 'EIB') return commands;
    const index = recording.commandAt(this.cycle);
    return commands
      .slice(Math.max(0, index - 1), index + 2)
      .flatMap((each) => stagesOf(recording, each));
  }

  /** To the first clock of the neighbouring stretch. */
  private step(unit: Unit, forward: boolean): number {
    if (unit === 'instruction') return this.cycle + (forward ? 1 : -1);
    const firsts = this.stretchesOf(unit).map(({ start }) => start + 1);
    return forward
      ? (firsts.find((first) => first > this.cycle) ?? Infinity)
      : (firsts.findLast((first) => first < this.cycle) ?? 0);
  }

  /** Some way into a product, about halfway through the run. */
  private telling(): number {
    const { commands, cycles } = this.recorded.recording;
    const product = commands.find(
      ({ category, end }) => category === 'multiply' && end > cycles / 2,
    );
    return product ? product.start + Math.ceil(0.4 * (product.end - product.start)) : 1;
  }
}

export async function openCircuit(
  library: Library,
  request: RunRequest,
  progress?: Progress,
): Promise<CircuitCursor> {
  const recorded = await recordCircuit(library, request, progress);
  // A short run reports no progress, and a newer one may have been asked for while it was fetched.
  await stopIfCancelled(progress, recorded.report.cycles);
  return new CircuitCursor(recorded);
}
