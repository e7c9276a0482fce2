// The prover, without the checker's tests before it, against trying every input.
import { describe, expect, it } from 'vitest';
import { aliasesOf, caseOf, type Case } from '../../src/lab/check/cases';
import { runTrial } from '../../src/lab/check/trial';
import type { Build } from '../../src/lab/library';
import { proveChecked } from '../../src/lab/prove';
import { Random } from '../../src/math/random';
import { buildOf } from '../support/build';
import { fails, failsOnExample } from './failing';
import { SEEDS, smallProgram } from './small-programs';

const SCALE = Number(process.env.MORE_PROGRAMS ?? 1);
const SAMPLE = 4000;

/** Every input of a byte or two, or else a sample that leans to the ends. The junk changes as they go. */
function* casesOf({ routine: { operation } }: Build, random: Random): Generator<Case> {
  const names = Object.keys(operation.inputs);
  const { limit = 0n, bytes } = operation.inputs.a;
  const count = bytes === 1 ? Number(limit) ** names.length : SAMPLE;
  const byte = () => random.pick([0, 1, 0x7f, 0x80, 0xfe, 0xff, random.byte(), random.byte()]);
  const aliases = aliasesOf(operation);
  for (let index = 0; index < count; index++) {
    const valueAt = (at: number) =>
      bytes === 1 ? BigInt(index) / limit ** BigInt(at) : BigInt(byte() + 256 * byte());
    const inputs = Object.fromEntries(names.map((name, at) => [name, valueAt(at) % limit]));
    const salt = (index >> 4) % 61;
    yield { inputs, call: { salt } };
    if (index % 16 === 0) for (const alias of aliases) yield caseOf(inputs, { salt, alias });
  }
}

function isEverWrong(build: Build, random: Random): boolean {
  for (const each of casesOf(build, random)) if (fails(runTrial(build, each))) return true;
  return false;
}

describe.each(Object.keys(SEEDS))('%s', (name) => {
  const seed = SEEDS[name];
  // Two whole bytes have 65,536 values.
  const count = SCALE * (/^int8\/(mul|add)/.test(name) ? 4 : 20);

  it('is proved as it is', async () => {
    const build = await buildOf(smallProgram(seed, new Random(name), 0));
    expect(proveChecked(build)).toMatchObject({ verdict: 'proved' });
  });

  it('gets a true verdict after each seeded change', { timeout: SCALE * 120_000 }, async () => {
    const random = new Random(`programs/${name}`);
    const verdicts: string[] = [];
    for (let index = 0; index < count; index++) {
      const work = smallProgram(seed, random, 1 + (index % 2));
      const build = await buildOf(work);
      const { verdict, problem } = proveChecked(build);
      const isWrong = problem ? failsOnExample(build, problem) : isEverWrong(build, random);
      if (verdict !== 'unknown') expect(isWrong, work.files[0].text).toBe(verdict === 'refuted');
      verdicts.push(verdict);
    }
    expect(verdicts.filter((verdict) => verdict === 'unknown').length).toBeLessThanOrEqual(
      count / 10,
    );
  });
});
