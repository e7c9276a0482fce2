// A circuit's part in a comparison.
import { CircuitRecording, type CommandSpan } from '../../analysis/replay/circuit-recording';
import type { Values } from '../../catalog/types';
import { countFailure, flawIn, type Failures } from '../compare/flaws';
import type { Outline, Tally } from '../compare/tally';
import { invoke } from '../invoke';
import type { CircuitBuild } from './build';
import { categoriesOf, countCommands } from './record';

export function outlineCircuit(build: CircuitBuild, values: Values): Outline {
  const machine = invoke(build, values);
  machine.runTo(Infinity);
  const { area, criticalPath, blocks } = build.program.synthesis;
  const blockAreas = Object.fromEntries(blocks.map((block) => [block.name, block.area]));
  return {
    hash: build.hash,
    flashBytes: 0,
    cycles: machine.cycles,
    constantTime: build.routine.constantTime,
    synthesis: { area, criticalPath, blockAreas },
    categoryAt: new Uint8Array(),
  };
}

/** `from` is the number of the first sample. */
export function tallyCircuit(build: CircuitBuild, inputs: readonly Values[], from: number): Tally {
  const failures: Failures = {};
  const commands: CommandSpan[][] = [];
  const cycles = Uint32Array.from(inputs, (values, index) => {
    const recording = new CircuitRecording(invoke(build, values), build.guide);
    recording.record(Infinity);
    countFailure(
      failures,
      flawIn(build.routine.operation, values, recording.machine),
      from + index,
    );
    commands.push(recording.commands);
    return recording.cycles;
  });
  const all = commands.flat();
  return {
    cycles,
    coreCycles: cycles.reduce((sum, each) => sum + each, 0),
    categories: categoriesOf(all),
    mnemonics: Object.fromEntries(countCommands(all).map((each) => [each.mnemonic, each.cycles])),
    stackBytes: 0,
    failures,
  };
}
