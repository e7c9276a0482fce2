// Polynomials with integer coefficients, in variables that stand for integers.

/** Variables are numbered in the order of their making. An odd one is a bit, and so its own square. */
export type Variable = number;
/** A product of variables in rising order, a UTF-16 unit for each, which makes it a map's key. */
export type Monomial = string;
/** No coefficient is 0. The constant term is under the empty monomial. */
export type Polynomial = ReadonlyMap<Monomial, bigint>;
export type Range = readonly [least: bigint, most: bigint];
/** By variable. */
export type Ranges = readonly Range[];

export const LAST_VARIABLE = 0xffff;

export const isBit = (variable: Variable): boolean => variable % 2 === 1;
export const isPoint = ([least, most]: Range): boolean => least === most;
export const isWithin = (inner: Range, outer: Range): boolean =>
  inner[0] >= outer[0] && inner[1] <= outer[1];

export const least = (x: bigint, y: bigint): bigint => (x < y ? x : y);
export const most = (x: bigint, y: bigint): bigint => (x > y ? x : y);
export const meet = (x: Range, y: Range): Range => [most(x[0], y[0]), least(x[1], y[1])];

/** For a positive divisor. BigInt's own division rounds towards 0. */
export function floorOf(dividend: bigint, divisor: bigint): bigint {
  return (dividend < 0n ? dividend - divisor + 1n : dividend) / divisor;
}

/** The number that a new variable with this range takes, after those that `ranges` has. */
export function nextVariable(ranges: Ranges, range: Range): Variable {
  return ranges.length + Number(isBit(ranges.length) !== isWithin(range, [0n, 1n]));
}

export const monomialOf = (variable: Variable): Monomial => String.fromCharCode(variable);
export const number = (value: bigint): Polynomial => new Map(value === 0n ? [] : [['', value]]);
export const single = (variable: Variable): Polynomial => new Map([[monomialOf(variable), 1n]]);

export function factorsOf(monomial: Monomial): Variable[] {
  const factors = [];
  for (let at = 0; at < monomial.length; at++) factors.push(monomial.charCodeAt(at));
  return factors;
}

export function variablesOf(...polynomials: Polynomial[]): Variable[] {
  const variables = new Set<Variable>();
  for (const polynomial of polynomials)
    for (const monomial of polynomial.keys())
      for (let at = 0; at < monomial.length; at++) variables.add(monomial.charCodeAt(at));
  return [...variables].sort((x, y) => x - y);
}

/** The variable that a polynomial is, if it is just that. */
export function soleVariable(polynomial: Polynomial): Variable | undefined {
  if (polynomial.size !== 1) return undefined;
  const [[monomial, coefficient]] = polynomial;
  return monomial.length === 1 && coefficient === 1n ? monomial.charCodeAt(0) : undefined;
}

export function monomialProduct(x: Monomial, y: Monomial): Monomial {
  if (x === '' || y === '') return x + y;
  let [product, i, j] = ['', 0, 0];
  while (i < x.length && j < y.length) {
    if (x[i] === y[j] && isBit(x.charCodeAt(i))) j++;
    else product += x[i] <= y[j] ? x[i++] : y[j++];
  }
  return product + x.slice(i) + y.slice(j);
}

export function addTerm(to: Map<Monomial, bigint>, monomial: Monomial, coefficient: bigint): void {
  const total = (to.get(monomial) ?? 0n) + coefficient;
  if (total === 0n) to.delete(monomial);
  else to.set(monomial, total);
}

export type Term = readonly [multiplier: bigint | Polynomial, polynomial: Polynomial];

/** The sum of the terms' products. */
export function sum(terms: Iterable<Term>): Polynomial {
  const total = new Map<Monomial, bigint>();
  for (const [multiplier, polynomial] of terms)
    for (const [x, one] of typeof multiplier === 'bigint' ? number(multiplier) : multiplier)
      for (const [y, other] of polynomial) addTerm(total, monomialProduct(x, y), one * other);
  return total;
}

export const times = (...term: Term): Polynomial => sum([term]);
export const plus = (x: Polynomial, y: Polynomial, timesY = 1n): Polynomial =>
  sum([
    [1n, x],
    [timesY, y],
  ]);

/** With its value in the place of each variable that has only one. */
export function specialised(polynomial: Polynomial, ranges: Ranges): Polynomial {
  const result = new Map<Monomial, bigint>();
  for (const [monomial, coefficient] of polynomial) {
    let [free, value] = ['', coefficient];
    for (let at = 0; at < monomial.length; at++) {
      const range = ranges[monomial.charCodeAt(at)];
      if (isPoint(range)) value *= range[0];
      else free += monomial[at];
    }
    addTerm(result, free, value);
  }
  return result;
}

export function rangeProduct([a, b]: Range, [c, d]: Range): Range {
  if (a >= 0n && c >= 0n) return [a * c, b * d];
  const corners = [a * c, a * d, b * c, b * d];
  return [corners.reduce(least), corners.reduce(most)];
}

export function monomialRange(monomial: Monomial, ranges: Ranges): Range {
  let range: Range = monomial === '' ? [1n, 1n] : ranges[monomial.charCodeAt(0)];
  for (let at = 1; at < monomial.length; at++)
    range = rangeProduct(range, ranges[monomial.charCodeAt(at)]);
  return range;
}

/** It holds every value of the polynomial, and may hold more, as each term is bounded by itself. */
export function rangeOf(polynomial: Polynomial, ranges: Ranges): Range {
  let [low, high] = [0n, 0n];
  for (const [monomial, coefficient] of polynomial) {
    const range = monomialRange(monomial, ranges);
    low += coefficient * range[coefficient > 0n ? 0 : 1];
    high += coefficient * range[coefficient > 0n ? 1 : 0];
  }
  return [low, high];
}
