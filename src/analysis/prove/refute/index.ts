// Turns what a proof has left over into inputs that may make the routine fail.
import { Random } from '../../../math/random';
import { fromLittleEndian } from '../../../math/bytes';
import type { Path } from '../trusted/claim';
import {
  factorsOf,
  isBit,
  variablesOf,
  type Polynomial,
  type Variable,
} from '../trusted/polynomial';
import { tableOf } from '../trusted/truth-table';
import { Solver, type Wishes } from './solver';

/** In terms looked at, for all the paths of a routine. */
export const SEARCH_ALLOWANCE = 4_000_000;
const TRIES_IN_ALL = 24;
const ROUNDS = 6;
const MOST_AIMS = 14;
const SIMPLEST_TERMS = 2;
const TABLE_BITS = 4;

export interface Guess {
  readonly inputs: Readonly<Record<string, bigint>>;
  /** It also needs junk with certain values, which the caller cannot choose. */
  readonly needsJunk: boolean;
}

/** Values of its variables that may keep a residue from 0. `suspects` are the likeliest first. */
function aimsFor(residue: Polynomial, suspects: readonly Variable[], path: Path): Wishes[] {
  const variables = variablesOf(residue);
  if (variables.length > 0 && variables.length <= TABLE_BITS && variables.every(isBit)) {
    return tableOf(residue, variables).flatMap((value, row) => {
      const bitAt = (at: number): bigint => BigInt((row >> at) & 1);
      return value === 0n
        ? []
        : [variables.map((bit, at) => [bit, [bitAt(at), bitAt(at)]] as const)];
    });
  }
  const each = suspects.flatMap((variable): Wishes[] => {
    const [least, most] = path.problem.ranges[variable];
    return [[[variable, [least + 1n, most]]], [[variable, [least, least]]]];
  });
  // With just the bits of one of its simplest terms set, a polynomial is that term alone.
  const simplest = [...residue.keys()].sort((x, y) => x.length - y.length).slice(0, SIMPLEST_TERMS);
  const terms = simplest.flatMap((monomial): Wishes[] => {
    const own = factorsOf(monomial).filter(isBit);
    const others = variables.filter((each) => isBit(each) && !own.includes(each));
    const set = own.map((bit) => [bit, [1n, 1n]] as const);
    return [set, [...set, ...others.map((bit) => [bit, [0n, 0n]] as const)]];
  });
  return [[], ...terms, ...each].slice(0, MOST_AIMS);
}

/** Low bytes first or high bytes first, with the inputs side by side, so that columns settle in turn. */
function orderFor(round: number, unknowns: readonly Variable[], { inputs }: Path): Variable[] {
  const positions = new Map(
    [...inputs.values()].flatMap((bytes) => bytes.map((byte, at) => [byte, at])),
  );
  const order = unknowns.toSorted((x, y) => (positions.get(x) ?? -1) - (positions.get(y) ?? -1));
  return round % 2 === 0 ? order.reverse() : order;
}

export function* guessesFor(
  path: Path,
  residue: Polynomial,
  suspects: readonly Variable[],
  allowance: { left: number },
): Generator<Guess> {
  const random = new Random(`refute/${path.decisions.join()}`);
  const { problem } = path;
  const solvers = aimsFor(residue, suspects, path).map(
    (aim) => new Solver(problem, aim, allowance),
  );
  const bytes = new Set([...path.inputs.values()].flat());
  for (let round = 0; round < ROUNDS; round++) {
    for (const solver of solvers) {
      if (allowance.left <= 0) return;
      const order = orderFor(round, solver.unknowns, path);
      const values = solver.solve(order, random, SEARCH_ALLOWANCE / TRIES_IN_ALL);
      if (!values) continue;
      const valueOf = (byte: Variable): number =>
        Number(values.get(byte) ?? random.below(problem.ranges[byte][1] + 1n));
      const inputs = [...path.inputs].map(
        ([name, own]) => [name, fromLittleEndian(Uint8Array.from(own, valueOf))] as const,
      );
      const needsJunk = [...order, ...variablesOf(residue)].some(
        (each) =>
          !bytes.has(each) &&
          !problem.equations.some(({ low, high }) => each === low || each === high),
      );
      yield { inputs: Object.fromEntries(inputs), needsJunk };
    }
  }
}
