import { Field } from '@noble/curves/abstract/modular.js';
import { expect, it } from 'vitest';
import { squareRoot } from '../../src/math/square-root';

it.each([5n, 13n, 17n, 19n, 97n, 257n])('finds a root of just the squares modulo %i', (p) => {
  const field = Field(p);
  const elements = Array.from({ length: Number(p) }, (_, value) => BigInt(value));
  for (const value of elements) {
    const roots = elements.filter((root) => field.sqr(root) === value);
    expect(roots.length > 0 ? roots : [undefined]).toContain(squareRoot(field, value));
  }
});
