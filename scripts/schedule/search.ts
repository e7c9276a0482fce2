// Looks for a kernel's fastest schedule: first the order of its work, and then its registers.
import { OutOfRoom, type Allocation } from './allocate';
import { begin, follow, policyFor, STRETCH, type Kernel, type Schedule } from './schedule';

const USUAL_POLICIES = 40;
const PLAN_ROUNDS = 2;
/** A stretch's seed is judged by the cycles up to so many steps later. */
const HORIZON = 120;
/** So many of the best by that measure are then followed to the end. */
const FINALISTS = 6;

const upTo = (length: number): number[] => Array.from({ length }, (_, at) => at);

function cyclesOf(allocate: () => Allocation): number {
  try {
    return allocate().cycles;
  } catch (error) {
    if (error instanceof OutOfRoom) return Infinity;
    throw error;
  }
}

/** From the fastest on. Equals keep their order. */
function ranked<Option>(options: Option[], allocate: (option: Option) => Allocation): Option[] {
  return options
    .map((option) => ({ option, cycles: cyclesOf(() => allocate(option)) }))
    .sort((one, other) => one.cycles - other.cycles)
    .map(({ option }) => option);
}

/** Changes one choice at a time, and keeps what is faster. */
function bestPlan(kernel: Kernel, firstPolicy: number): Schedule {
  let best: Schedule = { plan: [], usual: firstPolicy, seeds: [] };
  const consider = (others: Schedule[]): void => {
    [best] = ranked([best, ...others], (schedule) => follow(kernel, schedule));
  };
  for (let round = 0; round < PLAN_ROUNDS; round++) {
    consider(upTo(USUAL_POLICIES).map((at) => ({ ...best, usual: firstPolicy + at })));
    const { forks } = begin(kernel, best);
    for (const [at, options] of forks.entries()) {
      const plan = forks.map((_, each) => best.plan.at(each) ?? 0);
      const others = upTo(options).filter((option) => option !== plan[at]);
      consider(others.map((option) => ({ ...best, plan: plan.with(at, option) })));
    }
  }
  return best;
}

/** `tries` is the number of seeds for each stretch. Another `attempt` starts from other policies. */
export function search(kernel: Kernel, tries: number, attempt: number): Schedule {
  const schedule = bestPlan(kernel, 1 + attempt * USUAL_POLICIES);
  const { allocation } = begin(kernel, schedule);
  const seeds: number[] = [];
  const lookingAhead = (steps: number) => (seed: number) =>
    allocation
      .fork()
      .advance(STRETCH, policyFor(schedule, seed))
      .advance(steps, policyFor(schedule));
  while (!allocation.isFinished) {
    const finalists = ranked(upTo(tries), lookingAhead(HORIZON)).slice(0, FINALISTS);
    const [seed] = ranked([...new Set([...finalists, 0])], lookingAhead(Infinity));
    seeds.push(seed);
    allocation.advance(STRETCH, policyFor(schedule, seed));
  }
  return { ...schedule, seeds };
}
