// The checker against multipliers with one carry spoilt. With EVERY_MUTANT=1, blame is asked for
// every mutant.
import { beforeAll, describe, expect, it } from 'vitest';
import { findRoutine } from '../../../src/catalog';
import { mul } from '../../../src/catalog/int160/operations';
import { check } from '../../../src/lab/check';
import { casesFor, type Case } from '../../../src/lab/check/cases';
import { trialsOf } from '../../../src/lab/check/trial';
import { instructionAndPlace } from '../../../src/lab/check/wording';
import { DEFAULT_SEED } from '../../../src/lab/inputs';
import type { Build } from '../../../src/lab/library';
import { proveChecked } from '../../../src/lab/prove';
import type { AvrProgram } from '../../../src/targets/avr/simulator/machine';
import { library } from '../../support/library';
import { MutableProgram, mutantsOf, type Mutant } from '../../support/mutants';

const EVERY_MUTANT = Boolean(process.env.EVERY_MUTANT);
const BLAMED_MUTANTS = 50;
const TIME_LIMIT = 600_000;

const cases = [...casesFor(mul, DEFAULT_SEED)];

/** What `check` does, but it stops at the first failure and does not explain it. */
function isCaught(build: Build, tried: readonly Case[]): boolean {
  for (const { fault, wrong, violations } of trialsOf(build, tried))
    if (fault || wrong || violations.length > 0) return true;
  return false;
}

/** No jump lands inside a chain of these multipliers, so the source order tells. */
function setterBefore({ program }: Build, pc: number): number {
  const setsCarry = /^(ad[dc]|subi?|sbci?|[la]sr|lsl|ro[lr]|neg|com)$/;
  let setter = pc - 2;
  while (!setsCarry.test(program.instructionAt(setter)!.mnemonic)) setter -= 2;
  return setter;
}

describe.each([
  { variant: 'plain', deaf: 2, removed: 5, harmless: 0 },
  { variant: 'karatsuba', deaf: 610, removed: 708, harmless: 0 },
  { variant: 'hybrid5', deaf: 752, removed: 1261, harmless: 52 },
])('$variant', async ({ variant, ...counts }) => {
  const original = await library.build(findRoutine(`int160/mul/${variant}`));
  const program = new MutableProgram(original.program as AvrProgram);
  const build = { ...original, program, budget: 100_000 };
  const mutants = mutantsOf(original);
  const named = ({ pc, change }: Mutant) => `${change} ${instructionAndPlace(original, pc)}`;

  let sorted: Record<'harmful' | 'uncaught', Mutant[]>;
  beforeAll(() => {
    const uncaught = mutants.filter((mutant) => {
      program.become(mutant);
      return !isCaught(build, cases);
    });
    sorted = { uncaught, harmful: mutants.filter((mutant) => !uncaught.includes(mutant)) };
  }, TIME_LIMIT);

  it('has the mutants that docs/checker.md counts', () => {
    const count = (kind: string) => mutants.filter(({ change }) => change === kind).length;
    const harmless = sorted.uncaught.length;
    expect({ deaf: count('deaf'), removed: count('removed'), harmless }).toEqual(counts);
  });

  it('is caught with any change, unless that is proved harmless', { timeout: TIME_LIMIT }, () => {
    const unproved = sorted.uncaught.filter((mutant) => {
      program.become(mutant);
      return proveChecked(build).verdict !== 'proved';
    });
    expect(unproved.map(named)).toEqual([]);
  });

  it('has the blame put on the instruction that ignores its carry', { timeout: TIME_LIMIT }, () => {
    const deaf = sorted.harmful.filter(({ change }) => change === 'deaf');
    const stride = EVERY_MUTANT ? 1 : Math.ceil(deaf.length / BLAMED_MUTANTS);
    const { sites } = program.image;
    const misblamed = deaf
      .filter((_, index) => index % stride === 0)
      .flatMap((mutant) => {
        program.become(mutant);
        const { marks, summary } = check(build).problems.find(({ kind }) => kind === 'result')!;
        const right =
          marks[0]?.site === sites.get(setterBefore(original, mutant.pc)) &&
          marks[1]?.site === sites.get(mutant.pc) &&
          summary.includes(' is lost');
        return right ? [] : [`${named(mutant)}: ${summary}`];
      });
    expect(misblamed).toEqual([]);
  });
});
