import { join } from 'node:path';
import { expect, it } from 'vitest';
import { carrylab } from '../support/command';
import { folderOf } from '../support/folders';
import { BROKEN, byteMultiplier, HIDING_A_FAULT } from '../support/works';

const READING_A_PORT = byteMultiplier().replace('clr r1', 'clr r1\nin r0, 0x16');
const fileOf = (text: string, name = 'mine.S') => join(folderOf({ [name]: text }), name);

async function json(...words: string[]) {
  const { stdout, status } = await carrylab([...words, '--json']);
  return { status, results: JSON.parse(stdout) };
}

it('proves shipped routines by id, on any chip, and exits with 0', async () => {
  const ids = ['int16/mul/plain@atmega2560', 'secp160r1/fsub/paper'];
  expect(await json('prove', ...ids)).toMatchObject({
    status: 0,
    results: [
      { name: ids[0], verdict: 'proved', counterexample: null, constantTime: true },
      { name: ids[1], verdict: 'proved', reason: expect.stringContaining('it has 2 paths') },
    ],
  });
});

it('tells people what a proof assumes', async () => {
  const { stdout } = await carrylab(['prove', 'secp160r1/fadd/fast']);
  expect(stdout).toMatch(/secp160r1\/fadd\/fast +proved +proved/);
  expect(stdout).toMatch(/assumes: a is a field element, below p/);
  expect(stdout).toMatch(/assumes: r, a and b lie at 0x0110/);
  expect(stdout).toMatch(/r is a, or r is b, or a is b/);
});

it('gives a counterexample on which `run` fails', async () => {
  const [file, as] = [fileOf(HIDING_A_FAULT), ['--as', 'int160/mul']];
  const { status, results } = await json('prove', file, ...as);
  expect([status, results[0].verdict]).toEqual([1, 'refuted']);
  const inputs = Object.entries(results[0].counterexample.inputs).map((pair) => pair.join('='));
  expect((await carrylab(['run', file, ...as, ...inputs])).stdout).toContain('WRONG');
});

it.each(['secp160r1/pmul/fast', 'sect163r2/fmul/sam3@asic'])(
  'says that %s is not covered',
  async (id) => {
    expect(await json('prove', id)).toMatchObject({
      status: 1,
      results: [{ verdict: 'unknown' }],
    });
  },
);

it('goes on past a file that cannot be built', async () => {
  const files = [fileOf('mul r1'), fileOf(byteMultiplier())];
  expect(await json('prove', ...files, '--as', 'int8/mul')).toMatchObject({
    status: 2,
    results: [
      { verdict: 'unknown', reason: expect.stringContaining('cannot be built') },
      { verdict: 'proved' },
    ],
  });
});

it('refuses a mistyped id before it proves anything', async () => {
  const { stdout, status } = await carrylab(['prove', 'int8/mul/plain', 'int8/mul/plian']);
  expect([stdout, status]).toEqual(['', 2]);
});

it('fails a check that only the proof sees through, unless told not to prove', async () => {
  const words = ['check', fileOf(HIDING_A_FAULT), '--as', 'int160/mul'];
  expect((await json(...words)).results).toMatchObject([
    { passed: false, problems: [{ kind: 'result' }], proof: { verdict: 'refuted' } },
  ]);
  expect((await json(...words, '--no-proof')).results).toMatchObject([
    { passed: true, proof: null },
  ]);
});

it('has a failed test as its refutation, and no proof for what cannot be built', async () => {
  const files = [fileOf(BROKEN.result), fileOf(BROKEN.syntax)];
  const { results } = await json('check', ...files, '--as', 'int160/mul');
  expect(results).toMatchObject([
    { problems: [{ kind: 'result' }], proof: { verdict: 'refuted' } },
    { proof: null },
  ]);
});

it('passes what is unknown, unless the rules ask for a proof', async () => {
  const files = [fileOf(byteMultiplier()), fileOf(READING_A_PORT)];
  const rules = fileOf('{"as": "int8/mul", "proved": true}', 'rules.json');
  expect((await json('check', ...files, '--as', 'int8/mul')).status).toBe(0);
  expect((await json('check', ...files, '--rules', rules)).results).toMatchObject([
    { passed: true, proof: { verdict: 'proved' } },
    { passed: false, problems: [{ kind: 'rule', message: expect.stringContaining('is a port') }] },
  ]);
  expect((await carrylab(['check', ...files, '--rules', rules, '--no-proof'])).status).toBe(2);
});
