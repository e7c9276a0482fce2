// The time and memory that recording a k·P takes, measured in Node.
import { avrInstruction, CPU } from 'avr8js';
import { CATALOG, PROGRAMS } from '../../src/catalog';
import { targetOf, withoutTarget } from '../../src/catalog/types';
import { libraryAt } from '../../src/cli/context';
import { readInputs } from '../../src/lab/inputs';
import { Cursor } from '../../src/lab/inspect/cursor';
import { inspect } from '../../src/lab/inspect/inspection';
import { activityOf, overviewOf } from '../../src/lab/inspect/overview';
import { invoke } from '../../src/lab/invoke';
import { record, run, type RecordedRun } from '../../src/lab/run';
import type { Machine } from '../../src/targets/avr/simulator/machine';
import type { Measurement } from './measurement';
import { heldBytes, milliseconds } from './meters';

const ROUNDS = 15;

const library = libraryAt('public');
const execute = avrInstruction;

function bareRun({ build, recording }: RecordedRun): void {
  const { program, onEntry } = recording.machine as Machine;
  const cpu = new CPU(program.words, program.chip.sramBytes);
  cpu.data.set(onEntry.data);
  cpu.pc = build.entry / 2;
  for (const { cycles } = recording; cpu.cycles < cycles;) execute(cpu);
}

function instructionsIn({ recording }: RecordedRun): number {
  return recording.machine.executions().reduce((sum, times) => sum + times, 0);
}

/** Each of our own simulators on its paper's k·P, against the bare avr8js loop on `id`. */
export async function measureProcessors(id: string): Promise<Measurement[]> {
  const yardstick = await record(library, { id });
  const measurements: Measurement[] = [];
  for (const routine of PROGRAMS) {
    const name = withoutTarget(routine.id);
    if (name === routine.id || !name.endsWith('/pmul/paper')) continue;
    const recorded = await record(library, { id: routine.id });
    const { values } = readInputs(routine, {});
    let bare = Infinity;
    let ours = Infinity;
    for (let round = 0; round < ROUNDS; round++) {
      bare = Math.min(bare, await milliseconds(() => bareRun(yardstick)));
      ours = Math.min(
        ours,
        await milliseconds(() => invoke(recorded.build, values).runTo(Infinity)),
      );
    }
    measurements.push({
      name: `${targetOf(routine.id).name}: instructions a second, over bare avr8js's`,
      value: instructionsIn(recorded) / ours / (instructionsIn(yardstick) / bare),
      atLeast: 1,
    });
  }
  return measurements;
}

const CIRCUIT_ROUNDS = 3;

/** Each circuit's k·P, as the page runs it, against the recorded run of `id`. */
export async function measureCircuits(id: string): Promise<Measurement[]> {
  let most = 0;
  for (const routine of CATALOG.filter(({ circuit, operation }) => circuit && operation.scalar)) {
    let [ours, yardstick] = [Infinity, Infinity];
    for (let round = 0; round < CIRCUIT_ROUNDS; round++) {
      ours = Math.min(ours, await milliseconds(() => run(library, { id: routine.id })));
      yardstick = Math.min(yardstick, await milliseconds(() => run(library, { id })));
    }
    most = Math.max(most, ours / yardstick);
  }
  return [
    {
      name: "The slowest circuit's k·P, as a multiple of that run's time",
      value: most,
      atMost: 20,
    },
  ];
}

export async function measureSimulator(id: string): Promise<Measurement[]> {
  const before = heldBytes();
  const recorded = await record(library, { id });
  const cursor = new Cursor(inspect(recorded.build, recorded.recording));
  // As the page does when it opens a run.
  const overview = overviewOf(cursor.inspection);
  activityOf(cursor.inspection);

  cursor.move({ type: 'seek', cycle: overview.cycles >> 1 });
  const held = heldBytes() - before;

  // The two take turns, and each keeps its best time, so that other load affects both alike.
  let bare = Infinity;
  let profiled = Infinity;
  for (let round = 0; round < ROUNDS; round++) {
    bare = Math.min(bare, await milliseconds(() => bareRun(recorded)));
    profiled = Math.min(profiled, await milliseconds(() => record(library, { id })));
  }
  return [
    { name: 'Bare avr8js loop, million cycles a second', value: overview.cycles / bare / 1000 },
    {
      name: "Profiled k·P, as a fraction of that loop's speed",
      value: bare / profiled,
      atLeast: 0.7,
    },
    { name: 'Memory held for the run, MB', value: held / 1e6, atMost: 50 },
  ];
}
