// A schedule is a few numbers from which a kernel's instructions follow. search.ts finds them.
import { Allocation, type Policy } from './allocate';
import { Lifetimes } from './lifetimes';
import { Program, type Bytes } from './program';

export interface Kernel {
  /** What it computes, as a sentence for the head of its file. */
  readonly about: string;
  readonly operands: 1 | 2;
  readonly isResultSpare: boolean;
  /** One for each way to end. They begin alike, and the first is the one that must be fastest. */
  readonly versions: readonly ((code: Program) => Bytes)[];
}

export interface Schedule {
  /** The order of the work: see `Program.choose`. */
  readonly plan: readonly number[];
  /** The seed of the allocator's usual policy. */
  readonly usual: number;
  /** For each stretch of steps, the seed of a policy with whims. 0 stands for the usual one. */
  readonly seeds: readonly number[];
}

export const STRETCH = 24;

/** Numbers from 0 up to 1. A search draws some millions, so this is a bare congruential generator. */
function fractions(seed: number): () => number {
  let state = Math.imul(seed, 0x9e3779b1);
  return () => (state = (Math.imul(state, 0x2c9277b5) + 0xac564b05) >>> 0) / 2 ** 32;
}

function drawPolicy(seed: number, hasWhims: boolean): Policy {
  const next = fractions(seed);
  const between = (least: number, most: number): number => least * (most / least) ** next();
  const strength = between(0.1, 2) * Number(hasWhims);
  return {
    farAfter: between(200, 2000),
    copyWithin: between(20, 400),
    cleanWeight: between(1, 8),
    pairWeight: between(1, 8),
    whim: () => strength * next(),
  };
}

export function policyFor({ usual }: Pick<Schedule, 'usual'>, seed = 0): Policy {
  if (seed === 0) return drawPolicy(usual, false);
  // Where bytes go to wait shows its worth only long afterwards, so a stretch may not change that.
  return { ...drawPolicy(seed, true), farAfter: policyFor({ usual }).farAfter };
}

/** Before its first step, and how many options each choice of the plan had. */
export function begin(
  kernel: Kernel,
  schedule: Schedule,
  version = 0,
): { allocation: Allocation; forks: readonly number[] } {
  const code = new Program(schedule.plan);
  const result = kernel.versions[version](code);
  const layout = { ...kernel, inZ: kernel.operands === 2 ? 'b' : 'a' } as const;
  const allocation = new Allocation(new Lifetimes(code.steps, result), layout, policyFor(schedule));
  return { allocation, forks: code.forks };
}

/** Every version follows the same schedule, so that they share most of their lines. */
export function follow(kernel: Kernel, schedule: Schedule, version = 0): Allocation {
  const { allocation } = begin(kernel, schedule, version);
  for (let at = 0; !allocation.isFinished; at++)
    allocation.advance(STRETCH, policyFor(schedule, schedule.seeds.at(at)));
  return allocation;
}
