// Tries the ways to order a kernel's work and to choose its registers, and keeps the fastest.
import { Allocation, OutOfRoom, type Policy } from './allocate';
import type { Plan } from './karatsuba';
import { Program, type Bytes } from './program';

export interface Kernel {
  readonly operands: 1 | 2;
  readonly isResultSpare: boolean;
  /** One for each way to end. They begin alike, and the first is the one that must be fastest. */
  readonly versions: readonly ((code: Program, plan: Plan) => Bytes)[];
}

const PLANS: readonly Plan[] = [false, true].flatMap((isMiddleFirst) =>
  [8, 16].flatMap((inner) =>
    [8, 16].map((outer) => ({ isMiddleFirst, groups: { 16: inner, 32: outer } })),
  ),
);

const POLICIES = [600, 1200].flatMap((farAfter) =>
  [2, 5].flatMap((cleanWeight) =>
    [2, 4].map((pairWeight) => ({ farAfter, cleanWeight, pairWeight })),
  ),
);

interface Choice {
  readonly plan: Plan;
  readonly policy: Policy;
}

function allocate(kernel: Kernel, version: number, { plan, policy }: Choice): Allocation {
  const code = new Program();
  const result = kernel.versions[version](code, plan);
  return new Allocation(code.steps, result, policy, kernel.operands === 2 ? 'b' : 'a');
}

/** A second go leaves out the copies that the first has found useless. */
function* trials(kernel: Kernel, plan: Plan): Generator<Choice & { readonly cycles: number }> {
  for (const each of POLICIES) {
    const policy = { ...each, isResultSpare: kernel.isResultSpare, vainCopies: new Set<number>() };
    try {
      const { cycles, vainCopies } = allocate(kernel, 0, { plan, policy });
      yield { plan, policy, cycles };
      const second = { plan, policy: { ...policy, vainCopies } };
      yield { ...second, cycles: allocate(kernel, 0, second).cycles };
    } catch (error) {
      if (!(error instanceof OutOfRoom)) throw error;
    }
  }
}

/** Every version is made by the same choices, so that they share most of their lines. */
export function fastest(kernel: Kernel): Allocation[] {
  const best = PLANS.flatMap((plan) => [...trials(kernel, plan)]).reduce((one, other) =>
    other.cycles < one.cycles ? other : one,
  );
  return kernel.versions.map((_, version) => allocate(kernel, version, best));
}
