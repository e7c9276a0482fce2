// What is left of a polynomial, modulo some number, once each result is replaced by what it came from.
import { invert } from '@noble/curves/abstract/modular.js';
import { gcd } from '../../../math/primes';
import { isBit, monomialOf, variablesOf, type Polynomial } from '../trusted/polynomial';
import { Residue } from './form';
import type { Knowledge } from './knowledge';

/** −coefficient / radix, if there is such a thing modulo `modulus`. */
function negatedQuotient(
  coefficient: Polynomial,
  radix: bigint,
  modulus: bigint,
): Polynomial | undefined {
  const terms = [...coefficient];
  if (terms.every(([, value]) => value % radix === 0n))
    return new Map(terms.map(([monomial, value]) => [monomial, -value / radix]));
  if (gcd(radix < 0n ? -radix : radix, modulus) !== 1n) return undefined;
  const inverse = invert(radix, modulus);
  return new Map(terms.map(([monomial, value]) => [monomial, (-value * inverse) % modulus]));
}

/** Where a branch has fixed a sum, one of its terms is known from the others. */
function useKnownSum(knowledge: Knowledge, form: Residue, at: number): void {
  const lemma = knowledge.lemmaAt(at);
  const { polynomial } = lemma;
  const isLinear = [...polynomial.keys()].every(({ length }) => length <= 1);
  const word = variablesOf(polynomial).findLast(
    (each) =>
      !isBit(each) && form.has(each) && (polynomial.get(monomialOf(each)) ?? 0n) ** 2n === 1n,
  );
  if (isLinear && word !== undefined) knowledge.eliminate(form, word, lemma);
}

export function residueOf(
  knowledge: Knowledge,
  polynomial: Polynomial,
  modulus: bigint,
  isDone: (form: Residue) => boolean = ({ terms }) => terms.size === 0,
): Residue {
  const form = new Residue(knowledge, polynomial, modulus);
  let variable = variablesOf(polynomial).at(-1) ?? -1;
  variable = knowledge.equationOf(variable)?.high ?? variable;
  for (; variable >= 0 && !isDone(form); variable--) {
    const at = knowledge.wayBackFrom(variable);
    if (at === undefined) {
      knowledge.simplify(form, variable);
      continue;
    }
    const { low, high = low, radix } = knowledge.equations[at];
    if (variable !== high) continue;
    if (knowledge.isFixed(low) && knowledge.isFixed(high)) useKnownSum(knowledge, form, at);
    if (!form.has(low) && !form.has(high)) continue;
    if (high === low || !knowledge.isDetermined(low)) {
      knowledge.simplify(form, low);
      knowledge.eliminate(form, low, knowledge.lemmaAt(at));
    } else {
      // Montgomery's method drops low words that are 0. The carry is all that such a sum has left.
      const quotient = negatedQuotient(form.coefficientOf(high), radix, modulus);
      if (quotient?.size && !knowledge.isDetermined(high))
        form.add(quotient, knowledge.lemmaAt(at));
      knowledge.simplify(form, low);
    }
    knowledge.simplify(form, high);
  }
  return form;
}
