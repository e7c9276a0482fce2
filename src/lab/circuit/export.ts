import { targetOf, type Routine } from '../../catalog/types';
import type { BenchCall } from '../../machine/circuit';
import type { ExportedFile } from '../../machine/export';
import { loadCircuitTarget } from '../../targets';
import type { Library } from '../library';
import { recordCircuit } from './record';

/** The test bench repeats each routine's run on the default seed. */
export async function exportCircuits(
  library: Library,
  routines: readonly Routine[],
): Promise<ExportedFile[]> {
  const calls: BenchCall[] = [];
  for (const { id } of routines) {
    const { report, build, recording } = await recordCircuit(library, { id });
    if (!report.verified) throw new Error(`${id} is wrong: ${report.problems.join('; ')}`);
    const { machine } = recording;
    const [inputs, outputs]: Record<string, Uint8Array>[] = [{}, {}];
    for (const { name, contents } of machine.call.buffers)
      (contents ? inputs : outputs)[name] = contents ?? machine.argument(name);
    calls.push({ id, circuit: build.program, inputs, outputs, cycles: report.cycles });
  }
  return (await loadCircuitTarget(targetOf(routines[0].id).id)).export(calls);
}
