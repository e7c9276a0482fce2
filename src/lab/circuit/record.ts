import { noCycles, type CategoryCycles } from '../../analysis/profile/categories';
import type { MnemonicCount } from '../../analysis/profile/mnemonics';
import { CircuitRecording, type CommandSpan } from '../../analysis/replay/circuit-recording';
import { loadRoutine } from '../../catalog/families';
import { readInputs } from '../inputs';
import { invoke } from '../invoke';
import type { Library } from '../library';
import { stopIfCancelled, type Progress } from '../progress';
import { reportOf, type RunReport, type RunRequest } from '../report';
import type { CircuitBuild } from './build';

const CLOCKS_PER_SLICE = 100_000;

export interface RecordedCircuit {
  readonly report: RunReport;
  readonly build: CircuitBuild;
  readonly recording: CircuitRecording;
}

export function categoriesOf(commands: readonly CommandSpan[]): CategoryCycles {
  const sums = noCycles();
  for (const { category, start, end } of commands) sums[category] += end - start;
  return sums;
}

/** The costliest first. */
export function countCommands(commands: readonly CommandSpan[]): MnemonicCount[] {
  const counts = new Map<string, MnemonicCount>();
  for (const { name: mnemonic, start, end } of commands) {
    const { executions = 0, cycles = 0 } = counts.get(mnemonic) ?? {};
    counts.set(mnemonic, { mnemonic, executions: executions + 1, cycles: cycles + end - start });
  }
  return [...counts.values()].sort((one, other) => other.cycles - one.cycles);
}

export async function recordCircuit(
  library: Library,
  request: RunRequest,
  progress?: Progress,
): Promise<RecordedCircuit> {
  const routine = await loadRoutine(request.id);
  const inputs = readInputs(routine, request);
  const build = await library.circuit(routine);
  const machine = invoke(build, inputs.values, { budget: request.budget });
  const recording = new CircuitRecording(machine, build.guide);
  for (recording.record(CLOCKS_PER_SLICE); !machine.finished; recording.record(CLOCKS_PER_SLICE)) {
    await stopIfCancelled(progress, machine.cycles);
  }
  const { cycles } = machine;
  const { area, criticalPath } = build.program.synthesis;
  const report = reportOf(build.routine, request, inputs, machine, {
    cycles,
    coreCycles: cycles,
    flashBytes: 0,
    area,
    criticalPath,
    mnemonics: countCommands(recording.commands),
  });
  return { report, build, recording };
}
