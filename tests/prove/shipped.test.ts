import { describe, expect, it } from 'vitest';
import { findRoutine, PROGRAMS } from '../../src/catalog';
import { edgeCombinations, randomInputs } from '../../src/catalog/cases';
import { PROOFS } from '../../src/catalog/proofs';
import type { Operation, Values } from '../../src/catalog/types';
import { explainCarries } from '../../src/lab/prove';
import { operationOf } from '../../src/lab/work/chip';
import { shortHash } from '../../src/math/hash';
import { Random } from '../../src/math/random';
import { library } from '../support/library';

it('marks every int160 routine, and the linear and multiplying ones of two fields', () => {
  const wanted = PROGRAMS.filter(({ id }) =>
    /^int160|^(secp160r1|opf160)\/f(mul|sqr|add|sub)\//.test(id),
  );
  expect(wanted.length).toBeGreaterThan(30);
  expect(wanted.map(({ id }) => id).filter((id) => !PROOFS[id])).toEqual([]);
});

it.each(Object.entries(PROOFS))(
  'has the mark of %s for the image that it ships',
  async (id, proof) => {
    const routine = findRoutine(id);
    expect(shortHash((await library.build(routine)).program.image.bytes)).toBe(proof?.image);
    // The MIPS32's multiplier can stall on data, and the proof does not follow that.
    expect(proof?.constantTime).toBe(routine.constantTime && !id.includes('@mips32'));
  },
);

describe('what a proof shows', () => {
  const fields = ['fmul', 'fsqr', 'fadd', 'fsub', 'reduce'].flatMap((name) =>
    [0, 1, 2, 3].map((form) => ({
      as: `field/${name}`,
      modulus: '2^61-1',
      montgomery: form % 2 === 1,
      lazy: form > 1,
    })),
  );
  const integers = ['mul', 'sqr', 'add', 'sub'].map((name) => ({ as: `int24/${name}` }));
  const operations = new Set([
    ...PROGRAMS.flatMap(({ operation }) => (operation.congruence ? operation : [])),
    ...[...fields, ...integers].map(operationOf),
  ]);

  function isShownRight({ congruence, outputs }: Operation, values: Values): boolean {
    const { terms, modulus } = congruence!;
    const valueOf = (name: string) => BigInt(values[name] as bigint);
    const total = terms.reduce(
      (sum, [factor, ...names]) => sum + names.reduce((all, name) => all * valueOf(name), factor),
      0n,
    );
    const whole = 'status' in values ? modulus << 8n : modulus;
    return total % whole === 0n && valueOf('r') < outputs.r.limit!;
  }

  it.each([...operations].map((each) => [each.formula, each] as const))(
    'is just what the reference accepts for %s',
    (_, operation) => {
      const random = new Random('congruences');
      const { r: type } = operation.outputs;
      const cases = [randomInputs(operation, random), ...edgeCombinations(operation).slice(0, 40)];
      for (const inputs of cases) {
        const expected = operation.reference(inputs);
        const right = expected.r as bigint;
        const others = [right + 1n, right + operation.congruence!.modulus, right ^ 256n];
        for (const r of [right, ...others].filter((each) => each >> BigInt(8 * type.bytes) === 0n))
          expect(isShownRight(operation, { ...inputs, ...expected, r })).toBe(
            type.agrees(r, right),
          );
        if (operation.status)
          expect(
            isShownRight(operation, { ...inputs, ...expected, status: !expected.status }),
          ).toBe(false);
      }
    },
  );
});

describe('a carry that is dropped on purpose', () => {
  async function reasonsIn(id: string) {
    const build = await library.build(findRoutine(id));
    const reasons = [...explainCarries(build)];
    return (text: string) =>
      new Set(
        reasons.flatMap(([address, why]) => (build.program.textAt(address) === text ? why : [])),
      );
  }

  it("is explained by a product's high byte, at a secure carry add", async () => {
    const at = await reasonsIn('int160/mul/hybrid5');
    expect(at('adc r1, r25')).toContain(
      "Proved never to carry: a product's high byte is at most FE, and FE + 1 fits.",
    );
    // Here FE + 2 does overflow, and the code counts it.
    expect(at('adc r1, r23').size).toBe(0);
    expect(at('adc r3, r20').size).toBe(0);
  });

  it('is explained by the longer sum that it tops, where its own terms are not enough', async () => {
    const at = await reasonsIn('int160/mul/plain');
    expect([...at('adc r1, r21')].at(-1)).toMatch(/a 2-byte sum that is at most FFFF\.$/);
  });
});
