// Looks for inputs that give some variables chosen values. It picks one input at a time, and narrows
// the others' ranges through the equations. What it finds is only a guess until it has been run.
import type { Random } from '../../../math/random';
import { rangeAllowed, valueExcluded } from '../search/narrowing';
import {
  isBit,
  isPoint,
  meet,
  monomialOf,
  rangeOf,
  specialised,
  variablesOf,
  type Polynomial,
  type Range,
  type Variable,
} from '../trusted/polynomial';
import { identityOf, type Problem } from '../trusted/problem';

export type Wishes = readonly (readonly [Variable, Range])[];

/** Narrowing may creep on by 1 at a time, so it stops after this many looks at each equation. */
const LOOKS_AT_EACH = 8;

interface Constraint {
  readonly identity: Polynomial;
  readonly variables: readonly Variable[];
}

export class Solver {
  /** The inputs and the junk on which the wishes depend. */
  readonly unknowns: Variable[] = [];
  private readonly constraints = new Map<Variable, Constraint[]>();
  private readonly ranges: Range[];
  private readonly trail: (readonly [Variable, Range])[] = [];
  private readonly wishes: Wishes;
  private count = 0;

  /** `allowance` counts terms, and is shared by all the tries for one routine. */
  constructor(
    problem: Problem,
    wishes: Wishes,
    private readonly allowance: { left: number },
  ) {
    this.ranges = problem.ranges.slice();
    this.wishes = [...problem.assumptions.map(([bit, is]) => [bit, [is, is]] as const), ...wishes];
    const needed = new Set(this.wishes.map(([variable]) => variable));
    for (const equation of problem.equations.toReversed()) {
      const { low, high = low } = equation;
      if (!needed.has(low) && !needed.has(high)) continue;
      const identity = identityOf(equation);
      const constraint = { identity, variables: variablesOf(identity) };
      for (const each of constraint.variables) {
        needed.add(each);
        this.constraints.set(each, [...(this.constraints.get(each) ?? []), constraint]);
      }
      needed.delete(low);
      needed.delete(high);
      this.count++;
    }
    this.unknowns.push(...[...needed].sort((x, y) => x - y));
  }

  /** One try, which never goes back on a choice. It spends no more than `share` of the allowance. */
  solve(
    order: readonly Variable[],
    random: Random,
    share: number,
  ): Map<Variable, bigint> | undefined {
    const floor = Math.max(0, this.allowance.left - share);
    this.undoTo(0);
    if (!this.wishes.every(([variable, range]) => this.narrow(variable, range))) return undefined;
    // Rare carries come of extreme values, and equalities of any.
    const extremes = random.pick([0, 128, 230, 256]);
    for (const variable of order) {
      const [least, most] = this.ranges[variable];
      const span = most - least + 1n;
      const start = random.below(span);
      const first =
        random.byte() < extremes ? random.pick([[most, least], [most], [least, most]]) : [];
      const values = Array.from(
        { length: Number(span < 256n ? span : 256n) },
        (_, at) => least + ((start + BigInt(at)) % span),
      );
      const isChosen = [...first, ...values].some((value) => {
        const mark = this.trail.length;
        if (this.allowance.left <= floor) return false;
        if (this.narrow(variable, [value, value])) return true;
        this.undoTo(mark);
        return false;
      });
      if (!isChosen) return undefined;
    }
    return new Map(order.map((variable) => [variable, this.ranges[variable][0]]));
  }

  private undoTo(mark: number): void {
    for (const [variable, range] of this.trail.splice(mark).reverse())
      this.ranges[variable] = range;
  }

  /** False if some equation can then no longer hold. */
  private narrow(first: Variable, firstRange: Range): boolean {
    const { ranges } = this;
    const waiting = new Set<Constraint>();
    const set = (variable: Variable, to: Range): boolean => {
      const [before, range] = [ranges[variable], meet(ranges[variable], to)];
      if (range[0] === before[0] && range[1] === before[1]) return true;
      this.trail.push([variable, before]);
      ranges[variable] = range;
      for (const constraint of this.constraints.get(variable) ?? []) waiting.add(constraint);
      return range[0] <= range[1];
    };
    if (!set(first, firstRange)) return false;
    let looks = LOOKS_AT_EACH * this.count;
    for (const constraint of waiting) {
      waiting.delete(constraint);
      if (looks-- === 0) break;
      this.allowance.left -= constraint.identity.size;
      const identity = specialised(constraint.identity, ranges);
      const [low, high] = rangeOf(identity, ranges);
      if (low > 0n || high < 0n) return false;
      // Each is worked out from the same ranges, before any is narrowed.
      const allowed = constraint.variables.flatMap((variable): Wishes => {
        if (isPoint(ranges[variable])) return [];
        const excluded = isBit(variable) ? valueExcluded(identity, variable, ranges) : undefined;
        if (excluded !== undefined) return [[variable, [1n - excluded, 1n - excluded]]];
        return [
          [
            variable,
            rangeAllowed(identity.get(monomialOf(variable)), ranges[variable], [low, high]),
          ],
        ];
      });
      if (!allowed.every(([variable, range]) => set(variable, range))) return false;
    }
    return true;
  }
}
