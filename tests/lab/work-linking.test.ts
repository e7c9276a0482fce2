import { join } from 'node:path';
import { Command } from 'commander';
import { strToU8 } from 'fflate';
import { expect, it } from 'vitest';
import { addBuildOptions, type BuildOptions } from '../../src/cli/build-options';
import { handInsIn } from '../../src/cli/work-files';
import type { Work } from '../../src/formats/work';
import { compile } from '../../src/lab/work/compile';
import { worksIn } from '../../src/lab/work/files';
import { review } from '../../src/lab/work/review';
import { updateOf } from '../../src/lab/work/update';
import { folderOf, within } from '../support/folders';
import { library } from '../support/library';
import { byteMultiplier } from '../support/works';

const claim = { as: 'int8/mul' };
const TOP = '#include "defs.h"\nFUNCTION(top)\n call middle\n ret\n';
const PROJECT = {
  'a-core.S': byteMultiplier(),
  'defs.h': '#define FUNCTION(name) .global name $ name:\n',
  'middle.S': '#include "defs.h"\nFUNCTION(middle)\n rjmp mul8 ; not top\n',
  'top.S': TOP,
};
const picked = (texts: Record<string, string>) =>
  Object.entries(texts).map(([name, text]) => ({ name, bytes: strToU8(text) }));
const workWith = (texts: Record<string, string>, more?: Partial<Work>): Work => ({
  ...claim,
  files: Object.entries(texts).map(([name, text]) => ({ name, text })),
  ...more,
});

it('makes one work of files that call each other, and leaves an unrelated one apart', async () => {
  const { works } = await worksIn(picked({ ...PROJECT, 'z.S': '.global z\nz: ret' }), claim);
  expect(works.map(({ files, link }) => [files[0].name, link])).toEqual([
    ['top.S', ['a-core.S', 'middle.S']],
    ['z.S', undefined],
  ]);
  expect(await review(library, works[0])).toMatchObject({ passed: true, entry: { label: 'top' } });
});

it("never links one student's file with another's", async () => {
  const { 'a-core.S': core, ...rest } = PROJECT;
  const folder = folderOf({
    ...within('ada/', rest),
    'bob/core.S': core,
    'cy.S': '.global q\nq: rjmp top',
  });
  const works = (await handInsIn(folder, claim)).map(({ work }) => work as Work);
  expect(works.map(({ link }) => link)).toEqual([['middle.S'], undefined, undefined]);
  const [{ message }] = (await review(library, works[0])).problems;
  expect(message).toMatch(
    /^middle.S:3: "mul8" is not defined.*top.S, middle.S, so bring or --link/,
  );
});

it('links neither of two files that define the same global', async () => {
  const { works } = await worksIn(picked({ ...PROJECT, 'b-core.S': byteMultiplier(1) }), claim);
  expect(works.map(({ link }) => link)).toEqual([undefined, ['middle.S'], undefined]);
});

it('asks for what a work lacks, and takes it when it is brought', async () => {
  const { 'top.S': top, 'defs.h': header, ...rest } = PROJECT;
  const work = workWith({ 'top.S': top, 'defs.h': header });
  expect((await review(library, work)).problems[0].message).toContain('bring or --link');
  const { files, link } = (await updateOf(work, picked(rest)))!;
  expect(link).toEqual(['middle.S', 'a-core.S']);
  expect((await review(library, { ...work, files, link })).passed).toBe(true);
  expect(await updateOf(work, picked({ 'z.S': '.global z\nz: ret' }))).toBeUndefined();
});

it.each([
  ['f: ret', 'b.S has it, but does not make it .global'],
  ['.global f, g\nf: g: ret', 'the global "g" is defined in both a.S and b.S'],
])('names the files when the other is %j', async (other, message) => {
  const work = workWith({ 'a.S': '.global g\ng: call f', 'b.S': other }, { link: ['b.S'] });
  await expect(compile(work)).rejects.toThrow(message);
});

it.each([
  ['msp430', 'call #f', 'ret'],
  ['8051', 'lcall f', 'ret'],
  ['mips32', 'jal f', 'jr $31'],
])('links sources for the %s as if they were one', async (chip, call, leave) => {
  const [a, b] = [`.global g\ng: ${call}\n${leave}\n`, `.global f\nf: ${leave}\n`];
  const apart = await compile(workWith({ 'a.S': a, 'b.S': b }, { chip, link: ['b.S'] }));
  const whole = await compile(workWith({ 'a.S': a + b }, { chip }));
  expect(apart.image.bytes).toEqual(whole.image.bytes);
});

it('applies -I in order, -D and --link to a file and to every hand-in', async () => {
  const mine =
    '#include <size.h>\n#if SIZE != 2 || ON != 1\n#error\n#endif\n.global f\nf: jmp mul8\n';
  const folder = folderOf({
    ...within('class/', { 'ada/f.S': mine, 'bob/f.S': mine }),
    'one/size.h': '#define SIZE N',
    'two/size.h': '#define SIZE 0',
    'given/core.S': '#include "body.inc"',
    'given/body.inc': byteMultiplier(),
  });
  const at = (name: string) => join(folder, name);
  const words = [
    `-I${at('one')}`,
    '-I',
    at('two'),
    '-DN=2',
    '-D',
    'ON',
    '--link',
    at('given/core.S'),
  ];
  const options = addBuildOptions(new Command())
    .parse(words, { from: 'user' })
    .opts<BuildOptions>();
  const handIns = [
    ...(await handInsIn(at('class'), claim, options)),
    ...(await handInsIn(at('class/ada/f.S'), claim, options)),
  ];
  expect(handIns).toHaveLength(3);
  for (const { work } of handIns)
    expect((await review(library, work as Work)).problems).toEqual([]);
  const [{ work }] = await handInsIn(at('class'), claim, { link: [at('absent.S')] });
  expect((work as Error).message).toMatch(/^--link .*absent.S: .*not there/);
});
