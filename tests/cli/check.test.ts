import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { csvParse } from 'd3-dsv';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { writeEditLink } from '../../src/formats/work';
import { toIntelHex } from '../../src/toolchain/hex';
import { assemble } from '../support/assembly';
import { carrylab, PUBLIC } from '../support/command';
import { folderOf } from '../support/folders';
import { BROKEN, PLAIN, workOf } from '../support/works';

async function check(...words: string[]) {
  const { status, stdout, stderr } = await carrylab([
    'check',
    '--as',
    'int160/mul',
    '--json',
    ...words,
  ]);
  return { status, stderr, results: stdout ? JSON.parse(stdout) : [] };
}

const checkFile = (name: string, contents: string | Uint8Array, ...words: string[]) =>
  check(join(folderOf({ [name]: contents }), name), ...words);

it('marks a folder, with a kind for each fault, and does not stop at a bad file', async () => {
  const broken = Object.entries(BROKEN).map(([kind, text]) => [`${kind}/mul.S`, text]);
  const folder = folderOf({
    ...Object.fromEntries(broken),
    'z.S': PLAIN,
    'notes.pdf': '%PDF',
    '._z.S': '\0',
  });
  const { status, results } = await check(folder);
  expect(status).toBe(1);
  expect(
    results.map(({ problems }: { problems: { kind: string }[] }) => problems[0]?.kind),
  ).toEqual([...Object.keys(BROKEN).sort(), undefined]);
  expect(results.at(-1)).toMatchObject({
    file: join(folder, 'z.S'),
    passed: true,
    constantTime: true,
  });
  const { cycles } = JSON.parse((await carrylab(['run', 'int160/mul/plain', '--json'])).stdout);
  expect(results.at(-1).cycles).toBe(cycles);
});

it('exits with 2 for a file that is not there, and still checks the others', async () => {
  const { status, stderr, results } = await check(
    'absent.S',
    join(folderOf({ 'a.S': PLAIN }), 'a.S'),
  );
  expect([status, ...results.map(({ passed }: { passed: boolean }) => passed)]).toEqual([
    2,
    false,
    true,
  ]);
  expect(stderr).toMatch(/^error: absent.S: it cannot be read: it is not there/);
  expect(results[0].problems[0].kind).toBe('file');
  expect((await carrylab(['check', 'absent.S', '--as', 'int8/mul'])).stdout).toMatch('NOT READ');
});

it('prints a table, or CSV in which a name cannot be a formula', async () => {
  const archive = zipSync({ '=cmd().S': strToU8(BROKEN.abi), 'ok.S': strToU8(PLAIN) });
  const path = join(folderOf({ 'all;=1.zip': archive }), 'all;=1.zip');
  const words = ['check', path, '--as', ' INT160/mul/hybrid5'];
  expect((await carrylab(words)).stdout).toMatch(/FAILED \(abi\)[^]*ok\.S +passed[^]*abi: .*r1/);
  const rows = csvParse((await carrylab([...words, '--csv'])).stdout);
  expect(rows.map(({ passed, kinds }) => passed + kinds)).toEqual(['falseabi', 'true']);
  expect(rows[0].file).toContain("all;'=1.zip");
});

describe('passes the same code', () => {
  const split = { 'src/mul.S': '#include "../inc/Body.inc"\n', 'inc/Body.inc': PLAIN };
  const shifted = assemble('a.S', new Map([['a.S', `ret\nret\n${PLAIN}`]]));
  const link = `https://example.org/${writeEditLink({ work: workOf(PLAIN) })}`;
  it.each<[string, () => ReturnType<typeof check>]>([
    ['as Windows saves it', () => checkFile('MUL.ASM', `\ufeff${PLAIN.replaceAll('\n', '\r\n')}`)],
    [
      'with Latin-1 in a comment',
      () => checkFile('a.S', Buffer.from(`; Größe\n${PLAIN}`, 'latin1')),
    ],
    ['with no global label', () => checkFile('a.S', PLAIN.replace(/^\.global.*/m, ''))],
    [
      'beside a helper and main',
      () => checkFile('a.S', `.global main, copy\nmain: ret\ncopy: ret\n${PLAIN}`),
    ],
    ['with an include in another folder', () => check(join(folderOf(split), 'src/mul.S'))],
    [
      'in a zip',
      () =>
        checkFile(
          'a.zip',
          zipSync(
            Object.fromEntries(Object.entries(split).map(([name, text]) => [name, strToU8(text)])),
          ),
        ),
    ],
    [
      'as Intel HEX with an entry address',
      () => checkFile('a.hex', toIntelHex(shifted), '--symbol', '0x4'),
    ],
    ['as a link', () => check(link)],
    [
      'as a link in a wrapped mail',
      () => checkFile('mail.txt', `Here it is:\n${link.replace(/.{70}/g, '$&\n')}\nThanks.`),
    ],
  ])('%s', async (_, run) => {
    const { status, results } = await run();
    expect([status, results]).toMatchObject([0, [{ passed: true, problems: [] }]]);
  });
});

it('prints warnings in each format, as for an include in the wrong letter case', async () => {
  const folder = folderOf({ 'a.S': '#include "BODY.inc"', 'body.inc': PLAIN });
  const warning = /a\.S:1: "+BODY\.inc"+ is in the wrong letter case/;
  for (const given of [folder, join(folder, 'a.S')]) {
    expect((await check(given)).results).toMatchObject([
      { passed: true, warnings: [expect.stringMatching(warning)] },
    ]);
  }
  const words = ['check', folder, '--as', 'int160/mul'];
  expect((await carrylab(words)).stdout).toMatch(/passed, 1 warning[^]*warning: a\.S:1/);
  expect((await carrylab([...words, '--csv'])).stdout).toMatch(warning);
});

it('finds our own includes for a routine that was copied out alone', async () => {
  const source = readFileSync(join(PUBLIC, 'asm/int160/mul-hybrid5.S'));
  expect((await checkFile('copy.S', source)).results).toMatchObject([
    { passed: true, cycles: 2843 },
  ]);
});

it.each<[string, string | Uint8Array, string[], RegExp]>([
  ['an empty file', '', [], /no instruction/],
  ['UTF-16 without its mark', Buffer.from(PLAIN, 'utf16le'), [], /save it as UTF-8/],
  ['too large a file', ';'.repeat(4_000_001), [], /limit of 4,000,000 bytes/],
  ['a damaged zip', 'PK\x03\x04 no more', [], /damaged or encrypted/],
  ['a zip that unpacks to too much', zipSync({ 'a.S': new Uint8Array(5e6) }), [], /limit/],
  ['two candidates', '.global one, two\none: ret\ntwo: ret', [], /any of one, two/],
  [
    'an unknown symbol',
    PLAIN,
    ['--symbol', 'mull'],
    /no symbol "mull"; there are int160_mul_plain/,
  ],
  ['an address in no clear base', PLAIN, ['--symbol', '16'], /write 0x16 or 0x10/],
  ['an odd address', PLAIN, ['--symbol', '0x3'], /bytes, not words/],
  [
    'a whole program as HEX',
    toIntelHex(assemble('a.S', new Map([['a.S', '.rept 35\njmp 1f\n.endr\n1: ret']]))),
    [],
    /interrupt vectors; give the routine's address/,
  ],
  ['an ELF that is cut short', '\x7fELF', [], /^the ELF file/],
  ['a missing include', '.include "gone.inc"', [], /a\.S:1: .*gone\.inc/],
  ['two dialects at once', '.global f\n.def temp = r16\n', [], /Atmel.*line 1 is GNU's/],
  ['a whole program for Atmel Studio', 'rjmp go\ngo: rjmp PC', [], /begins with its reset vector/],
])('names the cause for %s', async (_, contents, words, message) => {
  const { status, results } = await checkFile('a.S', contents, ...words);
  expect([status, results]).toMatchObject([
    1,
    [
      {
        passed: false,
        cycles: null,
        problems: [{ kind: 'syntax', message: expect.stringMatching(message) }],
      },
    ],
  ]);
});

it('refuses an unknown operation', async () => {
  const { status, stderr } = await carrylab(['check', 'a.S', '--as', 'mul']);
  expect([status, stderr]).toEqual([
    2,
    expect.stringMatching(/^error: --as: there is no operation "mul"; some are int160\/mul/),
  ]);
});
