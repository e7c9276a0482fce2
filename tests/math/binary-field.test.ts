import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { carrylessProduct, gf113, gf163 } from '../../src/math/binary-field';

it('multiplies polynomials without carries', () => {
  expect([carrylessProduct(3n, 3n), carrylessProduct(0xffn, 0x13n)]).toEqual([5n, 0xef1n]);
});

describe.each([gf163, gf113])('GF(2^$m)', (field) => {
  const elements = fc.bigInt(1n, field.size - 1n);

  it('has inverses', () => {
    fc.assert(
      fc.property(elements, (a) => field.mul(a, field.inv(a)) === 1n),
      { seed: 1 },
    );
  });

  it('comes back to an element after m squarings', () => {
    const property = fc.property(
      elements,
      (a) => Array.from({ length: field.m }).reduce<bigint>((power) => field.sqr(power), a) === a,
    );
    fc.assert(property, { seed: 1, numRuns: 10 });
  });
});
