// The checker of proofs, against proofs that have been tampered with.
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { search } from '../../src/analysis/prove/search';
import { Effort } from '../../src/analysis/prove/search/effort';
import { certify } from '../../src/analysis/prove/trusted/certify';
import { follow } from '../../src/analysis/prove/trusted/claim';
import { number, plus, single, times } from '../../src/analysis/prove/trusted/polynomial';
import type { Problem } from '../../src/analysis/prove/trusted/problem';
import {
  isProof,
  type Cases,
  type Proof,
  type Step,
} from '../../src/analysis/prove/trusted/replay';
import { findRoutine } from '../../src/catalog';
import { claimOf } from '../../src/lab/prove';
import { library } from '../support/library';

const claimFor = async (id: string) => claimOf(await library.build(findRoutine(id)))!;
const proofOf = (problem: Problem) => search(problem, new Effort(), 640).proof;

describe.each(['secp160r1/fadd/fast', 'int160/sqr/fast'])('the proof of %s', async (id) => {
  const initial = { read: new Set<string>(), written: new Set<string>() };
  const { problem } = follow(await claimFor(id), { call: {}, decisions: [] }, initial);
  const proof = proofOf(problem)!;
  const { steps, conclusions } = proof;
  const withStep = (at: number, step: Step): Proof => ({
    conclusions,
    steps: steps.with(at, step),
  });
  const bounds = steps.flatMap((step, at) => ('bound' in step ? [{ step, at }] : []));

  it('is accepted as it is', () => {
    expect(bounds.length).toBeGreaterThan(2);
    expect(isProof(proof, problem)).toBe(true);
  });

  it('is rejected if any bound is moved past its range', () => {
    for (const { step, at } of bounds) {
      const beyond = step.range[1] + 1n;
      expect(isProof(withStep(at, { ...step, range: [beyond, beyond] }), problem)).toBe(false);
    }
  });

  it('is rejected if a bound claims that no input comes that way', () => {
    for (const { step, at } of bounds)
      expect(isProof(withStep(at, { ...step, range: [1n, 0n] }), problem)).toBe(false);
  });

  it.each([0n, 1n, -1n])('is rejected if its reasons are left out, at a scale of %s', (scale) => {
    const because = { scale, combination: [] };
    const bare = steps.map((step) => ('bound' in step ? { ...step, because } : step));
    expect(isProof({ conclusions, steps: bare }, problem)).toBe(false);
  });

  it('is rejected without its steps, or without any one part of its conclusion', () => {
    expect(isProof({ conclusions, steps: [] }, problem)).toBe(false);
    const [first, ...rest] = conclusions;
    for (let at = 0; at < first.length; at += Math.ceil(first.length / 10))
      expect(isProof({ steps, conclusions: [first.toSpliced(at, 1), ...rest] }, problem)).toBe(
        false,
      );
  });

  it('proves no other goal', () => {
    const [goal, ...rest] = problem.goals;
    for (const extra of [number(1n), single(0)]) {
      const goals = [{ ...goal, polynomial: plus(goal.polynomial, extra) }, ...rest];
      expect(isProof(proof, { ...problem, goals })).toBe(false);
    }
  });
});

it('takes no steps at all as a proof of something false', () => {
  // x + y = low + 4·carry, with x and y below 4. The carry is not always 0.
  const [x, y, low, carry] = [0, 2, 4, 5];
  const ranges = Object.assign([], {
    [x]: [0n, 3n],
    [y]: [0n, 3n],
    [low]: [0n, 3n],
    [carry]: [0n, 1n],
  });
  const problem: Problem = {
    ranges,
    equations: [{ low, high: carry, radix: 4n, value: plus(single(x), single(y)) }],
    assumptions: [],
    goals: [{ polynomial: single(carry), modulus: 2n, says: '' }],
  };
  const small = fc.bigInt(-4n, 4n);
  const variable = fc.constantFrom(x, y, low, carry, 6, 7);
  const polynomial = fc.oneof(
    variable.map(single),
    small.map(number),
    fc
      .tuple(variable, variable, small)
      .map(([one, other, by]) => plus(single(one), single(other), by)),
    fc.tuple(variable, variable).map(([one, other]) => times(single(one), single(other))),
  );
  const combination = fc.array(fc.tuple(polynomial, fc.nat(2)), { maxLength: 2 });
  const leaf = fc.record({ scale: small, combination });
  const because: fc.Arbitrary<Cases> = fc.oneof(
    leaf,
    fc.record({ bit: variable, cases: fc.tuple(leaf, leaf) }),
  );
  const step = fc.oneof(
    fc.record({ derive: combination }),
    fc.record({ bound: polynomial, range: fc.tuple(small, small), because }),
  );
  const proofs = fc.record({
    steps: fc.array(step, { maxLength: 3 }),
    conclusions: fc.tuple(combination),
  });
  fc.assert(
    fc.property(proofs, (proof) => !isProof(proof, problem)),
    { seed: 21, numRuns: 30_000 },
  );
});

it('needs a proof of every path', async () => {
  const claim = await claimFor('secp160r1/fadd/paper');
  const allBut = (skipped: number) => {
    let returns = 0;
    return certify(claim, [{}], ({ ending, problem }) =>
      ending.kind === 'return' && returns++ !== skipped ? proofOf(problem) : undefined,
    );
  };
  expect([0, 1, 2, 3].map((skipped) => allBut(skipped)?.paths)).toEqual([
    undefined,
    undefined,
    undefined,
    3,
  ]);
});
