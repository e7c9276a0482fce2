// Runs the routines, for the figures that an export gives and checks.
import { symbolOf, type Routine, type Types, type Values } from '../../catalog/types';
import type { Arguments, ExportedRoutine } from '../../machine/export';
import type { Program } from '../../machine/run';
import { readInputs } from '../inputs';
import type { Build } from '../library';
import { sample, survey, type Sample } from '../survey';

export interface Measured extends ExportedRoutine<Program> {
  readonly routine: Routine;
  readonly samples: readonly Sample[];
}

const SURVEY_CYCLES = 40_000_000;

function bytesOf(types: Types, values: Values): Arguments {
  return Object.fromEntries(
    Object.entries(types).map(([name, type]) => [name, type.toBytes(values[name])]),
  );
}

/** The known answer is that for the default seed. */
async function measureAnew(build: Build): Promise<Measured> {
  const { routine, program } = build;
  const { operation } = routine;
  const typical = sample(build, readInputs(routine, {}).values);
  const samples = [typical, ...(await survey(build, typical, SURVEY_CYCLES))];
  const expected = operation.reference(typical.inputs);
  return {
    routine,
    samples,
    symbol: symbolOf(routine),
    built: program,
    known: {
      inputs: bytesOf(operation.inputs, typical.inputs),
      outputs: bytesOf(operation.outputs, expected),
      status: expected.status,
    },
    stackBytes: Math.max(...samples.map(({ stackBytes }) => stackBytes)),
    hardware: routine.hardware?.name,
  };
}

/** A survey takes about a second, and people export much the same routines more than once. */
const measured = new WeakMap<Build, Measured>();

export async function measure(build: Build): Promise<Measured> {
  const known = measured.get(build) ?? (await measureAnew(build));
  measured.set(build, known);
  return known;
}
