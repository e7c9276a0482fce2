// Every catalog entry is tested by being listed. The machine itself faults on any access outside
// the arguments, and `judge` checks the calling convention as well as the result.
import { describe, expect, it } from 'vitest';
import { CATALOG } from '../../src/catalog';
import { edgeCombinations, randomInputs, singleEdges } from '../../src/catalog/cases';
import { invoke, judge } from '../../src/lab/invoke';
import { Random } from '../../src/math/random';
import { library } from '../support/library';

/** Slow routines get fewer inputs, so that each test simulates about this many cycles. */
const CYCLES_PER_TEST = 30_000_000;

describe.each(CATALOG)('$id', async (routine) => {
  const { operation } = routine;
  const build = await library.build(routine);
  const random = new Random(routine.id);

  function check(inputs, options) {
    const machine = invoke(build, inputs, options);
    machine.runTo(Infinity);
    const { problems } = judge(operation, inputs, machine);
    const written = Object.entries(operation.inputs).map(
      ([name, type]) => `${name}=${type.write(inputs[name])}`,
    );
    expect(problems, written.join(' ')).toEqual([]);
    return machine;
  }

  const typical = invoke(build, randomInputs(operation, random));
  typical.runTo(Infinity);
  const affordable = Math.min(300, Math.ceil(CYCLES_PER_TEST / typical.cycles));
  const combinations = edgeCombinations(operation);
  const directed = [
    ...(combinations.length <= affordable ? combinations : singleEdges(operation, random)),
    ...(operation.directed?.(random) ?? []),
  ];
  const drawn = Array.from({ length: affordable }, () => randomInputs(operation, random));

  /** For each input, a digest of how often each instruction ran. */
  const paths = new Set();
  const checkAll = (cases) =>
    cases.forEach((inputs, salt) => paths.add(check(inputs, { salt }).executions.join()));

  it('agrees with BigInt on random inputs', () => checkAll(drawn));

  it('agrees with BigInt on directed inputs', () => checkAll(directed));

  it(routine.constantTime ? 'took one path for all of them' : 'took more than one path', () => {
    expect(paths.size === 1).toBe(routine.constantTime);
  });

  it.each(operation.aliases ?? [])('lets %s be %s', (output, input) => {
    const cases = affordable < 100 ? drawn.slice(0, 1) : [...drawn.slice(0, 20), ...directed];
    cases.forEach((inputs, salt) => check(inputs, { salt, alias: [output, input] }));
  });

  it('reads back each input as it writes it', () => {
    for (const [name, type] of Object.entries(operation.inputs)) {
      for (const value of [...type.edges(), drawn[0][name]]) {
        expect(type.read(type.write(value), {}).value).toEqual(value);
      }
    }
  });
});
