// What a search knows of a problem's variables, and how that rewrites a form.
import {
  isBit,
  isPoint,
  isWithin,
  meet,
  monomialOf,
  number,
  rangeOf,
  single,
  times,
  variablesOf,
  type Polynomial,
  type Variable,
} from '../trusted/polynomial';
import type { Equation, Problem } from '../trusted/problem';
import type { Effort } from './effort';
import { hasWords, type Form } from './form';
import { EVIDENT, Ledger, scaled, type Lemma } from './ledger';
import { rangeAllowed, valueExcluded } from './narrowing';
import type { Relation } from './relation';

/** Two ranges can shrink each other by 1 at a time for ever so long. */
const MOST_NARROWINGS = 4;
const MOST_PROBED_TERMS = 64;

/** A bit that code has worked out from several carries, and that stands for the latest of them. */
export interface Proxy {
  readonly sign: Variable;
  readonly slope: bigint;
}

export class Knowledge extends Ledger {
  readonly equations: readonly Equation[];
  /** By variable: the number of the equation that defines it. */
  readonly definitions: (number | undefined)[] = [];
  /** By variable: how many equations and goals use it. */
  readonly uses: number[] = [];
  /** Variables that are this early are the problem's own. */
  readonly end: number;
  /** By variable: identities in bits alone that it is in. */
  readonly bitFacts = new Map<Variable, Lemma[]>();
  /** By carry. */
  readonly proxies = new Map<Variable, Proxy>();
  private readonly signs = new Set<Variable>();
  /** Proxies and their carries. A later relation would write each in terms of the other again. */
  private readonly pinned = new Set<Variable>();
  /** Carries that only the next step of a comparison takes in. */
  private readonly links = new Set<Variable>();
  /** By variable: the lemma, with a coefficient of ±1 on it, that gives it in terms of earlier ones. */
  private readonly rules = new Map<Variable, Lemma>();
  private readonly relations = new Map<Variable, { relation: Relation; isDetermined: boolean }>();
  /** By variable: the lemmas along which a narrower range may spread. */
  private readonly neighbours = new Map<Variable, Lemma[]>();
  private readonly heldBack = new Set<Lemma>();
  private fixesWords = false;
  private readonly narrowings = new Map<Variable, number>();

  constructor(problem: Problem, effort: Effort) {
    super(problem, effort);
    this.equations = problem.equations;
    this.end = problem.ranges.length;
    problem.equations.forEach(({ low, high, value }, at) => {
      this.definitions[low] = at;
      if (high !== undefined) this.definitions[high] = at;
      this.use(value);
      this.remember(this.lemmaAt(at));
    });
    for (const { polynomial } of problem.goals) this.use(polynomial);
    const steps = problem.equations.filter(
      ({ low, high }) => high !== undefined && !this.uses[low],
    );
    for (const each of variablesOf(...steps.map(({ value }) => value))) this.links.add(each);
    for (const { low, value } of problem.equations)
      if (this.uses[low] && !isBit(low))
        for (const each of variablesOf(value)) this.links.delete(each);
  }

  equationOf(variable: Variable): Equation | undefined {
    return this.equations[this.definitions[variable] ?? -1];
  }

  /** Whether it is the last carry of a sum or a difference that is made for nothing else. */
  isComparison(bit: Variable): boolean {
    const { low, high } = this.equationOf(bit) ?? {};
    if (low === undefined || high !== bit || this.links.has(bit)) return false;
    return !this.uses[low] && !this.isDetermined(low);
  }

  isDetermined(variable: Variable): boolean {
    return (
      this.isFixed(variable) ||
      this.rules.has(variable) ||
      Boolean(this.relations.get(variable)?.isDetermined)
    );
  }

  learn(lemma: Lemma): void {
    this.remember(lemma);
    this.adoptAsRule(lemma);
    this.narrowBy(lemma);
    this.propagate();
  }

  learnRelation(relation: Relation): void {
    for (const bit of relation.bits) {
      const isDetermined = relation.determines(bit);
      const isPinned = this.pinned.has(bit);
      if (!isPinned && (isDetermined || !this.relations.get(bit)?.isDetermined))
        this.relations.set(bit, { relation, isDetermined });
    }
    this.remember(relation.impossibility);
    this.narrowBy(relation.impossibility);
    this.propagate();
  }

  /** From now on the carry is written in terms of the sign, which is the simpler to compute with. */
  learnProxy(carry: Variable, proxy: Proxy, relation: Relation): void {
    this.proxies.set(carry, proxy);
    this.signs.add(proxy.sign);
    this.learnRelation(relation);
    for (const bit of [carry, proxy.sign]) this.pinned.add(bit);
  }

  /** The number of the equation that leads back from a variable, if it has one that is of use. */
  wayBackFrom(variable: Variable): number | undefined {
    return this.signs.has(variable) ? undefined : this.definitions[variable];
  }

  /** Draws the consequences of narrower ranges, one identity at a time. */
  propagate(): void {
    for (
      let variable = this.narrowed.pop();
      variable !== undefined;
      variable = this.narrowed.pop()
    ) {
      for (const lemma of this.neighbours.get(variable) ?? []) this.narrowBy(lemma);
      const at = this.definitions[variable];
      if (at === undefined) continue;
      const { low, high = low } = this.equations[at];
      if (this.isFixed(low) && this.isFixed(high)) this.adoptAsRule(this.lemmaAt(at));
    }
  }

  /** From now on, a computed word that has only one value is replaced by it. */
  fixWords(): void {
    this.fixesWords = true;
    for (const lemma of this.heldBack) this.narrowBy(lemma);
    this.heldBack.clear();
    this.propagate();
  }

  /** Rewrites the terms that have this variable, by what is known of it and of earlier ones. */
  simplify(form: Form, variable: Variable): void {
    if (!form.has(variable)) return;
    const rule = this.rules.get(variable);
    if (rule) this.eliminate(form, variable, rule);
    else this.simplifyPart(form, variable, form.coefficientOf(variable));
  }

  /** The same for just the product of a bit with `coefficient`, which the form has in some way. */
  simplifyPart(form: Form, variable: Variable, coefficient: Polynomial): void {
    const rule = this.rules.get(variable);
    if (rule) {
      const polynomial = this.now(rule.polynomial);
      const sign = polynomial.get(monomialOf(variable)) ?? 0n;
      return form.add(times(-sign, coefficient), { ...rule, polynomial });
    }
    const relation = this.relations.get(variable)?.relation;
    if (!relation) return;
    const terms = times(single(variable), coefficient);
    this.effort.spend(relation.possible.length * relation.bits.length);
    const correction = relation.correctionFor(terms);
    if (correction.size === 0) return;
    // It is 0 wherever the impossibility is not 1, so it is its own product with that.
    const { impossibility } = relation;
    form.add(number(1n), {
      polynomial: this.now(correction),
      because: () => impossibility.because().map(([factor, at]) => [times(factor, correction), at]),
    });
  }

  /** By a lemma in which its coefficient is ±1. */
  eliminate(form: Form, variable: Variable, lemma: Lemma): void {
    if (!form.has(variable)) return;
    const polynomial = this.now(lemma.polynomial);
    const sign = polynomial.get(monomialOf(variable)) ?? 0n;
    if (sign === 0n) return;
    while (form.has(variable))
      form.add(times(-sign, form.coefficientOf(variable)), { ...lemma, polynomial });
  }

  private use(polynomial: Polynomial): void {
    for (const variable of variablesOf(polynomial))
      this.uses[variable] = (this.uses[variable] ?? 0) + 1;
  }

  private remember(lemma: Lemma): void {
    const tables = hasWords(lemma.polynomial)
      ? [this.neighbours]
      : [this.neighbours, this.bitFacts];
    for (const variable of variablesOf(lemma.polynomial)) {
      for (const table of tables) {
        const lemmas = table.get(variable);
        if (lemmas) lemmas.push(lemma);
        else table.set(variable, [lemma]);
      }
    }
  }

  private adoptAsRule(lemma: Lemma): void {
    const polynomial = this.now(lemma.polynomial);
    const latest = variablesOf(polynomial).at(-1);
    if (latest === undefined || this.isDetermined(latest)) return;
    const letter = monomialOf(latest);
    const isAlone = [...polynomial.keys()].every((key) => key === letter || !key.includes(letter));
    if (!isAlone || (polynomial.get(letter) ?? 0n) ** 2n !== 1n) return;
    this.rules.set(latest, lemma);
    // A carry that was dropped may be found again, as by comparing a sum with one of its terms.
    if (this.uses[latest]) this.use(polynomial);
  }

  /** A word that has become a constant no longer leads back to the sum that made it. */
  private holdsBack(variable: Variable): boolean {
    const isComputedWord = !isBit(variable) && this.equationOf(variable) !== undefined;
    return !this.fixesWords && isComputedWord && Boolean(this.uses[variable]);
  }

  /** Narrows one variable at most. That brings this lemma round again. */
  private narrowBy(lemma: Lemma): void {
    const { ranges } = this;
    const polynomial = this.now(lemma.polynomial);
    const whole = rangeOf(polynomial, ranges);
    if (whole[0] > 0n || whole[1] < 0n) this.contradict(lemma);
    for (const variable of variablesOf(polynomial)) {
      const isProbed = isBit(variable) && polynomial.size <= MOST_PROBED_TERMS;
      const excluded = isProbed ? valueExcluded(polynomial, variable, ranges) : undefined;
      if (excluded !== undefined) return this.exclude(variable, excluded, lemma);
      const coefficient = polynomial.get(monomialOf(variable)) ?? 0n;
      const allowed = rangeAllowed(coefficient, ranges[variable], whole);
      if (isWithin(ranges[variable], allowed)) continue;
      const count = this.narrowings.get(variable) ?? 0;
      const isFixing = isPoint(meet(allowed, ranges[variable]));
      if (isFixing && this.holdsBack(variable)) this.heldBack.add(lemma);
      else if (isFixing || count < MOST_NARROWINGS) {
        this.narrowings.set(variable, count + 1);
        const sign = coefficient > 0n ? 1n : -1n;
        const combination = scaled(-sign, lemma.because());
        this.bound(single(variable), allowed, { scale: sign * coefficient, combination });
        return;
      }
    }
  }

  private exclude(bit: Variable, value: bigint, lemma: Lemma): void {
    const impossible = { scale: 0n, combination: lemma.because() };
    const cases =
      value === 0n ? ([impossible, EVIDENT] as const) : ([EVIDENT, impossible] as const);
    this.bound(single(bit), [1n - value, 1n - value], { bit, cases });
  }
}
