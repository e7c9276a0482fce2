import { countMnemonics } from '../analysis/profile/mnemonics';
import { reachableBytes } from '../analysis/profile/reach';
import { Recording } from '../analysis/replay/recording';
import { loadRoutine } from '../catalog/families';
import { isOwn } from '../catalog/operations/own';
import { targetOf, type Routine } from '../catalog/types';
import { InputError } from '../formats/input-error';
import { formatCount } from '../formats/units';
import type { ProcessorRun } from '../machine/run';
import { flashBytesOf } from '../toolchain/image';
import { readInputs } from './inputs';
import { invoke } from './invoke';
import type { Build, Library } from './library';
import { stopIfCancelled, type Progress } from './progress';
import { reportOf, type RunReport, type RunRequest } from './report';

const CYCLES_PER_SLICE = 400_000;

export interface RecordedRun {
  readonly report: RunReport;
  readonly build: Build;
  readonly recording: Recording;
}

export async function run(
  library: Library,
  request: RunRequest,
  progress?: Progress,
): Promise<RunReport> {
  const { circuit } = await loadRoutine(request.id);
  const recorder = circuit ? (await import('./circuit/record')).recordCircuit : record;
  return (await recorder(library, request, progress)).report;
}

/** A shipped routine can run out of stack only where an argument's length is the user's to choose. */
function tooLong({ id }: Routine, machine: ProcessorRun): InputError | undefined {
  const last = machine.regions.at(-1);
  const shortage = last?.hasLength && machine.stackShortage?.();
  if (!shortage) return undefined;
  const missing = formatCount(shortage.needed - shortage.free);
  return new InputError(
    `the ${last.name} leaves the ${targetOf(id).name} too little stack; make it ${missing} bytes shorter`,
  );
}

/** Of a routine on a processor. */
export async function record(
  library: Library,
  request: RunRequest,
  progress?: Progress,
): Promise<RecordedRun> {
  const routine = await loadRoutine(request.id);
  const inputs = readInputs(routine, request);
  const build = await library.build(routine);
  const machine = invoke(build, inputs.values, { budget: request.budget });
  const recording = new Recording(machine);
  for (;;) {
    recording.record(CYCLES_PER_SLICE);
    // A user's code is shown up to its fault, which is what they have come to see.
    if (recording.fault && !isOwn(routine.id)) throw tooLong(routine, machine) ?? recording.fault;
    if (machine.finished || recording.fault) break;
    await stopIfCancelled(progress, machine.cycles);
  }

  const { cycles, fault } = recording;
  const figures = {
    cycles,
    coreCycles: fault ? cycles : cycles - recording.calls.framingCycles,
    flashBytes: isOwn(routine.id)
      ? reachableBytes(build.program, build.entry, machine.cyclesAt, build.isBinary)
      : flashBytesOf(build.program.image),
    mnemonics: countMnemonics(machine),
  };
  const report = reportOf(build.routine, request, inputs, machine, figures, fault);
  return { report, build, recording };
}
