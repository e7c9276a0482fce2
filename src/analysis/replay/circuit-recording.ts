// A circuit's whole run, kept as checkpoints and commands. Any clock of it is replayed on demand.
import type { CircuitGuide, Command } from '../../catalog/pictures/circuit-guide';
import type { CircuitRun, CircuitState } from '../../machine/circuit';
import { lastIndexAtOrBefore } from './sorted-search';

/** Replaying this many clocks takes a millisecond or two. */
const CHECKPOINT_CLOCKS = 4096;

/** It takes the clocks after `start`, up to and with `end`. */
export interface CommandSpan extends Command {
  readonly start: number;
  end: number;
}

export class CircuitRecording {
  readonly commands: CommandSpan[] = [];
  private readonly checkpoints: CircuitState[] = [];
  private player?: CircuitRun;

  constructor(
    readonly machine: CircuitRun,
    readonly guide: CircuitGuide,
  ) {
    machine.onCommand = () => {
      this.extendLast();
      this.commands.push({ ...guide.command(machine), start: machine.cycles, end: machine.cycles });
    };
  }

  get cycles(): number {
    return this.machine.cycles;
  }

  /** Records about this many more clocks, or as many as are left. */
  record(clocks: number): void {
    const { machine } = this;
    for (const stop = machine.cycles + clocks; machine.cycles < stop && !machine.finished;) {
      this.checkpoints.push(machine.snapshot());
      machine.runTo(machine.cycles + CHECKPOINT_CLOCKS);
    }
    this.extendLast();
  }

  /** The circuit just after that clock, lent until the next replay. */
  replay(cycle: number): CircuitRun {
    const player = (this.player ??= this.machine.circuit.start(this.machine.call));
    const nearest = lastIndexAtOrBefore(this.checkpoints, cycle, ({ cycles }) => cycles);
    const checkpoint = this.checkpoints[Math.max(0, nearest)];
    if (player.cycles > cycle || player.cycles < checkpoint.cycles) player.restore(checkpoint);
    player.runTo(cycle);
    return player;
  }

  /** The index of the command that a clock belongs to. Before the first clock, that is the first. */
  commandAt(cycle: number): number {
    return Math.max(
      0,
      lastIndexAtOrBefore(this.commands, cycle - 1, ({ start }) => start),
    );
  }

  private extendLast(): void {
    const last = this.commands.at(-1);
    if (last) last.end = this.cycles;
  }
}
