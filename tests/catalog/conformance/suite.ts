// Every catalog entry is tested by being listed. The machine itself faults on any access outside
// the arguments, and `judge` checks the calling convention as well as the result.
import { describe, expect, it } from 'vitest';
import { CATALOG } from '../../../src/catalog';
import { edgeCombinations, randomInputs, singleEdges } from '../../../src/catalog/cases';
import type { Routine } from '../../../src/catalog/types';
import { invoke, judge } from '../../../src/lab/invoke';
import { CYCLES_PER_CLOCK } from '../../../src/machine/circuit';
import { Random } from '../../../src/math/random';
import { multiplicationsIn } from '../../support/assembly';
import { library } from '../../support/library';

/** Slow routines get fewer inputs, so that each test simulates about this many cycles. */
const CYCLES_PER_TEST = 30_000_000;

/** Each has a table of eight 256-bit points on the stack. */
const DEEP = /^(secp256r1\/(pmul|ecdh|verify)|ed25519\/verify)\/fast$/;

function conforms(routine: Routine) {
  const { operation } = routine;

  async function check(inputs, options) {
    const machine = invoke(await library.runnable(routine), inputs, options);
    machine.runTo(Infinity);
    const { problems, expected } = judge(operation, inputs, machine);
    if (problems.length > 0) {
      const written = Object.entries(operation.inputs).map(
        ([name, type]) => `${name}=${type.write(inputs[name])}`,
      );
      expect(problems, written.join(' ')).toEqual([]);
    }
    return { machine, refused: expected.status === false };
  }

  async function makeCases() {
    const random = new Random(routine.id);
    const { machine } = await check(randomInputs(operation, random));
    const work = machine.cycles * (routine.circuit ? CYCLES_PER_CLOCK : 1);
    const affordable = Math.min(300, Math.ceil(CYCLES_PER_TEST / work));
    const combinations = edgeCombinations(operation);
    return {
      slow: affordable < 100,
      drawn: Array.from({ length: affordable }, () => randomInputs(operation, random)),
      directed: [
        ...(combinations.length <= affordable ? combinations : singleEdges(operation, random)),
        ...(operation.directed?.(random) ?? []),
      ],
    };
  }

  let made: ReturnType<typeof makeCases> | undefined;
  const sharedCases = () => (made ??= makeCases());

  it(`agrees with BigInt, in ${routine.constantTime ? 'constant' : 'varying'} time`, async () => {
    const { drawn, directed } = await sharedCases();
    const pathsByLength = new Map();
    for (const [salt, inputs] of [...drawn, ...directed].entries()) {
      const { machine, refused } = await check(inputs, { salt });
      // A message's length is no secret.
      const length = routine.circuit ? 0 : machine.regions.at(-1).size;
      const paths = pathsByLength.get(length) ?? new Set();
      if (!refused) pathsByLength.set(length, paths.add(`${machine.path} ${machine.cycles}`));
      expect(machine.stackBytes).toBeLessThanOrEqual(DEEP.test(routine.id) ? 1700 : 1024);
      if (!routine.circuit) expect(machine.hazards()).toEqual([]);
    }
    const most = Math.max(...[...pathsByLength.values()].map(({ size }) => size));
    expect(most === 1, `${most} paths`).toBe(routine.constantTime);
  });

  // A circuit's arguments do not lie in memory.
  it.each(routine.circuit ? [] : (operation.aliases ?? []))(
    'lets %s be %s',
    async (output, input) => {
      const { slow, drawn, directed } = await sharedCases();
      const cases = slow ? drawn.slice(0, 1) : [...drawn.slice(0, 20), ...directed];
      for (const [salt, inputs] of cases.entries())
        await check(inputs, { salt, alias: [output, input] });
    },
  );

  if (routine.nomul || routine.id.includes('nomul')) {
    it('is marked nomul, and holds no multiply instruction', async () => {
      expect(routine.nomul).toBe(true);
      expect(multiplicationsIn((await library.build(routine)).program)).toEqual([]);
    });
  }

  it('reads back each input as it writes it', () => {
    for (const type of Object.values(operation.inputs)) {
      for (const value of [...type.edges(), type.random(new Random(routine.id))]) {
        expect(type.read(type.write(value), {}).value).toEqual(value);
      }
    }
  });
}

const PARTS = 4;

/** Each test file takes one part of the catalog, so that the parts run side by side. */
export function describePart(part: number) {
  describe.each(CATALOG.filter((_, index) => index % PARTS === part))('$id', conforms);
}
