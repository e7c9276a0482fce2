// An export for the MSP430, built and run. Debian has no msp430-elf-gcc, so Clang and LLD stand in.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, it } from 'vitest';
import { FLASH, RAM } from '../../src/targets/msp430/memory-map';
import { exported } from '../support/exports';
import { link, load, mspdebug } from '../support/mspdebug';
import { differences, tool } from '../support/referees';
import { routinesFor } from '../support/routines';
import { scratchFolder } from '../support/scratch';

const folder = scratchFolder();
const CLANG = ['--target=msp430', '-ffreestanding', '-Os', '-Wall', '-Werror', '-I.'];
const IDS = routinesFor('msp430').map(({ id }) => id);

const write = (name: string, text: string) => writeFileSync(join(folder, name), text);
const read = (name: string) => readFileSync(join(folder, name), 'utf8');

/** LLVM 14 refuses `mov @Rn+` to memory, so those become words. mspdebug confirms their encoding. */
function forLlvm(source: string): string {
  const numbers = Array.from({ length: 16 }, (_, n) => `.set NUMBER_r${n}, ${n}\n`).join('');
  const copy = (from: string, to: string, word: string) =>
    `.word 0x40b0 + 256*NUMBER_${from} + NUMBER_${to}, ${word}`;
  return `${numbers}.set NUMBER_sp, 1\n${source}`
    .replace(/mov +@(\w+)\+, &(\w+)/g, (_, from, address) => copy(from, 'r2', address))
    .replace(/mov +@(\w+)\+, (\S+)\((\w+)\)/g, (_, from, offset, to) => copy(from, to, offset))
    .replace(
      /mov +@(\w+)\+, \\word/g,
      (whole, from) =>
        `.ifc \\word, BANK_SLOT(sp)\n${copy(from, 'sp', 'BANK_SLOT')}\n.else\n${whole}\n.endif`,
    );
}

/** The start-up code and the C library, as far as the example needs them. */
const RUNTIME = `#include <string.h>
int main(void);
void *memcpy(void *to, const void *from, size_t size) {
  while (size--) ((volatile char *)to)[size] = ((const char *)from)[size];
  return to;
}
int memcmp(const void *x, const void *y, size_t size) {
  while (size--) if (((const volatile char *)x)[size] != ((const char *)y)[size]) return 1;
  return 0;
}`;

beforeAll(async () => {
  await exported(IDS, folder);
  write(
    'string.h',
    '#include <stddef.h>\nvoid *memcpy(void *, const void *, size_t);\nint memcmp(const void *, const void *, size_t);',
  );
  write('runtime.c', RUNTIME);
  write('start.s', `.global _start\n_start: mov #${RAM.end}, sp\ncall #main\n1: jmp 1b\n`);
  write('carrylab.s', forLlvm(tool('clang', [...CLANG, '-E', '-P', 'carrylab.S'], folder)));
  tool('clang', ['--target=msp430', '-c', 'carrylab.s', 'start.s'], folder);
  tool('clang', [...CLANG, '-c', 'runtime.c'], folder);
}, 300_000);

it('gives the same bytes under LLVM as its HEX file holds', () => {
  const linked = link(['carrylab.o'], folder, ['-e', '0']);
  tool('llvm-objcopy', ['-I', 'ihex', '-O', 'binary', 'carrylab.hex', 'hex.bin'], folder);
  expect(read('carrylab.hex')).toMatch(/^:101100/m);
  expect(differences(new Uint8Array(readFileSync(join(folder, 'hex.bin'))), linked)).toEqual([]);
});

/** What main returns: how many routines gave a wrong answer. */
function runExample(source: string): number {
  write('example.c', source);
  tool('clang', [...CLANG, '-c', 'example.c'], folder);
  const flash = link(['start.o', 'example.o', 'runtime.o', 'carrylab.o'], folder, [
    '--gc-sections',
  ]);
  const afterMain = FLASH.start + 8;
  const output = mspdebug([
    'simio add hwmult multiplier',
    load('example', flash, FLASH.start),
    'set 2 0',
    `set 0 ${FLASH.start}`,
    `setbreak ${afterMain}`,
    'run',
  ]);
  return parseInt(/R12: (\w+)/.exec(output.split('=> run')[1])![1], 16);
}

it('has an example that runs, and that notices a wrong answer', () => {
  const example = read('carrylab-example.c');
  expect(runExample(example)).toBe(0);
  expect(runExample(example.replace(/(expected_r\[\d+\] = \{\s+0x\w\w)/, '$1 ^ 1'))).toBe(1);
});

it('refuses to build for another processor', () => {
  expect(() => tool('gcc', ['-E', 'carrylab.S'], folder)).toThrow(
    'These routines are for an MSP430',
  );
});
