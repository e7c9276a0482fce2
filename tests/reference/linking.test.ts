// Several sources and objects, against what avr-gcc links from the same files.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { handInsIn } from '../../src/cli/work-files';
import type { Work } from '../../src/formats/work';
import { compile } from '../../src/lab/work/compile';
import { review } from '../../src/lab/work/review';
import { library } from '../support/library';
import { avrGcc, differences, tool } from '../support/referees';
import { scratchFolder } from '../support/scratch';

const folder = scratchFolder();
const at = (name: string) => join(folder, name);
const gcc = (words: string) => tool('avr-gcc', ['-mmcu=atmega128', ...words.split(' ')], folder);

const SOURCES = {
  a: `#define OWN 1
.macro m $ ldi r16, OWN + N $ .endm
.global first, shared_byte $ .weak hook, absent
first: m $ rcall second $ call hook $ lds r0, count+1 $ ldi r30, lo8(table) $ ldi r17, LIMIT
loop: brne loop $ ldi r31, hi8(gs(third)) $ lds r1, mine $ lds r2, pool $ ldi r18, lo8(absent)
hook: ret
.lcomm mine, (3) $ .comm pool, 2
.section .bss $ plain: .skip 2
.data $ shared_byte: .byte (7) $ .word third, plain`,
  b: `#ifdef OWN
#error a macro of another file
#endif
.macro m $ ldi r16, F(2) $ .endm
.global second, table, LIMIT, hook $ .set LIMIT, 40
second: m $ loop: rjmp loop $ hook: sts shared_byte, r0 $ lds r1, mine $ rjmp first
.lcomm mine, (1) $ .comm pool, 8
.section .progmem.data, "a" $ table: .byte 1, 2, 3`,
  c: `.global third, count
.section .text.third, "ax" $ third: jmp second $ lds r0, pool+7
.section .rodata $ .byte 9
.section .bss $ count: .skip 2`,
};
const DEFINES = ['N=4', 'F(x)=x+5'];
const FLAGS = DEFINES.map((each) => `-D${each}`);
for (const [name, text] of Object.entries(SOURCES)) {
  writeFileSync(at(`${name}.S`), `${text.replaceAll(' $ ', '\n')}\n`);
  gcc(`${FLAGS.join(' ')} -c ${name}.S`);
}

async function workOf(names: string[], as = 'int8/mul'): Promise<Work> {
  const options = { define: DEFINES, link: names.slice(1).map(at) };
  return (await handInsIn(at(names[0]), { as }, options))[0].work as Work;
}

it.each(['a.S b.S c.S', 'c.S b.S a.S', 'a.o b.o c.o', 'a.S b.o c.S', 'b.o c.S a.o', 'c.o a.S b.o'])(
  'links %s as avr-gcc does',
  async (words) => {
    const names = words.split(' ');
    const { flash, symbols } = avrGcc(['-nostartfiles', ...FLAGS, ...names], folder);
    const { image, sources } = await compile(await workOf(names));
    expect(differences(image.bytes, flash)).toEqual([]);
    expect(image.labels.get('hook')).toBe(symbols.get('hook'));
    const { file, line } = image.sites.get(symbols.get('third')!)!;
    expect(file).toMatch(names.includes('c.S') ? /^c\.S$/ : /\.o\.lst$/);
    expect(sources.get(file)!.split('\n')[line - 1]).toContain('jmp second');
  },
);

it.each([
  ['a.o b.o', /^a\.o needs "\w+"; it is in none of a\.o, b\.o, so bring or --link/],
  ['a.o', /needs "\w+"; bring or --link the file that defines it/],
  ['c.o c.S', /"third" is defined in both c\.o and c\.S/],
])('says what is wrong with %s', async (words, message) => {
  await expect(compile(await workOf(words.split(' ')))).rejects.toThrow(message);
});

const MULTIPLIER = `#include <stdint.h>
#include <string.h>
void mul160(uint8_t *r, const uint8_t *a, const uint8_t *b) {
  uint32_t x[5], y[5], z[10];
  volatile uint8_t size = 20;
  memcpy(x, a, size); memmove(y, b, size); memset(z, 0, 2 * size);
  for (uint8_t i = 0; i < 5; i++) {
    uint64_t sum = 0;
    for (uint8_t j = 0; j < 5; j++) {
      sum += (uint64_t)x[i] * y[j] + z[i + j];
      z[i + j] = sum;
      sum >>= 32;
    }
    z[i + 5] = sum;
  }
  memcpy(r, z, 2 * size);
}
`;

it.each([
  ['-O0 -c', 'mul.o'],
  ['-Os -mcall-prologues -S', 'mul.s'],
])('passes C that calls helpers, built with %s', { timeout: 60_000 }, async (options, name) => {
  writeFileSync(at('mul.c'), MULTIPLIER);
  gcc(`${options} mul.c`);
  expect(readFileSync(at(name), 'latin1')).toContain('__lshrdi3');
  const { problems, warnings, functions } = await review(
    library,
    await workOf([name], 'int160/mul'),
  );
  expect(problems).toEqual([]);
  expect(functions).toEqual(['mul160']);
  expect(JSON.stringify(warnings)).toMatch(/__lshrdi3.*own helpers.*gives the exact figures/);
});
