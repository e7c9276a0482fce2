// A polynomial in a few bits, as a table of its values. Bit i of a row's number is the value of bits[i].
import { factorsOf, type Monomial, type Polynomial, type Variable } from './polynomial';

/** A row's value is the sum of the coefficients of all its subsets. With −1, this undoes that. */
function sumOverSubsets(table: bigint[], sign: 1n | -1n): bigint[] {
  for (let bit = 1; bit < table.length; bit *= 2)
    for (let row = bit; row < table.length; row = (row + 1) | bit)
      table[row] += sign * table[row ^ bit];
  return table;
}

/** `bits` take in all of the polynomial's variables. */
export function tableOf(polynomial: Polynomial, bits: readonly Variable[]): bigint[] {
  const table = new Array<bigint>(2 ** bits.length).fill(0n);
  for (const [monomial, coefficient] of polynomial)
    table[factorsOf(monomial).reduce((row, bit) => row | (1 << bits.indexOf(bit)), 0)] =
      coefficient;
  return sumOverSubsets(table, 1n);
}

/** The product of the bits that are 1 in a row. */
export function monomialAt(row: number, bits: readonly Variable[]): Monomial {
  return String.fromCharCode(...bits.filter((_, at) => (row >> at) & 1).sort((x, y) => x - y));
}

export function polynomialOf(table: readonly bigint[], bits: readonly Variable[]): Polynomial {
  const terms = sumOverSubsets([...table], -1n).flatMap((coefficient, row) => {
    return coefficient === 0n ? [] : [[monomialAt(row, bits), coefficient] as const];
  });
  return new Map(terms);
}
