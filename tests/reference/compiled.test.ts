// What avr-gcc makes of C: linked programs, object files, and assembly.
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bytesToNumberLE, numberToBytesLE } from '@noble/curves/utils.js';
import { describe, expect, it } from 'vitest';
import type { Buffer } from '../../src/machine/call';
import type { Image } from '../../src/toolchain/image';
import { machineOf } from '../support/assembly';
import { avrGcc, BARE, differences, simavr, tool } from '../support/referees';
import { scratchFolder } from '../support/scratch';
import { assembleUserText, refusalOf, toolchain } from '../toolchain/user-sources';

const folder = scratchFolder();
const write = (name: string, text: string) => writeFileSync(join(folder, name), text);
for (const name of ['multiplier.c', 'variables.c']) {
  copyFileSync(new URL(name, import.meta.url), join(folder, name));
}
write('main.c', 'int main(void) { return 0; }\n');
write('wide.c', 'long wide(long a, long b) { return a * b; }\n');

function compile(words: string, output = 'out') {
  const chip = words.includes('-mmcu') ? [] : ['-mmcu=atmega128'];
  tool('avr-gcc', [...chip, ...words.split(' '), '-o', output], folder);
  return readFileSync(join(folder, output));
}
const elfOf = (words: string) => toolchain.readElf('out.elf', compile(words));

function call(image: Image, symbol: string, buffers: Buffer[]) {
  const machine = machineOf(image, { entry: image.labels.get(symbol)!, buffers, budget: 1e8 });
  machine.runTo(Infinity);
  expect(machine.violations()).toEqual([]);
  return { machine, result: machine.argument(buffers[0].name) };
}
const input = (name: string, contents: Uint8Array) => ({
  name,
  size: contents.length,
  contents,
  writable: false,
});

it.each([
  '-Os main.c',
  '-O2 -g main.c',
  '-O0 -nostartfiles',
  '-O3 -c',
  '-Os -mrelax -mcall-prologues main.c',
  '-Os -mmcu=atmega328p main.c',
])('a multiplier built with %s is right, in the cycles that simavr counts', (options) => {
  const { image } = elfOf(`multiplier.c ${options}`);
  expect(image.functions).toEqual(options.includes('main') ? ['mul160', 'main'] : ['mul160']);
  for (const [a, b] of [
    [2n ** 160n - 1n, 2n ** 160n - 1n],
    [3n ** 100n, 7n ** 56n],
  ]) {
    const { machine, result } = call(image, 'mul160', [
      { name: 'r', size: 40, writable: true },
      input('a', numberToBytesLE(a, 20)),
      input('b', numberToBytesLE(b, 20)),
    ]);
    expect(bytesToNumberLE(result)).toBe(a * b);
    const [theirs] = simavr(image.bytes, [machine.onEntry]);
    expect(machine.cycles).toBe(theirs.cycles);
  }
});

describe.each(['multiplier.c', 'variables.c'])('%s', (file) => {
  const levels = ['-O0', '-Os', '-O2', '-O3'];
  const extras = ['-O2 -gdwarf-2', '-Os -ffunction-sections -fdata-sections -fverbose-asm -g3'];
  it.each([...levels, ...levels.map((level) => `${level} -g`), ...extras])(
    'with %s gives the linked bytes, from assembly and from an object file',
    (options) => {
      const fromSource = assembleUserText(compile(`${options} -S ${file}`, 'out.s').toString());
      const fromObject = elfOf(`${options} -c ${file}`).image;
      // Without a library, the requests for the start-up code stay open.
      const { flash } = avrGcc([...BARE, '-Wl,--unresolved-symbols=ignore-all', 'out.s'], folder);
      const linked = elfOf(`${BARE.join(' ')} -Wl,--unresolved-symbols=ignore-all out.s`).image;
      for (const image of [fromSource, fromObject, linked]) {
        expect(differences(image.bytes, flash)).toEqual([]);
        expect(image.statics).toEqual(linked.statics);
        expect(image.functions).toEqual(file === 'variables.c' ? ['mix', 'twice'] : ['mul160']);
      }
    },
  );
});

it.each(['main.c', '-nostartfiles', '-c'])(
  'sets up the variables of C built with %s',
  (options) => {
    const { result } = call(elfOf(`-Os variables.c ${options}`).image, 'mix', [
      { name: 'r', size: 4, writable: true },
      input('a', Uint8Array.of(1, 2, 3, 4)),
    ]);
    expect([...result]).toEqual([0x36, 15, 60, ';'.charCodeAt(0)]);
  },
);

it('applies each relocation as the linker does', () => {
  const parts = ['lo8', 'hi8', 'hh8', 'hhi8', 'pm_lo8', 'pm_hi8', 'pm_hh8'];
  const lines = [
    ...parts.flatMap((part) => [`ldi r16, ${part}(far)`, `ldi r16, ${part}(-(far))`]),
    'near: ldi r16, lo8(gs(far)) $ ldi r16, hi8(gs(far)) $ ldi r16, near $ ldd r0, Y+near',
    'adiw r24, near $ brne near $ rjmp near $ call far $ lds r0, v+1',
    '.word far-0x10000, pm(far) $ .long far, v $ .byte near, lo8(far), hi8(far), hh8(far)',
    '.org 0x12344 $ far: ret $ .data $ .byte 1 $ v: .word v',
  ];
  write('all.S', `${lines.join('\n').replaceAll(' $ ', '\n')}\n`);
  const { flash } = avrGcc([...BARE, 'all.S'], folder);
  expect(differences(elfOf('-c all.S').image.bytes, flash)).toEqual([]);
});

it('lists a program so that its sites hold, and so that it assembles again', () => {
  const { image, listing } = elfOf('-Os variables.c wide.c main.c');
  const lines = listing.split('\n');
  expect(image.functions).toEqual(['mix', 'wide', 'twice', 'main']);
  expect(lines[image.sites.get(image.labels.get('mix')!)!.line - 2]).toBe('mix:');
  expect(listing).toMatch(/^in_flash:\n +\.byte 0x28, 0x32, 0x3c /m);
  expect(listing).toMatch(/call __mulsi3 /);
  expect(differences(assembleUserText(listing).bytes, image.bytes)).toEqual([]);
});

it("reads avr-objcopy's Intel HEX", () => {
  const { image } = elfOf('-Os variables.c main.c');
  tool('avr-objcopy', ['-O', 'ihex', 'out', 'out.hex'], folder);
  const text = readFileSync(join(folder, 'out.hex'), 'utf8');
  expect(toolchain.readIntelHex('out.hex', text).image.bytes).toEqual(image.bytes);
});

it.each([
  ['-c wide.c', /needs "__mulsi3" from libgcc; link it/],
  ['-Os -flto -c wide.c', /without -flto/],
  ['-mmcu=atmega2560 main.c', /3-byte program counter/],
  ['-mmcu=atxmega128a1 main.c', /XMEGA/],
  ['-mmcu=attiny10 -c main.c', /reduced core/],
  ['-mmcu=atmega32 variables.c main.c', /variables lie at 0x0060/],
])('refuses what %s builds', (words, cause) => {
  expect(() => elfOf(words)).toThrow(cause);
});

it("names the processor of the host's own object file", () => {
  tool('gcc', ['-c', 'main.c', '-o', 'host.o'], folder);
  expect(() => toolchain.readElf('host.o', readFileSync(join(folder, 'host.o')))).toThrow(
    /x86|ARM/,
  );
});

it('recognises a call of libgcc without our helpers, C itself, and what objdump prints', () => {
  expect(refusalOf(compile('-S wide.c').toString()).reason).toMatch(/__mulsi3.*libgcc.*ELF/);
  expect(refusalOf(readFileSync(join(folder, 'multiplier.c'), 'utf8')).reason).toMatch(/is C,/);
  expect(refusalOf(readFileSync(join(folder, 'variables.c'), 'utf8')).reason).toMatch(/is C,/);
  compile('main.c');
  expect(refusalOf(tool('avr-objdump', ['-d', 'out'], folder)).reason).toMatch(/objdump/);
});
