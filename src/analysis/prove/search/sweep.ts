// Finds the long number whose top a carry is. From the carry's own equation it walks backwards, and
// keeps `modulus·carries + terms = 0`, with the carry at weight `modulus`. Wherever the terms can be
// bounded, so can the carries. Only true equations are added, so a bad choice loses a proof at worst.
import {
  factorsOf,
  isBit,
  monomialOf,
  number,
  plus,
  times,
  variablesOf,
  type Polynomial,
  type Variable,
} from '../trusted/polynomial';
import { magnitude } from './bounds';
import { Balance, hasWords } from './form';
import type { Knowledge } from './knowledge';

/** Terms that have grown this many times wider than the modulus will bound nothing again. */
const HOPELESS = 1n << 14n;

/** Signs that are made of earlier signs multiply out beyond any use. */
const MOST_CLARIFIED = 64;

/** Where a sweep stands, after an equation. */
export interface Cut {
  /** The next equation is the top of another number, so this is where a chain of sums began. */
  readonly isBoundary: boolean;
  /** That other number is a factor of a product that the terms have. */
  readonly isFactorNext: boolean;
}

const isMultiple = (polynomial: Polynomial, modulus: bigint): boolean =>
  [...polynomial.values()].every((value) => value % modulus === 0n);

export class Sweep {
  readonly form: Balance;

  /** `unit` is the weight of the first equation's low word, so that lower ones stay whole numbers. */
  constructor(
    private readonly knowledge: Knowledge,
    readonly first: number,
    readonly unit: bigint,
  ) {
    const { radix, high } = knowledge.equations[first];
    this.form = new Balance(knowledge, unit * magnitude(radix), monomialOf(high ?? 0));
    this.form.add(number(radix < 0n ? -unit : unit), knowledge.lemmaAt(first));
  }

  /** Nothing may be learnt while this is under way, unless it is then given up. */
  *cuts(): Generator<Cut> {
    const { knowledge, form } = this;
    let [seen, addends] = [0, 0];
    for (let variable = knowledge.equations[this.first].low - 1; variable >= 0; variable--) {
      const at = knowledge.wayBackFrom(variable);
      if (at === undefined) {
        knowledge.simplify(form, variable);
        continue;
      }
      const { low, high = low, value } = knowledge.equations[at];
      if (variable !== high || !(form.has(low) || form.has(high))) continue;
      // Nothing is lost by undoing a mask, so a cut before each masked word would be one too many.
      const isMasked =
        high === low &&
        [...value.keys()].some((key) => factorsOf(key).length > 1 && factorsOf(key).some(isBit));
      const isTop = form.has(low) && !isMasked && this.isTop(at, low, high);
      const isFactorNext = isTop && hasWords(form.coefficientOf(low));
      // A carry that is added to another number may say something of that number's words.
      const isAddend =
        isBit(high) &&
        !form.has(low) &&
        Boolean(knowledge.uses[low]) &&
        (addends++ === 0 || this.isScaled(high));
      if (seen < form.length || isTop || isAddend)
        yield { isBoundary: isTop || isAddend, isFactorNext };
      seen = form.length;
      this.pass(at, low, high);
      if (form.range[1] - form.range[0] > HOPELESS * form.modulus) return;
    }
    yield { isBoundary: true, isFactorNext: true };
  }

  private pass(at: number, low: Variable, high: Variable): void {
    const { knowledge, form } = this;
    knowledge.simplify(form, high);
    knowledge.simplify(form, low);
    if (isBit(high)) this.clarify(high);
    if (this.isWhole(at, low, high)) {
      knowledge.eliminate(form, low, knowledge.lemmaAt(at));
      knowledge.simplify(form, high);
      const count = form.carries.get(monomialOf(high));
      if (count && knowledge.isDetermined(high))
        knowledge.simplifyPart(form, high, number(count * form.modulus));
      return;
    }
    // Only a part of the number is here. Its carry goes, and the low word stays, to be bounded.
    const { radix } = knowledge.equations[at];
    const coefficient = form.coefficientOf(high);
    const stays =
      isBit(high) && (knowledge.isComparison(high) || !coefficient.has('') || coefficient.size > 1);
    if (coefficient.size === 0 || stays || !isMultiple(coefficient, radix)) return;
    const quotient = new Map([...coefficient].map(([key, value]) => [key, -value / radix]));
    form.add(quotient, knowledge.lemmaAt(at));
    knowledge.simplify(form, low);
  }

  /** A carry that was counted may seem to be multiplied by other bits, until those are spelt out. */
  private clarify(carry: Variable): void {
    const { knowledge, form } = this;
    const coefficient = form.coefficientOf(carry);
    if (hasWords(coefficient) || coefficient.size > MOST_CLARIFIED) return;
    for (const bit of variablesOf(coefficient).reverse()) {
      const at = knowledge.wayBackFrom(bit);
      if (at !== undefined && knowledge.equations[at].high === undefined)
        knowledge.eliminate(form, bit, knowledge.lemmaAt(at));
    }
  }

  private isKnown(low: Variable, high: Variable): boolean {
    const { knowledge } = this;
    return high === low || (knowledge.isDetermined(high) && !knowledge.proxies.has(high));
  }

  /** Whether the terms have no higher word of the same number. */
  private isTop(at: number, low: Variable, high: Variable): boolean {
    const { knowledge, form } = this;
    if (this.isKnown(low, high) || this.coefficientOf(high).size === 0) return true;
    if (this.isSwitch(high) && !hasWords(form.coefficientOf(low))) return true;
    return isMultiple(times(knowledge.equations[at].radix, form.coefficientOf(low)), form.modulus);
  }

  /** A carry that only goes up a chain has a power of 2 for its weight. */
  private isScaled(carry: Variable): boolean {
    const weight = magnitude(this.form.coefficientOf(carry).get('') ?? 0n);
    return (weight & (weight - 1n)) !== 0n;
  }

  /** A bit that chooses between words stays among the terms whatever is done. */
  private isSwitch(high: Variable): boolean {
    return isBit(high) && hasWords(this.coefficientOf(high));
  }

  /** Of a carry, or of what stands for it. */
  private coefficientOf(carry: Variable): Polynomial {
    const { sign = carry, slope = 1n } = this.knowledge.proxies.get(carry) ?? {};
    return times(slope, this.form.coefficientOf(sign));
  }

  /** Whether replacing the low word leaves no loose carry among the terms. */
  private isWhole(at: number, low: Variable, high: Variable): boolean {
    const { knowledge, form } = this;
    if (!form.has(low)) return false;
    if (this.isKnown(low, high)) return true;
    const [ofLow, ofHigh] = [form.coefficientOf(low), this.coefficientOf(high)];
    const { radix } = knowledge.equations[at];
    if (hasWords(ofLow)) return hasWords(ofHigh);
    const left = plus(ofHigh, ofLow, -radix);
    if (left.size === 0 || this.isSwitch(high)) return true;
    return (
      isBit(high) &&
      (isMultiple(left, form.modulus) || isMultiple(times(radix, ofLow), form.modulus))
    );
  }
}
