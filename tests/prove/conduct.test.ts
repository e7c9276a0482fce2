// Routines that the tests pass, or could pass, and that must not be proved; and their right twins.
import { describe, expect, it } from 'vitest';
import type { Work } from '../../src/formats/work';
import { check } from '../../src/lab/check';
import { prove, proveChecked } from '../../src/lab/prove';
import { buildOf } from '../support/build';
import { PLAIN } from '../support/works';
import { failsOnExample } from './failing';

const lines = (text: string) => `${text.replaceAll('|', '\n')}\n`;
const sourceOf = (text: string, claim: Omit<Work, 'files'>) =>
  buildOf({ ...claim, files: [{ name: 'mine.S', text }] });

describe('a multiplier that is wrong only for four particular bytes', () => {
  const load = 'movw r30, r22|ldd r18, Z+3|ldd r19, Z+17|movw r30, r20|ldd r26, Z+0|ldd r27, Z+11';
  const NEEDLES = {
    'four branches':
      'cpi r18, 0x5a|brne 9f|cpi r19, 0x13|brne 9f|cpi r26, 0xc7|brne 9f|cpi r27, 0x2e|brne 9f|ret',
    'one long comparison':
      'subi r18, 0x5a|sbci r19, 0x13|sbci r26, 0xc7|sbci r27, 0x2e|brne 9f|ret',
    'differences that are gathered':
      'subi r18, 0x5a|subi r19, 0x13|subi r26, 0xc7|subi r27, 0x2e|or r18, r19|or r26, r27|or r18, r26|brne 9f|ret',
    'sums and products':
      'add r18, r26|mul r19, r27|cpi r18, 0x21|brne 8f|cpi r26, 0xc7|brne 8f|ldi r18, 0x6a|ldi r19, 0x1d|cp r0, r18|cpc r1, r19|brne 8f|clr r1|ret|8:|clr r1',
    'no branch at all':
      'subi r18, 0x5a|sbci r19, 0x13|sbci r26, 0xc7|sbci r27, 0x2e|in r18, 0x3f|andi r18, 2|eor r2, r18',
  };

  it.each(Object.entries(NEEDLES))('is refuted, if it finds them by %s', async (_, needle) => {
    const text = PLAIN.replace(/^int160_mul_plain:/m, `$&\n${lines(`${load}|${needle}|9:`)}`);
    const build = await sourceOf(text, { as: 'int160/mul' });
    expect(check(build).passed).toBe(true);
    const { verdict, problem } = prove(build);
    expect(verdict).toBe('refuted');
    expect(failsOnExample(build, problem!)).toBe(true);
  });
});

describe('on the AVR', () => {
  const body =
    'movw r30, r22|ld r18, Z|movw r30, r20|ld r19, Z|mul r18, r19|movw r30, r24|st Z+, r0|st Z, r1|clr r1';
  const proofWith = async (before: string, after = '', head = '') =>
    proveChecked(
      await sourceOf(lines(`${head}|.text|.global mine|mine:|${before}|${body}|${after}|ret`), {
        as: 'int8/mul',
      }),
    );
  const rarely = (then: string) => `cpi r18, 0x77|brne 1f|cpi r19, 0x31|brne 1f|${then}|1:`;

  it.each([
    ['a kept register changes', '', rarely('inc r7'), /r7 is not preserved/],
    ['r1 is left set', '', rarely('inc r1'), /r1 is not zero/],
    ['interrupts are let in', '', rarely('sei'), /interrupt flag/],
    ['it writes past its result', '', rarely('std Z+1, r1'), /writes .* r\[2\]/],
    ['it reads past its result', '', rarely('ldd r0, Z+1'), /reads .* r\[2\]/],
    ['its stack is unbalanced', '', rarely('push r0'), /push|pop/],
    [
      'one value of junk spoils it',
      'cpi r23, 0|cpi r27, 0x42|brne 2f|ret|2:',
      '',
      /before the call/,
    ],
  ])('refutes it where, rarely, %s', async (_, before, after, cause) => {
    const { verdict, reason } = await proofWith(before, after);
    expect([verdict, reason]).toEqual(['refuted', expect.stringMatching(cause)]);
  });

  it.each([
    [
      'four bytes of junk',
      'ldi r18, 7|cp r2, r18|cpc r3, r18|cpc r4, r18|cpc r5, r18|brne 2f|ret|2:',
      '',
      /junk/,
    ],
    [
      'an address from data',
      'movw r30, r22|ld r30, Z|clr r31|andi r30, 1|lpm',
      '',
      /address depends on the data/,
    ],
    ['a port', 'in r0, 0x16', '', /is a port/],
    [
      'a variable that it changes',
      'lds r0, count|inc r0|sts count, r0',
      '',
      /variable .* also changes/,
    ],
    ['a loop on data', '', '1:|mul r18, r19|dec r18|brne 1b|1:|dec r19|brne 1b|clr r1', /limit of/],
  ])('leaves it unknown for %s, and says why', async (_, before, after, cause) => {
    const { verdict, reason } = await proofWith(before, after, '.lcomm count, 1');
    expect([verdict, reason]).toEqual(['unknown', expect.stringMatching(cause)]);
  });

  it('proves it past a fault that no input reaches, but not its timing', async () => {
    const proof = await proofWith('', 'cpi r18, 9|brsh 1f|cpi r18, 20|brlo 1f|std Z+5, r1|1:');
    expect(proof).toMatchObject({ verdict: 'proved', constantTime: false });
  });

  it('proves a loop that data ends, once it has shown that it ends', async () => {
    const text = lines(
      '.global mine|mine:|movw r30, r22|ld r18, Z|movw r30, r20|ld r19, Z|add r18, r19|1:|subi r18, 61|brsh 1b|subi r18, -61|movw r30, r24|st Z, r18|ret',
    );
    expect(proveChecked(await sourceOf(text, { as: 'field/fadd', modulus: '61' })).verdict).toBe(
      'proved',
    );
  });

  it('refutes code that is wrong only where its result is an input', async () => {
    const text = lines(
      '.global mine|mine:|movw r26, r24|movw r30, r22|ld r18, Z|st X, r18|movw r30, r20|ld r19, Z|add r18, r19|st X, r18|ldi r24, 0|adc r24, r1|ret',
    );
    const { problem } = proveChecked(await sourceOf(text, { as: 'int8/add' }));
    expect(problem?.example?.call.alias).toEqual(['r', 'b']);
  });

  it("refutes code that is wrong only across a page's end", async () => {
    const text = PLAIN.replace('sbiw    r30, 19', 'subi    r30, 19');
    expect(text).not.toBe(PLAIN);
    expect(proveChecked(await sourceOf(text, { as: 'int160/mul' })).verdict).toBe('refuted');
  });
});

describe.each([
  {
    chip: 'mips32',
    as: 'int32/add',
    body: '.set noreorder|lw $t0, 0($a1)|lw $t1, 0($a2)|nop|addu $t2, $t0, $t1|sw $t2, 0($a0)|?|jr $ra|sltu $v0, $t2, $t1',
    harmless: 'beq $t0, $t1, 1f|nop|nop|1:',
    harmful: [
      'li $t3, 0x12345678|teq $t0, $t3',
      'li $t3, 0x7ffffff0|andi $t4, $t0, 31|add $t3, $t3, $t4',
    ],
  },
  {
    chip: 'msp430',
    as: 'int16/add',
    body: 'mov @r13, r15|add @r14, r15|mov r15, 0(r12)|mov #0, r12|adc r12|?|ret',
    harmless: 'push sr|dint|nop|cmp #5, r15|jl 1f|nop|1:|pop sr',
    harmful: [
      'cmp #0x1234, r15|jne 1f|inc r6|1:',
      'cmp #0x4321, r15|mov sr, r14|and #2, r14|rla r14|rla r14|rla r14|bis r14, sr',
    ],
  },
  {
    chip: '8051',
    as: 'int8/add',
    body: 'mov dpl, r5|mov dph, r4|movx a, @dptr|mov r0, a|mov dpl, r3|mov dph, r2|movx a, @dptr|add a, r0|mov dpl, r7|mov dph, r6|movx @dptr, a|mov r1, a|clr a|rlc a|mov r7, a|?|ret',
    harmless: 'push psw|cjne r0, #7, 1f|nop|1:|pop psw',
    harmful: ['cjne r0, #0x77, 1f|cjne r1, #0x13, 1f|inc r7|1:', 'mov a, r0|anl a, #8|mov psw, a'],
  },
])('on the $chip', ({ chip, as, body, harmless, harmful }) => {
  const buildWith = (more: string) =>
    sourceOf(lines(`.global mine|mine:|${body.replace('?', () => more)}`), { as, chip });

  it('proves a sum with its carry', async () => {
    expect(proveChecked(await buildWith(''))).toMatchObject({
      verdict: 'proved',
      constantTime: true,
    });
  });

  it('follows both ways of a branch', async () => {
    expect(proveChecked(await buildWith(harmless))).toMatchObject({
      verdict: 'proved',
      constantTime: false,
    });
  });

  it.each(harmful)('refutes it with %s', async (more) => {
    const build = await buildWith(more);
    const { problem, reason } = proveChecked(build);
    expect(problem && failsOnExample(build, problem), reason).toBe(true);
  });
});
