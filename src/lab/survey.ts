// Runs a routine on many inputs, to learn what no single run shows.
import { randomInputs, singleEdges } from '../catalog/cases';
import { isRefusal, type Operation, type Values } from '../catalog/types';
import { Random } from '../math/random';
import { invoke, judge, type Runnable } from './invoke';
import { Cancelled, type Progress } from './progress';

export interface Sample {
  readonly inputs: Values;
  /** An edge value or a directed case, not a random one. */
  readonly directed: boolean;
  /** The routine returned 0: it refused the input, or found a signature invalid. */
  readonly refused: boolean;
  readonly cycles: number;
  readonly stackBytes: number;
  readonly path: number;
}

const MOST_SAMPLES = 500;

export function sample(build: Runnable, inputs: Values, directed = false): Sample {
  const machine = invoke(build, inputs);
  machine.runTo(Infinity);
  const { problems, expected } = judge(build.routine.operation, inputs, machine);
  if (problems.length > 0)
    throw new Error(`${build.routine.id} is wrong on a sample: ${problems.join('; ')}`);
  const { cycles, stackBytes, path } = machine;
  const refused = isRefusal(build.routine.operation, expected.status);
  return { inputs, directed, refused, cycles, stackBytes, path };
}

export function secretsOf({ secrets, inputs }: Operation): readonly string[] {
  return secrets ?? Object.keys(inputs);
}

/** Some of the items, evenly spaced, and the first among them. */
function spread<Item>(items: readonly Item[], count: number): Item[] {
  const kept = Math.min(count, items.length);
  return Array.from(
    { length: kept },
    (_, index) => items[Math.floor((index * items.length) / kept)],
  );
}

/** Varies the secret inputs of `base`, half at random and half by design, for about `budget` cycles. */
export async function survey(
  build: Runnable,
  base: Sample,
  budget: number,
  progress?: Progress,
): Promise<Sample[]> {
  const { operation } = build.routine;
  const random = new Random('survey');
  const each = Math.ceil(Math.min(MOST_SAMPLES, budget / base.cycles) / 2);
  const secrets = secretsOf(operation);
  const secretTypes = Object.fromEntries(secrets.map((name) => [name, operation.inputs[name]]));
  const edges = operation.draw
    ? []
    : spread(singleEdges({ ...operation, inputs: secretTypes }, random), Math.ceil(each / 2));
  const directed = [...edges, ...spread(operation.directed?.(random) ?? [], each - edges.length)];
  const cases = [
    ...directed,
    ...Array.from({ length: each }, () => randomInputs(operation, random)),
  ];

  const samples: Sample[] = [];
  let spent = 0;
  for (const values of cases) {
    const inputs = {
      ...base.inputs,
      ...Object.fromEntries(secrets.map((name) => [name, values[name]])),
    };
    samples.push(sample(build, inputs, samples.length < directed.length));
    spent += samples[samples.length - 1].cycles;
    if (progress && !(await progress(spent))) throw new Cancelled('The survey was cancelled.');
  }
  return samples;
}
