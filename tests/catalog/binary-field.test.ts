import { describe, expect, it } from 'vitest';
import { run } from '../../src/lab/run';
import { library } from '../support/library';

const ones = (bits: number) => `0x${((1n << BigInt(bits)) - 1n).toString(16)}`;

// The comb is slowest when every bit of b is set, so these are worst cases.
const a = ones(163);

describe('Table 4.1 of Kumar’s thesis', () => {
  it.each<[string, number, Record<string, string>]>([
    ['fadd', 151, { a, b: a }],
    ['mul', 15_044, { a, b: a }],
    ['sqr', 441, { a }],
    ['reduce', 1093, { t: ones(325) }],
    // These two include a reduction, which the table counts apart.
    ['fmul', 15_044, { a, b: a }],
    ['fsqr', 441, { a }],
  ])('is met by %s, within %i core cycles', async (operation, limit, inputs) => {
    const id = `sect163r2/${operation}/paper`;
    const { coreCycles, problems } = await run(library, { id, inputs });
    expect(problems).toEqual([]);
    expect(coreCycles).toBeLessThanOrEqual(limit);
  });
});
