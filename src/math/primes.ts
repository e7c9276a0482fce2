// Whether a modulus makes a field.
import { pow } from '@noble/curves/abstract/modular.js';
import { degreeOf, type BinaryField } from './binary-field';

const WITNESSES = [2n, 3n, 5n, 7n, 11n, 13n, 17n, 19n, 23n, 29n, 31n, 37n];

/** By Miller and Rabin. It is exact below 2^64, and above that only a number built to pass could. */
export function isPrime(n: bigint): boolean {
  if (n < 2n || WITNESSES.some((small) => n % small === 0n)) return WITNESSES.includes(n);
  let [odd, twos] = [n - 1n, 0];
  for (; odd % 2n === 0n; twos++) odd /= 2n;
  return WITNESSES.every((witness) => {
    let power = pow(witness, odd, n);
    if (power === 1n) return true;
    for (let step = 1; step < twos && power !== n - 1n; step++) power = (power * power) % n;
    return power === n - 1n;
  });
}

export function gcd(a: bigint, b: bigint): bigint {
  let [larger, smaller] = [a < 0n ? -a : a, b < 0n ? -b : b];
  while (smaller !== 0n) [larger, smaller] = [smaller, larger % smaller];
  return larger;
}

/** Of polynomials over GF(2). */
export function polynomialGcd(a: bigint, b: bigint): bigint {
  let [larger, smaller] = [a, b];
  while (smaller !== 0n) {
    const gap = degreeOf(larger) - degreeOf(smaller);
    if (gap < 0) [larger, smaller] = [smaller, larger];
    else larger ^= smaller << BigInt(gap);
  }
  return larger;
}

/** By Rabin's test: x^(2^m) is x, and for no divisor d of m does x^(2^d) − x share a factor with it. */
export function isIrreducible(field: BinaryField): boolean {
  const x = 2n;
  let power = x;
  for (let d = 1; d < field.m; d++) {
    power = field.sqr(power);
    if (field.m % d === 0 && polynomialGcd(field.modulus, power ^ x) !== 1n) return false;
  }
  return field.sqr(power) === x;
}
