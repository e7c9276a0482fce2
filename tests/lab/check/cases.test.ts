import { expect, it } from 'vitest';
import { findRoutine } from '../../../src/catalog';
import { edgeCombinations, randomInputs } from '../../../src/catalog/cases';
import { edgeInputs } from '../../../src/lab/check/cases';
import { Random } from '../../../src/math/random';

it("tries X25519's extreme keys against its extreme points", () => {
  const { operation } = findRoutine('x25519/ecdh/fast');
  const combined = edgeCombinations(operation);
  expect(combined).toHaveLength(4);
  expect(edgeInputs(operation, randomInputs(operation, new Random('edges')))).toEqual(
    expect.arrayContaining(combined),
  );
});
