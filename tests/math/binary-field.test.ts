import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { carrylessProduct } from '../../src/math/binary-field';
import { gf113, gf131, gf163, gf193 } from '../../src/catalog/binary/math/field';

it('multiplies polynomials without carries', () => {
  expect([carrylessProduct(3n, 3n), carrylessProduct(0xffn, 0x13n)]).toEqual([5n, 0xef1n]);
});

describe.each([gf113, gf131, gf163, gf193])('GF(2^$m)', (field) => {
  const elements = fc.bigInt(1n, field.size - 1n);

  it('knows the trace of each x^i, and of their sum', () => {
    const basis = Array.from({ length: field.m }, (_, i) => 1n << BigInt(i));
    for (const element of [...basis, field.size - 1n]) {
      let trace = element;
      for (let i = 1; i < field.m; i++) trace = field.sqr(trace) ^ element;
      expect(field.trace(element)).toBe(Number(trace));
    }
  });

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
