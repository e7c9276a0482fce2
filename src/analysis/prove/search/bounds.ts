// Ways to bound a lemma more tightly than term by term: by factoring it, and by other lemmas.
import { gcd } from '../../../math/primes';
import {
  factorsOf,
  floorOf,
  isBit,
  meet,
  monomialOf,
  plus,
  rangeOf,
  single,
  soleVariable,
  sum,
  times,
  variablesOf,
  type Monomial,
  type Polynomial,
  type Variable,
} from '../trusted/polynomial';
import { hasWord } from './form';
import { EVIDENT, ONE, scaled, type Ledger, type Lemma } from './ledger';

export const magnitude = (value: bigint): bigint => (value < 0n ? -value : value);

export const isProductOfWords = (monomial: Monomial): boolean =>
  monomial.length === 2 && !factorsOf(monomial).some(isBit);

/** `lemma`, scaled, less as much of `fact` as cancels the heaviest word that they share. */
export function lessFact(lemma: Lemma, fact: Lemma): (Lemma & { scale: bigint }) | undefined {
  let [own, other] = [0n, 0n];
  for (const [monomial, coefficient] of fact.polynomial) {
    const shared = lemma.polynomial.get(monomial);
    if (shared && hasWord(monomial) && magnitude(coefficient) > magnitude(other))
      [own, other] = [shared, coefficient];
  }
  if (other === 0n) return undefined;
  const common = gcd(magnitude(own), magnitude(other)) * (other < 0n ? -1n : 1n);
  const [scale, amount] = [other / common, -own / common];
  return {
    scale,
    polynomial: sum([
      [scale, lemma.polynomial],
      [amount, fact.polynomial],
    ]),
    because: () => [...scaled(scale, lemma.because()), ...scaled(amount, fact.because())],
  };
}

/** Takes away each fact that tightens one end of the range: the least for side 0, the most for 1. */
export function tightened(
  ledger: Ledger,
  lemma: Lemma,
  facts: readonly Lemma[],
  side: 0 | 1,
): Lemma & { scale: bigint } {
  const endOf = ({ polynomial }: Lemma): bigint =>
    rangeOf(polynomial, ledger.ranges)[side] * (side ? 1n : -1n);
  let best = { ...lemma, scale: 1n };
  for (const fact of facts) {
    ledger.effort.spend(fact.polynomial.size);
    const next = lessFact(best, fact);
    if (!next) continue;
    ledger.effort.spend(4 * next.polynomial.size);
    if (endOf(next) < next.scale * endOf(best)) best = { ...next, scale: next.scale * best.scale };
  }
  return best;
}

function primitive(polynomial: Polynomial): Polynomial {
  const [latest] = [...polynomial].sort(([x], [y]) => (x < y ? 1 : -1));
  const content = [...polynomial.values()].map(magnitude).reduce(gcd) * (latest[1] < 0n ? -1n : 1n);
  return new Map([...polynomial].map(([monomial, value]) => [monomial, value / content]));
}

/** What a variable is multiplied by in a quadratic form, with its own square counted twice. */
function derivative(quadratic: Polynomial, variable: Variable): Polynomial {
  const letter = monomialOf(variable);
  return new Map(
    [...quadratic]
      .filter(([monomial]) => monomial.includes(letter))
      .map(([monomial, value]) => [
        monomial.replace(letter, ''),
        monomial[0] === monomial[1] ? 2n * value : value,
      ]),
  );
}

/** Names the long numbers whose product a lemma holds, so that they are bounded as wholes. */
export class Factoring {
  private readonly names = new Map<string, { variable: Variable; definition: Lemma }>();

  /** `facts` gives what the path assumes, such as that an input is below the modulus. */
  constructor(
    private readonly ledger: Ledger,
    private readonly facts: () => readonly Lemma[],
  ) {}

  /** Undefined if no product is found. */
  factored(lemma: Lemma): Lemma | undefined {
    let quadratic: Polynomial = new Map(
      [...lemma.polynomial].filter(([key]) => isProductOfWords(key)),
    );
    let result: Lemma | undefined;
    while (quadratic.size > 1) {
      this.ledger.effort.spend(8 * quadratic.size);
      const [first] = variablesOf(quadratic);
      const right = primitive(derivative(quadratic, first));
      const [second] = variablesOf(right);
      const left = primitive(derivative(quadratic, second));
      const product = times(left, right);
      const [[key, unit]] = product;
      const factor = (quadratic.get(key) ?? 0n) / unit;
      if (![...product].every(([each, value]) => quadratic.get(each) === factor * value)) break;
      quadratic = plus(quadratic, product, -factor);
      if (product.size === 1) continue;
      // U·V − left·right = V·(U − left) + left·(V − right)
      const [u, v] = [left, right].map((linear) => this.nameOf(linear));
      const before = result ?? lemma;
      const terms = [
        [times(factor, single(v.variable)), u.definition],
        [times(factor, left), v.definition],
      ] as const;
      result = {
        polynomial: sum([
          [1n, before.polynomial],
          ...terms.map(([by, { polynomial }]) => [by, polynomial] as const),
        ]),
        because: () => [
          ...before.because(),
          ...terms.flatMap(([by, definition]) =>
            definition.because().map(([, at]) => [by, at] as const),
          ),
        ],
      };
    }
    return result;
  }

  private nameOf(linear: Polynomial): { variable: Variable; definition: Lemma } {
    const { ledger } = this;
    const itself = soleVariable(linear);
    if (itself !== undefined)
      return { variable: itself, definition: { polynomial: new Map(), because: () => [] } };
    const key = [...linear].sort().join();
    const known = this.names.get(key);
    if (known) return known;
    const variable = ledger.bound(linear, rangeOf(linear, ledger.ranges), EVIDENT);
    const at = ledger.identities.length - 1;
    const definition = { polynomial: ledger.identities[at], because: () => [[ONE, at]] as const };
    // The definition is U − linear, so its least is where U is at its most.
    const { polynomial, because, scale } = tightened(ledger, definition, this.facts(), 0);
    const others = rangeOf(plus(times(scale, single(variable)), polynomial, -1n), ledger.ranges);
    const range = meet(ledger.ranges[variable], [
      -floorOf(-others[0], scale),
      floorOf(others[1], scale),
    ]);
    if (range[1] < ledger.ranges[variable][1]) {
      const claimed = [-floorOf(-others[0], scale), range[1]] as const;
      ledger.bound(single(variable), claimed, { scale, combination: scaled(-1n, because()) });
    }
    this.names.set(key, { variable, definition });
    return { variable, definition };
  }
}
