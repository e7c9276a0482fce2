import type { CircuitGuide } from '../../catalog/pictures/circuit-guide';
import { targetOf, type Routine } from '../../catalog/types';
import type { Circuit, CircuitRun } from '../../machine/circuit';
import type { CircuitTarget } from '../../machine/target';
import { shortHash } from '../../math/hash';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import { loadCircuitTarget } from '../../targets';
import type { ReadSource } from '../../toolchain/includes';
import type { Runnable } from '../invoke';

export interface CircuitBuild extends Runnable<CircuitRun> {
  readonly target: CircuitTarget;
  readonly program: Circuit;
  readonly guide: CircuitGuide;
  /** Of the netlist. */
  readonly hash: string;
}

/** `read` starts from the folder of assembly, and the Verilog's lies beside that. */
const RTL = '../rtl/';

export async function buildCircuit(routine: Routine, read: ReadSource): Promise<CircuitBuild> {
  if (!routine.circuit) throw new Error(`${routine.id} is no circuit`);
  const { design, wiring, guide } = routine.circuit;
  const [target, makeGuide, netlist, ...texts] = await Promise.all([
    loadCircuitTarget(targetOf(routine.id).id),
    guide(),
    read(RTL + routine.source),
    ...design.files.map((path) => read(RTL + path)),
  ]);
  const sources = new Map(design.files.map((path, index) => [path, texts[index]]));
  const program = target.build(design, netlist, sources, wiring);
  const hash = shortHash(utf8ToBytes(netlist));
  return { routine, target, program, entry: 0, guide: makeGuide(program), hash };
}
