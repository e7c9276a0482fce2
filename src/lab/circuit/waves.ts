// A circuit's signals over time: a few clocks for the page, and a stretch as a VCD file.
import type { CircuitRecording } from '../../analysis/replay/circuit-recording';
import { hexOf } from '../../catalog/pictures/diagram';
import { InputError } from '../../formats/input-error';
import { formatCount } from '../../formats/units';
import { writeVcd } from '../../formats/vcd';
import { VERSION } from '../provenance';
import type { RecordedCircuit } from './record';

export interface Waves {
  /** Each value is the one that a clock's edge finds, from clock `first` on. */
  readonly first: number;
  readonly signals: readonly {
    readonly label: string;
    readonly bits: number;
    readonly values: readonly string[];
  }[];
}

/** The window moves a page at a time, so that it stands still while the cursor crosses it. */
const WINDOW = { page: 12, margin: 2 };

export function wavesAt(recording: CircuitRecording, cycle: number): Waves {
  const { page, margin } = WINDOW;
  const first = Math.max(1, Math.floor(cycle / page) * page - margin);
  const length = Math.min(page + 2 * margin, recording.cycles + 2 - first);
  const states = Array.from({ length }, (_, at) => recording.replay(first - 1 + at).snapshot());
  const signals = Object.entries(recording.guide.waves).map(([name, label]) => {
    const bits = recording.machine.circuit.widths.get(name) ?? 0;
    return { label, bits, values: states.map((state) => hexOf(state.read(name), bits)) };
  });
  return { first, signals };
}

/** Enough for any one digit of a scalar. */
export const MOST_VCD_CLOCKS = 20_000;

/** The clocks after `start`, up to and with `end`. Clock n's edge is at n clock periods. */
export function toVcd({ build, recording }: RecordedCircuit, start: number, end: number): string {
  if (end - start > MOST_VCD_CLOCKS)
    throw new InputError(`a VCD file holds at most ${formatCount(MOST_VCD_CLOCKS)} clocks`);
  const { design, widths } = build.program;
  return writeVcd({
    comment: `${build.routine.id}, clocks ${start + 1} to ${end}, simulated by Carrylab ${VERSION}`,
    top: design.name,
    hertz: build.target.board.hertz,
    widths,
    start,
    end: Math.min(end, recording.cycles),
    valuesAfter(clock) {
      const state = recording.replay(clock);
      return [...widths.keys()].map((name) => state.read(name));
    },
  });
}
