// What it means for a routine to be right, as a problem for each path through it.
import type { Operation } from '../../../catalog/types';
import type { CallOptions, Region } from '../../../machine/call';
import { mayClobber } from '../../../machine/convention';
import type { Memory } from '../../../machine/operations';
import type { ProcessorRun } from '../../../machine/run';
import { exactly } from './arithmetic';
import type { InitialBytes } from './memory';
import { isBelow } from './operations';
import {
  least,
  number,
  single,
  soleVariable,
  sum,
  times,
  type Polynomial,
  type Variable,
} from './polynomial';
import type { Goal, Problem } from './problem';
import { SymbolicRun, type Ending, type Spectator } from './symbolic-run';
import { join, known, onesOf, Word, Words } from './words';

export interface Claim {
  readonly operation: Operation & Required<Pick<Operation, 'congruence'>>;
  /** A run before its first cycle, on any valid inputs. */
  readonly start: (call: CallOptions) => ProcessorRun;
}

export interface Route {
  readonly call: CallOptions;
  readonly decisions: readonly boolean[];
  /**
   * Where two inputs share a buffer, its bytes have two names, and a load may use either. These are
   * the names to use, in order. Without them, the two inputs are one.
   */
  readonly names?: readonly string[];
}

export interface Path extends Route {
  readonly ending: Ending;
  readonly problem: Problem;
  /** The addresses of the branches that `decisions` are for. */
  readonly forks: readonly number[];
  /** The input that each load of one has read. */
  readonly names: readonly string[];
  /** Each input's bytes, the lowest first. */
  readonly inputs: ReadonlyMap<string, readonly Variable[]>;
  readonly hasMultipliedData: boolean;
}

/** The goal of a path that does not return: a falsehood, which follows only if no input takes it. */
const UNREACHABLE: Goal = { polynomial: number(1n), modulus: 2n, says: 'no input comes this way' };

function goalsOnReturn(
  { operation }: Claim,
  machine: ProcessorRun,
  run: SymbolicRun,
  words: Words,
  inputs: ReadonlyMap<string, Word>,
): Goal[] {
  const { convention } = machine.program;
  const { congruence, formula, outputs, status } = operation;
  const values = new Map([...inputs, ['status', run.read(convention.returned)]]);
  for (const { name, memory, address, size } of machine.regions) {
    if (!(name in outputs)) continue;
    const output = run.memory.load(memory, address, size);
    values.set(name, output);
    const { limit = onesOf(output.bits) + 1n } = outputs[name];
    const isReduced = isBelow(words, output.quantity, exactly(limit), output.bits);
    words.demand(`${name} is below the modulus`, isReduced, known(1n, 1));
  }
  const productOf = (names: readonly string[]): Polynomial =>
    names.reduce(
      (all, name) => times(all, (values.get(name) as Word).quantity.polynomial),
      number(1n),
    );
  const polynomial = sum(congruence.terms.map(([factor, ...names]) => [factor, productOf(names)]));
  // The carry is to be exactly 0 or 1, so all of the register that returns it counts.
  const modulus = congruence.modulus << BigInt(status ? convention.returned.bits : 0);

  const { preserved, zero, interruptFlag } = convention;
  const kept = preserved.filter((place) => !mayClobber(machine.call, place));
  for (const place of interruptFlag ? [...kept, interruptFlag] : kept)
    words.demand(`${place.name} is kept`, run.read(place), run.onEntry[place.index]);
  if (zero && !mayClobber(machine.call, zero))
    words.demand(`${zero.name} is 0 on return`, run.read(zero), known(0n, zero.bits));
  return [{ polynomial, modulus, says: formula }, ...words.goals];
}

export function follow(
  claim: Claim,
  route: Route,
  initial: InitialBytes,
  spectator?: Spectator,
): Path {
  const { call, decisions } = route;
  const types = claim.operation.inputs;
  const machine = claim.start(call);
  const words = new Words();
  const inputs = new Map<string, Variable[]>();
  const bytes = new Map<string, Word[]>();
  const assumptions: [Variable, bigint][] = [];
  const regions = machine.regions.filter(({ name }) => name in types);
  for (const { name, size, address } of regions) {
    const twin = regions.find((other) => other.address === address && inputs.has(other.name));
    const { limit = onesOf(8 * size) + 1n } = types[name];
    const variables =
      (twin && !route.names ? inputs.get(twin.name) : undefined) ??
      Array.from({ length: size }, (_, at) =>
        words.fresh([0n, least(0xffn, (limit - 1n) >> BigInt(8 * at))]),
      );
    const own = variables.map(
      (byte) => new Word(8, { polynomial: single(byte), range: words.ranges[byte] }),
    );
    const isValid = isBelow(words, join(own).quantity, exactly(limit), 8 * size);
    const bit = soleVariable(isValid.quantity.polynomial);
    if (isValid.value === undefined) assumptions.push([bit ?? words.name(isValid.quantity), 1n]);
    inputs.set(name, variables);
    bytes.set(name, own);
  }

  const names: string[] = [];
  function argumentAt(memory: Memory, address: number): Word | undefined {
    const holds = (region: Region): boolean =>
      region.memory === memory &&
      address >= region.address &&
      address < region.address + region.size;
    const sharers = regions.filter(holds);
    const region =
      sharers.find(({ name }) => name === route.names?.[names.length]) ?? sharers.at(0);
    if (region) {
      names.push(region.name);
      return bytes.get(region.name)?.[address - region.address];
    }
    const output = machine.regions.find(holds);
    const isSpare = output?.hasSpareByte && address === output.address + output.size - 1;
    return isSpare ? known(0n, 8) : undefined;
  }

  const run = new SymbolicRun({ machine, words, initial, argumentAt, decisions, spectator });
  const ending = run.run();
  const wholes = new Map([...bytes].map(([name, own]) => [name, join(own)]));
  const goals =
    ending.kind === 'return' ? goalsOnReturn(claim, machine, run, words, wholes) : [UNREACHABLE];
  const { ranges, equations } = words;
  const problem = { ranges, equations, goals, assumptions: [...assumptions, ...run.decided] };
  const { forks, hasMultipliedData } = run;
  return { call, decisions, ending, problem, forks, names, inputs, hasMultipliedData };
}
