import { chmodSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { PROGRAMS } from '../../src/catalog';
import { handInsIn } from '../../src/cli/work-files';
import { writeEditLink } from '../../src/formats/work';
import { worksIn } from '../../src/lab/work/files';
import { workFrom } from '../../src/lab/work/starts';
import { toIntelHex } from '../../src/toolchain/hex';
import { assemble } from '../support/assembly';
import { carrylab } from '../support/command';
import { folderOf, within, zipOf, type Files } from '../support/folders';
import { library } from '../support/library';
import { byteMultiplier } from '../support/works';

const GOOD = byteMultiplier();

interface Row {
  file: string;
  passed: boolean;
  cycles: number;
  problems: { kind: string; message: string }[];
}

/** For each row, its name within what was given, and its cycles or its first problem. */
async function marks(given: string): Promise<[string, number | string][]> {
  const rows: Row[] = JSON.parse(
    (await carrylab(['check', given, '--as', 'int8/mul', '--json'])).stdout,
  );
  return rows.map(({ file, passed, cycles, problems: [problem] }) => [
    file.slice(given.length + 1),
    passed ? cycles : `${problem.kind}: ${problem.message}`,
  ]);
}

const zipped = (files: Files) => join(folderOf({ 'all.zip': zipOf(files) }), 'all.zip');
const hexOf = (text: string) => toIntelHex(assemble('a.S', new Map([['a.S', text]])));
const utf16 = (text: string) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le');
const linkTo = (text: string) =>
  `https://example.org/${writeEditLink({ work: { as: 'int8/mul', files: [{ name: 'mul.S', text }] } })}`;

/** One bit of a stored file differs from what its checksum says. */
function damagedZip(text: string): Uint8Array {
  const bytes = Buffer.from(zipOf({ 'mul.S': text }, 0));
  bytes[bytes.indexOf('r19, Z') + 2] ^= 1;
  return bytes;
}

const MISSING = /^syntax: .*there is no file/;

/** What a student hands in, given their right code and a classmate's folder; and why it fails. */
const HAND_INS: Record<string, (code: string, other: string) => [Files, RegExp?]> = {
  plain: (code) => [{ 'mul.S': code }],
  'with an include': (code) => [{ 'mul.S': '#include "body.inc"', 'body.inc': code }],
  'with an included source': (code) => [{ 'main.S': '.include "mul.S"', 'mul.S': code }],
  'in folders': (code) => [{ 'src/mul.S': '#include "../lib/body.S"', 'lib/body.S': code }],
  'with its folders lost': (code) => [{ 'mul.S': '#include "x/Body.inc"', 'body.inc': code }],
  'in a folder named like a source': (code) => [{ 'x.S/mul.S': code }],
  'with a report': (code) => [{ 'mul.S': code, 'report.pdf': new Uint8Array(4_100_000) }],
  'with what it builds': (code) => [{ 'mul.S': code, 'mul.hex': hexOf(code) }],
  'with its link': (code) => [{ 'mul.S': code, 'README.md': linkTo(code) }],
  'from a Mac': (code) => [{ 'mul.S': code, '._mul.S': '\0', '__MACOSX/mul.S': '\0' }],
  'from Notepad': (code) => [{ 'mul.S.txt': `\ufeff${code}` }],
  'in UTF-16': (code) => [{ 'mul.S': utf16('#include "body.inc"'), 'body.inc': utf16(code) }],
  'in Latin-1': (code) => [{ 'größe.S': Buffer.from(`; Größe\n${code}`, 'latin1') }],
  'as HEX': (code) => [{ 'mul.hex': hexOf(code) }],
  'as a link': (code) => [{ 'link.txt': utf16(`> ${linkTo(code).replace(/.{37}/g, '$&\n> ')}`) }],
  zipped: (code) => [{ 'a.zip': zipOf({ 'mul.S': '#include "i\\b.inc"', 'i\\b.inc': code }) }],
  'zipped twice': (code) => [{ 'a.zip': zipOf({ 'b/a.zip': zipOf({ 'mul.S': code }) }) }],
  wrong: (code) => [{ 'mul.S': code.replace('mul r18, r19', 'mul r18, r18') }, /^result/],
  'without its include': () => [{ 'mul.S': '#include "body.inc"' }, MISSING],
  'without its included source': () => [{ 'main.S': '.include "mul.S"' }, MISSING],
  "on a classmate's include": (_, other) => [{ 'a.S': `#include "../${other}/body.inc"` }, MISSING],
  "on a classmate's source": (_, other) => [{ 'a.S': `#include "../${other}/mul.S"` }, MISSING],
  'on a path from the top': (_, other) => [{ 'a.S': `#include "${other}/mul.S"` }, MISSING],
  'including itself': () => [{ 'a.S': '#include "b.S"', 'b.S': '#include "a.S"' }, /^syntax/],
  'not as text': () => [{ 'mul.S': new Uint8Array(9) }, /neither an ELF file nor text/],
  'too large': () => [{ 'mul.S': ';'.repeat(4_000_001) }, /limit of 4,000,000 bytes/],
  damaged: (code) => [{ 'a.zip': damagedZip(code) }, /^file: .*damaged/],
  'cut short': (code) => [{ 'a.zip': zipOf({ 'mul.S': code }).subarray(0, 90) }, /damaged/],
  'as a link cut short': (code) => [{ 'a.txt': linkTo(code).slice(0, -20) }, /cut short/],
  "as a draft's address": () => [{ 'a.txt': 'x/#/edit?v=1&draft=k3' }, /sender's browser/],
  'with no code': () => [{ 'report.pdf': '%PDF' }, /^file: it holds no assembly/],
};

async function expectMarked(kinds: string[], wrapper: string) {
  const name = (index: number) => `student ${index % kinds.length}`;
  // Each student's code takes cycles of its own, so a row cannot come from another's files.
  const handIns = kinds.map((kind, index) =>
    HAND_INS[kind](byteMultiplier(index), name(index + 1)),
  );
  const files = handIns.map(([own], index) => within(`${wrapper}${name(index)}/`, own));
  const all = Object.assign({}, ...files);
  for (const given of [folderOf(all), zipped(all)]) {
    const rows = await marks(given);
    expect(rows).toHaveLength(kinds.length);
    handIns.forEach(([, failure], index) => {
      const own = rows.filter(([file]) => file.startsWith(`${wrapper}${name(index)}/`));
      expect(own, kinds[index]).toEqual([
        [expect.anything(), failure ? expect.stringMatching(failure) : 18 + index],
      ]);
    });
  }
}

it('marks a class with every kind of hand-in', () => expectMarked(Object.keys(HAND_INS), ''));

it('gives each student of a random class one row and the right verdict', async () => {
  const kinds = Object.keys(HAND_INS);
  // It takes two folders with code to tell a class from one project.
  const classes = fc
    .array(fc.constantFrom(...kinds), { minLength: 2, maxLength: 8 })
    .filter((each) => each.filter((kind) => kind !== 'with no code').length > 1);
  const wrappers = fc.constantFrom('', 'lab 2/', 'asm/', 'int160/', 'a/b/');
  await fc.assert(fc.asyncProperty(classes, wrappers, expectMarked), { seed: 15, numRuns: 25 });
});

it.each<[string, Record<string, number | RegExp>]>([
  ['dropped', { 's1/main.S': 18, 's2/mul.S': 18, 's3/mul.S': /^result/, 's4/other.S': 18 }],
  ['borrowed', { 's1/mul.S': 18, 's2/mul.S': MISSING }],
  ['nested', { 's1/mul.S': 18, 's2/handin.zip': 18, 's3/mul.S': 18 }],
  ['one-utf16', { 's1/mul.S': 18, 's2/mul.S': 18, 's3/mul.S': 18 }],
  ['bad-crc', { '': /^file: its zip archive is damaged/ }],
])('marks %s.zip', async (name, expected) => {
  const rows = await marks(fileURLToPath(new URL(`classes/${name}.zip`, import.meta.url)));
  expect(rows).toEqual(
    Object.entries(expected).map(([file, mark]) => [
      file,
      mark instanceof RegExp ? expect.stringMatching(mark) : mark,
    ]),
  );
});

describe('finds no include', () => {
  const lacking = (path: string) => `#include "${path}"`;
  const missing = expect.stringMatching(MISSING);

  it('outside the folder that was given', async () => {
    const outer = folderOf({ 'body.inc': GOOD, 'class/ada.S': lacking('../body.inc') });
    expect(await marks(join(outer, 'class'))).toEqual([['ada.S', missing]]);
  });

  it('at an absolute path', async () => {
    const path = join(folderOf({ 'body.inc': GOOD }), 'body.inc');
    const folder = folderOf({ 'ada.S': lacking(path) });
    expect(await marks(folder)).toEqual([['ada.S', missing]]);
    expect(await marks(join(folder, 'ada.S'))).toEqual([['', missing]]);
  });

  it("in a classmate's folder, for a file that is named alone", async () => {
    const folder = folderOf({ 'ada/body.inc': GOOD, 'bo/mul.S': lacking('../ada/body.inc') });
    expect(await marks(join(folder, 'bo/mul.S'))).toEqual([['', missing]]);
  });

  it("in a classmate's folder, for a file that lies loose", async () => {
    const files = { 'ada/main.S': lacking('mul.S'), 'ada/mul.S': GOOD, 'bo.S': lacking('mul.S') };
    expect(await marks(zipped(files))).toEqual([
      ['ada/main.S', 18],
      ['bo.S', missing],
    ]);
  });

  it("in another's folder of the same group", async () => {
    const files = {
      ...within('monday/ada/', { 'mul.S': lacking('body.inc'), 'body.inc': GOOD }),
      'monday/bo/mul.S': lacking('../ada/body.inc'),
      'monday/cy/mul.S': lacking('body.inc'),
      'friday/di/mul.S': GOOD,
    };
    expect((await marks(zipped(files))).map(([, mark]) => mark)).toEqual([
      18,
      18,
      missing,
      missing,
    ]);
  });

  it('through a symbolic link', async () => {
    const folder = folderOf({ 'ada/mul.S': GOOD, 'bo/mul.S': lacking('body.inc') });
    symlinkSync('../ada/mul.S', join(folder, 'bo/body.inc'));
    symlinkSync('..', join(folder, 'bo/round'));
    expect(await marks(folder)).toEqual([
      ['ada/mul.S', 18],
      ['bo/mul.S', expect.stringMatching(/body\.inc: .*leads out of its hand-in/)],
    ]);
  });
});

it.each<[string, Files]>([
  [
    'a folder of kernels',
    { 'a.S': '#include "kernels/b.S"', 'kernels/b.S': GOOD, 'img/c.png': '' },
  ],
  ['two', { 'a.S': '#include "x/b.S"\n#include "y/c.S"', 'x/b.S': GOOD, 'y/c.S': '' }],
  ['a folder on the include path', { 'src/a.S': '#include "b.S"', 'lib/b.S': GOOD }],
  ['any folder beside its own', { 'app/a.S': '#include "../defs/b.txt"', 'defs/b.txt': GOOD }],
])('takes one project with %s as one work', async (_, files) => {
  expect(await marks(zipped(files))).toEqual([['', 18]]);
});

it("takes a routine's download from the Edit page as the work that it was", async () => {
  const byFolder = new Map(PROGRAMS.map(({ id, source }) => [dirname(source), id]));
  for (const id of byFolder.values()) {
    const { as, chip, files } = await workFrom(library, id);
    const own = Object.fromEntries(files.map(({ name, text }) => [name, text]));
    const inClass = zipOf({ ...within('ada/', own), ...within('bo/', own) }, 0);
    const { works } = await worksIn([{ name: 'class.zip', bytes: inClass }], { as, chip });
    expect(
      works.map((work) => work.files[0].name),
      id,
    ).toEqual([files[0].name, files[0].name]);
    expect(new Set(works[0].files), id).toEqual(new Set(files));
  }
});

it("prefers a project's edited copy of our file, for a source that is named alone", async () => {
  const folder = folderOf({
    'ada/int160/mul.S': '.include "lib/abi.inc"',
    'ada/lib/abi.inc': byteMultiplier(1),
  });
  expect(await marks(join(folder, 'ada/int160/mul.S'))).toEqual([['', 19]]);
});

it('gives a row to each link in one file', async () => {
  const links = [GOOD, byteMultiplier(1)].map(linkTo);
  expect(await marks(join(folderOf({ 'all.txt': links.join('\n') }), 'all.txt'))).toEqual([
    ['1', 18],
    ['2', 19],
  ]);
});

it('reads a link that is wrapped at any place', async () => {
  const link = linkTo(GOOD);
  for (let place = 1; place < link.length; place++) {
    const wrapped = `${link.slice(0, place)} \r\n> ${link.slice(place)}\nThanks`;
    const [{ work }] = await handInsIn(wrapped, 'int8/mul');
    expect(work, wrapped).toMatchObject({ files: [{ text: GOOD }] });
  }
});

it('gives a row to a folder that it may not read, and goes on', async () => {
  const folder = folderOf({ 'ada/mul.S': GOOD, 'bo/mul.S': GOOD });
  chmodSync(folder, 0o755);
  chmodSync(join(folder, 'ada'), 0);
  // Root may read anything.
  const user = process.geteuid!();
  process.seteuid!(user || 65534);
  const handIns = await handInsIn(folder, 'int8/mul').finally(() => process.seteuid!(user));
  chmodSync(join(folder, 'ada'), 0o755);
  expect(handIns).toMatchObject([
    { name: join(folder, 'ada/'), work: { message: expect.stringMatching(/permission denied/) } },
    { work: { files: [{ text: GOOD }] } },
  ]);
});

it('refuses archives in each other past the limit', async () => {
  let archive = zipOf({ 'mul.S': GOOD });
  for (let depth = 0; depth < 4; depth++) archive = zipOf({ 'a.zip': archive });
  expect(await marks(folderOf({ 'a.zip': archive }))).toEqual([
    ['a.zip', expect.stringMatching(/limit of 4 archives/)],
  ]);
});

it('reads a class of 500', async () => {
  const own = { 'mul.S': '#include "body.inc"', 'body.inc': GOOD, 'report.pdf': '%PDF' };
  const students = Array.from({ length: 500 }, (_, index) => within(`${index}/`, own));
  const handIns = await handInsIn(zipped(Object.assign({}, ...students)), 'int8/mul');
  expect(handIns.map(({ work }) => 'files' in work && work.files.length)).toEqual(
    Array(500).fill(2),
  );
});
