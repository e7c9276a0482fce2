// The prover against routines with one word changed. MORE_MUTANTS=N tries N times as many.
import { describe, expect, it } from 'vitest';
import { findRoutine } from '../../src/catalog';
import { casesFor } from '../../src/lab/check/cases';
import { trialsOf } from '../../src/lab/check/trial';
import { instructionAndPlace } from '../../src/lab/check/wording';
import { DEFAULT_SEED } from '../../src/lab/inputs';
import { proveChecked } from '../../src/lab/prove';
import { Random } from '../../src/math/random';
import type { AvrProgram } from '../../src/targets/avr/simulator/machine';
import { library } from '../support/library';
import { MutableProgram, mutantsOf, operandMutantsOf, type Mutant } from '../support/mutants';
import { fails, failsOnExample } from './failing';

const SCALE = Number(process.env.MORE_MUTANTS ?? 1);
const TIME_LIMIT = SCALE * 300_000;
const CHANGES = ['deaf', 'removed', 'register', 'offset', 'constant'];

describe.each([
  'int160/mul/plain',
  'int160/mul/hybrid5',
  'int160/mul/karatsuba',
  'secp160r1/fadd/fast',
  'secp160r1/reduce/paper',
  'opf160/fsub/paper',
])('%s', async (id) => {
  const original = await library.build(findRoutine(id));
  const program = new MutableProgram(original.program as AvrProgram);
  const build = { ...original, program, budget: 100_000 };
  const cases = [...casesFor(original.routine.operation, DEFAULT_SEED)];
  const all = [...mutantsOf(original), ...operandMutantsOf(original)];
  const named = ({ pc, word }: Mutant) =>
    `${instructionAndPlace(original, pc)} as ${word.toString(16)}`;

  function some(ofEach: number): Mutant[] {
    const random = new Random(`mutants/${id}/${ofEach}`);
    return CHANGES.flatMap((kind) => {
      const alike = all.filter(({ change }) => change === kind);
      return [
        ...new Set(
          Array.from({ length: alike.length && SCALE * ofEach }, () => random.pick(alike)),
        ),
      ];
    });
  }

  function failsTests(mutant: Mutant): boolean {
    program.become(mutant);
    for (const trial of trialsOf(build, cases)) if (fails(trial)) return true;
    return false;
  }

  it(
    'is refuted for 99% of the changes that are not proved harmless',
    { timeout: TIME_LIMIT },
    () => {
      const mutants = some(25);
      const verdicts = mutants.map((mutant) =>
        failsTests(mutant) ? 'refuted' : proveChecked(build).verdict,
      );
      const count = (verdict: string) => verdicts.filter((each) => each === verdict).length;
      const unknown = mutants.filter((_, at) => verdicts[at] === 'unknown').map(named);
      expect(
        count('refuted') / (count('refuted') + unknown.length),
        unknown.join(),
      ).toBeGreaterThanOrEqual(0.99);
    },
  );

  // A search that must fail on a long routine takes some seconds.
  it.runIf(SCALE > 1 || !/hybrid5|karatsuba/.test(id))(
    'is not proved with a harmful change, even when no test comes first',
    { timeout: TIME_LIMIT },
    () => {
      const harmful = some(1).filter(failsTests);
      expect(harmful.length).toBeGreaterThan(0);
      for (const mutant of harmful) {
        program.become(mutant);
        const { verdict, problem } = proveChecked(build);
        expect(verdict, named(mutant)).not.toBe('proved');
        if (problem) expect(failsOnExample(build, problem), named(mutant)).toBe(true);
      }
    },
  );
});
