// A polynomial that is being rewritten, with the combination that has been added to it so far.
import {
  addTerm,
  floorOf,
  isBit,
  monomialOf,
  monomialProduct,
  monomialRange,
  times,
  type Monomial,
  type Polynomial,
  type Range,
  type Variable,
} from '../trusted/polynomial';
import type { Combination } from '../trusted/replay';
import type { Ledger, Lemma } from './ledger';

export function hasWord(monomial: Monomial): boolean {
  for (let at = 0; at < monomial.length; at++) if (!isBit(monomial.charCodeAt(at))) return true;
  return false;
}

export const hasWords = (polynomial: Polynomial): boolean => [...polynomial.keys()].some(hasWord);

/** The multiple of `modulus` that is nearest to a value, or at a tie, nearer to 0. */
export function nearestMultiple(value: bigint, modulus: bigint): bigint {
  if (value < 0n) return -nearestMultiple(-value, modulus);
  return floorOf(2n * value + modulus - 1n, 2n * modulus) * modulus;
}

export abstract class Form {
  readonly terms = new Map<Monomial, bigint>();
  private readonly containing = new Map<Variable, Set<Monomial>>();
  private added: [multiplier: Polynomial, lemma: Lemma][] = [];
  private readonly half: bigint;

  constructor(
    protected readonly ledger: Ledger,
    readonly modulus: bigint,
  ) {
    this.half = modulus / 2n;
  }

  /** What becomes of a coefficient that is beyond half the modulus. Returns what stays. */
  protected abstract reduce(monomial: Monomial, coefficient: bigint): bigint;
  protected changed?(monomial: Monomial, before: bigint, after: bigint): void;

  get length(): number {
    return this.added.length;
  }

  combination(length = this.length): Combination {
    return this.added
      .slice(0, length)
      .flatMap(([multiplier, lemma]) =>
        lemma.because().map(([factor, at]) => [times(factor, multiplier), at] as const),
      );
  }

  /** For a form that began with the terms of another. */
  after(earlier: Form): this {
    this.added = [...earlier.added, ...this.added];
    return this;
  }

  has(variable: Variable): boolean {
    return Boolean(this.containing.get(variable)?.size);
  }

  /** What the variable is multiplied by. For its square, that has it too. */
  coefficientOf(variable: Variable): Polynomial {
    const letter = monomialOf(variable);
    const coefficient = new Map<Monomial, bigint>();
    for (const monomial of this.containing.get(variable) ?? [])
      coefficient.set(monomial.replace(letter, ''), this.terms.get(monomial) ?? 0n);
    return coefficient;
  }

  add(multiplier: Polynomial, lemma: Lemma): void {
    this.added.push([multiplier, lemma]);
    this.include(multiplier, lemma.polynomial);
  }

  protected include(multiplier: Polynomial, polynomial: Polynomial): void {
    const { effort } = this.ledger;
    effort.spend(4 * multiplier.size * polynomial.size);
    for (const [x, one] of multiplier)
      for (const [y, other] of polynomial) this.addTerm(monomialProduct(x, y), one * other);
    effort.expectRoom(4 * this.terms.size);
  }

  private addTerm(monomial: Monomial, amount: bigint): void {
    const before = this.terms.get(monomial) ?? 0n;
    let after = before + amount;
    if (after > this.half || after < -this.half) after = this.reduce(monomial, after);
    if (after === before) return;
    this.changed?.(monomial, before, after);
    if (after === 0n) this.terms.delete(monomial);
    else this.terms.set(monomial, after);
    if (before !== 0n && after !== 0n) return;
    for (let at = 0; at < monomial.length; at++) {
      const variable = monomial.charCodeAt(at);
      let monomials = this.containing.get(variable);
      if (!monomials) this.containing.set(variable, (monomials = new Set()));
      if (after === 0n) monomials.delete(monomial);
      else monomials.add(monomial);
    }
  }
}

/** A polynomial of which only the remainder matters. */
export class Residue extends Form {
  constructor(ledger: Ledger, polynomial: Polynomial, modulus: bigint) {
    super(ledger, modulus);
    this.include(new Map([['', 1n]]), ledger.now(polynomial));
  }

  protected reduce(_: Monomial, coefficient: bigint): bigint {
    return coefficient - nearestMultiple(coefficient, this.modulus);
  }
}

/** An identity `modulus·carries + terms = 0`, where `carries` is a polynomial in bits, and in `top`. */
export class Balance extends Form {
  readonly carries = new Map<Monomial, bigint>();
  private low = 0n;
  private high = 0n;

  constructor(
    ledger: Ledger,
    modulus: bigint,
    private readonly top: Monomial,
  ) {
    super(ledger, modulus);
  }

  /** Of `terms`. */
  get range(): Range {
    return [this.low, this.high];
  }

  whole(): Polynomial {
    const whole = new Map(this.terms);
    for (const [monomial, count] of this.carries) addTerm(whole, monomial, count * this.modulus);
    return whole;
  }

  protected reduce(monomial: Monomial, coefficient: bigint): bigint {
    if (monomial === '' || (hasWord(monomial) && monomial !== this.top)) return coefficient;
    const multiple = nearestMultiple(coefficient, this.modulus);
    addTerm(this.carries, monomial, multiple / this.modulus);
    return coefficient - multiple;
  }

  protected override changed(monomial: Monomial, before: bigint, after: bigint): void {
    const [least, most] = monomialRange(monomial, this.ledger.ranges);
    if (before !== 0n) {
      this.low -= before * (before > 0n ? least : most);
      this.high -= before * (before > 0n ? most : least);
    }
    this.low += after * (after > 0n ? least : most);
    this.high += after * (after > 0n ? most : least);
  }
}
