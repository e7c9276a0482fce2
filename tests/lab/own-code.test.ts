import { describe, expect, it } from 'vitest';
import { findRoutine } from '../../src/catalog';
import { ownId } from '../../src/catalog/operations/own';
import type { Work } from '../../src/formats/work';
import { compare, linkTo } from '../../src/lab/compare';
import { readComparison } from '../../src/lab/compare/request';
import { sampleInputs } from '../../src/lab/compare/samples';
import { Cursor } from '../../src/lab/inspect/cursor';
import { inspect } from '../../src/lab/inspect/inspection';
import { activityOf, overviewOf } from '../../src/lab/inspect/overview';
import { Library } from '../../src/lab/library';
import { record, run } from '../../src/lab/run';
import { load } from '../../src/lab/work/load';
import { review } from '../../src/lab/work/review';
import { workFrom } from '../../src/lab/work/starts';
import { library } from '../support/library';
import { poolOf } from '../support/pool';
import { BROKEN, PLAIN, workOf } from '../support/works';

async function explored(work: Work, inputs = {}) {
  const id = ownId(work.as, work.files[0].name);
  const own = new Library(library.read);
  await own.adopt(findRoutine(id), await load(library, id, work));
  const { report, build, recording } = await record(own, { id, inputs });
  const inspection = inspect(build, recording);
  return { report, inspection, cursor: new Cursor(inspection) };
}

describe('Explore', () => {
  it("draws the grid and the pipeline of a user's code", async () => {
    const { cursor } = await explored(workOf(PLAIN.replaceAll('int160_mul_plain', 'whatever')));
    const { detail, moment } = cursor.move({ type: 'step', unit: 'EIB', forward: true });
    expect(new Set(detail!.products.map(({ i, j }) => `${i},${j}`)).size).toBe(400);
    expect(moment.pipeline).toBeDefined();
  });

  it.each(['result', 'abi', 'fault', 'timeout'] as const)(
    'opens a failure of kind %s at its cycle',
    async (kind) => {
      const work = workOf(BROKEN[kind]);
      const { example } = (await review(library, work)).problems.find(
        (each) => each.kind === kind,
      )!;
      const { report, inspection, cursor } = await explored(
        { ...work, call: example!.call },
        example!.inputs,
      );
      expect(report.verified).toBe(false);
      expect(overviewOf(inspection).cycles).toBe(report.cycles);
      expect(activityOf(inspection).length).toBeGreaterThan(0);
      const { moment } = cursor.move({ type: 'seek', cycle: example!.cycle });
      expect(Math.abs(moment.cycle - example!.cycle)).toBeLessThanOrEqual(2);
      const atEnd = cursor.move({ type: 'play', cycles: 1e9, breakpoints: ['mine.S:1'] }).moment;
      expect(atEnd.sentence.startsWith('It stops here')).toBe(
        kind === 'fault' || kind === 'timeout',
      );
    },
  );

  it('shows code that faults at its first instruction', async () => {
    const { cursor, inspection } = await explored(workOf('sts 0x1000, r0\nret'));
    expect(overviewOf(inspection).cycles).toBe(0);
    expect(
      cursor.move({ type: 'step', unit: 'instruction', forward: true }).moment.sentence,
    ).toContain('writes 0x1000');
  });

  it('takes a point off the curve as bytes, which only own code does', async () => {
    const inputs = { p: `bytes:${'01'.repeat(40)}` };
    const { report } = await explored(await workFrom(library, 'secp160r1/ecdh/fast'), inputs);
    expect(report).toMatchObject({ verified: true, inputs, outputs: { ok: false } });
    await expect(run(library, { id: 'secp160r1/ecdh/fast', inputs })).rejects.toThrow('p:');
  });
});

describe('a comparison', () => {
  const [mine, wrong] = ['int160/mul/own-mine', 'int160/mul/own-wrong'];
  const request = {
    routines: [mine, wrong, 'int160/mul/plain'],
    own: { [mine]: workOf(PLAIN), [wrong]: workOf(BROKEN.result) },
    samples: 4,
    seed: '1',
  };
  const pool = () => poolOf(2, new Library(library.read));

  it('takes own code, and carries it in its link', async () => {
    const comparison = await compare(pool(), request);
    expect(comparison.rows.map(({ verified }) => verified)).toEqual([true, false, true]);
    expect({ ...comparison.rows[0], id: '' }).toEqual({ ...comparison.rows[2], id: '' });
    expect(readComparison(linkTo(comparison))!.request.own).toEqual(request.own);
  });

  it('gives own code the same inputs as ours, where the host prepares them too', () => {
    const [ours, copy] = ['fast', 'own-copy'].map(
      (variant) => sampleInputs(findRoutine(`secp160r1/verify/${variant}`), '1', 3).values,
    );
    expect(copy).toEqual(ours);
  });

  it('names own code that is absent or does not assemble', async () => {
    await expect(compare(pool(), { ...request, own: {} })).rejects.toThrow('which is not here');
    const own = { ...request.own, [wrong]: workOf(BROKEN.syntax) };
    await expect(compare(pool(), { ...request, own })).rejects.toThrow(/own-wrong: mine\.S:\d+/);
  });
});
