import { join } from 'node:path';
import { csvParse } from 'd3-dsv';
import { expect, it } from 'vitest';
import { workFrom } from '../../src/lab/work/starts';
import { carrylab } from '../support/command';
import { folderOf } from '../support/folders';
import { library } from '../support/library';
import { PLAIN } from '../support/works';

const product = (extra = '') => `.global mul8
mul8: movw r26, r22\nld r18, X\nmovw r26, r20\nld r19, X\nmovw r30, r24
mul r18, r19\n${extra}st Z+, r0\nst Z, r1\nclr r1\nret\n`;

async function mark(rules: object | string, files: Record<string, string>, ...flags: string[]) {
  const text = typeof rules === 'string' ? rules : JSON.stringify(rules);
  const path = join(folderOf({ 'rules.json': text }), 'rules.json');
  const words = ['check', folderOf(files), '--rules', path, '--csv', ...flags];
  const { stdout, ...rest } = await carrylab(words);
  return { rows: csvParse(stdout), ...rest };
}

it('gives the reason for each rule that is broken, and groups the same code', async () => {
  const { rows, status } = await mark(
    { as: 'int8/mul', constantTime: true, maxCycles: 25, maxFlash: 30, maxStack: 0 },
    {
      'a/mul.S': product(),
      'b/mul.S': `${product().replaceAll('mul8', 'times')}unused: .fill 500, 2, 0`,
      'c/mul.S': product('sbrc r18, 0\nrjmp .+0\n'),
      'd/mul.S': product('nop\n'.repeat(8)),
      'e/mul.S': product('push r2\npop r2\n'),
    },
  );
  expect(status).toBe(1);
  expect(rows.map(({ kinds }) => kinds)).toEqual(['', '', 'timing', 'rule rule', 'rule']);
  // Padding with nop is no disguise.
  expect(rows.map((row) => row.same_code_group)).toEqual(['1', '1', '', '1', '']);
  expect(rows[1].flash_bytes).toBe('20');
  expect(rows[2].problems).toMatch(/`sbrc r18, 0` at .*takes 21 cycles.*takes 20/);
  expect(rows[3].problems).toMatch(/25 cycles: not met.*26.*30 bytes of flash: not met.*36/);
  expect(rows[4].problems).toMatch(/stack: not met/);
});

it('fails our own routine, included or renamed', async () => {
  const { rows } = await mark(
    { as: 'int160/mul', ownWork: true },
    {
      'a/mul.S': '.include "int160/mul-hybrid5.S"',
      'b/mul.S': PLAIN.replaceAll('CARRY', 'SPILL').replace(/;.*/g, ''),
    },
  );
  expect(rows[0].problems).toMatch('It runs code from our file int160/mul-hybrid5.S');
  expect(rows[1].problems).toMatch(/Names aside.*int160\/mul\/plain/);
});

it('fails the plain start at another size, until it is reworked', async () => {
  const [{ text }] = (await workFrom(library, 'int64/mul/plain')).files;
  const { rows } = await mark({ as: 'int64/mul', ownWork: true }, { 'mul.S': text });
  expect(rows[0].problems).toMatch(/Names aside.*int64\/mul\/plain/);
  const own = await mark({ as: 'int8/mul', ownWork: true }, { 'mul.S': product() });
  expect(own.status).toBe(0);
});

it.each([
  ['{"as": "int8/mul", "maxCylces": 9}', /there is no rule .maxCylces/],
  ['{"as": "secp160r1/finv", "proved": true}', /"proved" cannot be met/],
  ['{"maxCycles": 9}', /what to compute/],
  ['[]', /one object/],
])('refuses the rules %s', async (rules, cause) => {
  const { status, stderr } = await mark(rules, { 'mul.S': product() });
  expect(stderr).toMatch(cause);
  expect(status).toBe(2);
});

it("takes a user's file for an id in run and bench", async () => {
  const path = join(folderOf({ 'mul.S': product() }), 'mul.S');
  const run = await carrylab(['run', path, 'a=7', 'b=6', '--as', 'int8/mul', '--json']);
  expect(JSON.parse(run.stdout)).toMatchObject({ cycles: 18, outputs: { r: '002a' } });
  const bench = await carrylab(['bench', path, '--as', 'int8/mul', '--clobbers', 'all']);
  expect(bench.stdout).toMatch(/int8\/mul\/own-mul[^]*own ABI/);
  expect(bench.status).toBe(0);
});
