// The inputs that the checker tries, mixed so that any first part of the list is a fair test.
import { edgeCombinations, randomInputs } from '../../catalog/cases';
import type { Operation, Values } from '../../catalog/types';
import type { CallOptions } from '../../machine/call';
import { Random } from '../../math/random';
import { secretsOf } from '../survey';

export interface Case {
  readonly inputs: Values;
  readonly call: CallOptions;
}

type Alias = NonNullable<CallOptions['alias']>;

const MOST_RANDOM_CASES = 60;
const MOST_EDGE_COMBINATIONS = 200;
const SALTS = 16;
/** Each is a whole k·P. */
const MOST_LONG_COMBINATIONS = 4;
/** One case in so many is run again with two arguments in the same memory. */
const ALIAS_PERIOD = 4;
const GOLDEN_RATIO = 0.618_033_988_75;

/** Generators list their families one after another. This order visits all of them early. */
function scattered<Item>(items: readonly Item[]): Item[] {
  return items
    .map((item, index) => ({ item, place: (index * GOLDEN_RATIO) % 1 }))
    .sort((x, y) => x.place - y.place)
    .map(({ item }) => item);
}

export function edgeInputs(operation: Operation, base: Values): Values[] {
  const single = Object.entries(operation.inputs).flatMap(([name, type]) =>
    type.edges().map((edge) => ({ ...base, [name]: edge })),
  );
  const combined = edgeCombinations(operation);
  const most = operation.scalar ? MOST_LONG_COMBINATIONS : MOST_EDGE_COMBINATIONS;
  return combined.length <= most ? [...single, ...combined] : single;
}

/** The operation's own aliases, and any two inputs of one type. */
export function aliasesOf({ aliases = [], inputs }: Operation): Alias[] {
  const names = Object.keys(inputs);
  const twins = names.flatMap((first, index) =>
    names
      .slice(index + 1)
      .filter((second) => inputs[first] === inputs[second])
      .map((second): Alias => [first, second]),
  );
  return [...aliases, ...twins];
}

/** Two inputs in one buffer have one value. */
export function caseOf(inputs: Values, call: CallOptions): Case {
  const { alias } = call;
  const twins = alias?.every((name) => name in inputs);
  return { inputs: alias && twins ? { ...inputs, [alias[1]]: inputs[alias[0]] } : inputs, call };
}

function* mixedInputs(operation: Operation, seed: string): Generator<Values> {
  const random = new Random(`check/${seed}`);
  const base = randomInputs(operation, random);
  yield base;
  const edges = scattered(edgeInputs(operation, base));
  const directed = scattered(operation.directed?.(random) ?? []);
  const secrets = secretsOf(operation);
  const rounds = Math.max(MOST_RANDOM_CASES, edges.length, directed.length);
  for (let round = 0; round < rounds; round++) {
    if (round < MOST_RANDOM_CASES) {
      const drawn = randomInputs(operation, random);
      // Timing can be compared only between runs whose public inputs are the same.
      const drawnSecrets = Object.fromEntries(secrets.map((name) => [name, drawn[name]]));
      yield round % 2 === 0 ? { ...base, ...drawnSecrets } : drawn;
    }
    if (round < edges.length) yield edges[round];
    if (round < directed.length) yield directed[round];
  }
}

/** Each further round of effort has inputs of its own. */
function* allInputs(operation: Operation, seed: string, effort: number): Generator<Values> {
  for (let round = 0; round < effort; round++)
    yield* mixedInputs(operation, round === 0 ? seed : `${seed}/${round}`);
}

/** The first case is a random one, called in the plainest way. */
export function* casesFor(operation: Operation, seed: string, effort = 1): Generator<Case> {
  const aliases = aliasesOf(operation);
  // Where the only alias is of two inputs, it seldom matters, so it gets fewer of the runs.
  const period = operation.aliases ? ALIAS_PERIOD : ALIAS_PERIOD ** 2;
  let index = 0;
  for (const inputs of allInputs(operation, seed, effort)) {
    const salt = index % SALTS;
    yield { inputs, call: { salt } };
    if (aliases.length > 0 && index % period === 1) {
      yield caseOf(inputs, { salt, alias: aliases[Math.floor(index / period) % aliases.length] });
    }
    index++;
  }
}
