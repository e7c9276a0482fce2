import type { IField } from '@noble/curves/abstract/modular.js';

function isSquare(field: IField<bigint>, value: bigint): boolean {
  return field.pow(value, field.ORDER / 2n) <= 1n;
}

/**
 * One of the roots modulo an odd prime, if there are any, by Cipolla's method. @noble/curves uses
 * Tonelli and Shanks's, whose time grows with the square of k where p = u·2^k + 1.
 */
export function squareRoot(field: IField<bigint>, square: bigint): bigint | undefined {
  const p = field.ORDER;
  if (!isSquare(field, square)) return undefined;
  if (square === 0n || p % 4n === 3n) return field.sqrt(square);

  let t = 0n;
  while (isSquare(field, field.create(t * t - square))) t++;
  // With w² = t² - square, the root is (t + w)^((p+1)/2). Each power is kept as x + y·w.
  const ww = field.create(t * t - square);
  let [x, y] = [1n, 0n];
  for (const bit of ((p + 1n) / 2n).toString(2)) {
    [x, y] = [(x * x + y * y * ww) % p, (2n * x * y) % p];
    if (bit === '1') [x, y] = [(x * t + y * ww) % p, (x + y * t) % p];
  }
  return x;
}
