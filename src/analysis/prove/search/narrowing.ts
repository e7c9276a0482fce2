// What one identity says of one of its variables, given the ranges of the others.
import {
  floorOf,
  monomialOf,
  rangeOf,
  specialised,
  type Polynomial,
  type Range,
  type Variable,
} from '../trusted/polynomial';

/** From the variable's own term, which has this coefficient. `whole` is the identity's range. */
export function rangeAllowed(coefficient: bigint | undefined, range: Range, whole: Range): Range {
  if (!coefficient) return range;
  const [least, most] = range;
  const [size, above, below] =
    coefficient > 0n ? [coefficient, whole[1], -whole[0]] : [-coefficient, -whole[0], whole[1]];
  return [most - floorOf(above, size), least + floorOf(below, size)];
}

/** For a free bit in products, where its own term says too little: a value that it cannot have. */
export function valueExcluded(
  identity: Polynomial,
  bit: Variable,
  ranges: Range[],
): bigint | undefined {
  const letter = monomialOf(bit);
  if (![...identity.keys()].some((key) => key.length > 1 && key.includes(letter))) return undefined;
  return [0n, 1n].find((value) => {
    ranges[bit] = [value, value];
    const [low, high] = rangeOf(specialised(identity, ranges), ranges);
    ranges[bit] = [0n, 1n];
    return low > 0n || high < 0n;
  });
}
