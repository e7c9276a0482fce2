// GNU as confirms the bytes, and QEMU's 4Km the results on the stock core. Neither counts cycles,
// and neither knows what the extensions do.
import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { randomInputs, singleEdges } from '../../src/catalog/cases';
import { symbolOf } from '../../src/catalog/types';
import { invoke } from '../../src/lab/invoke';
import type { ProcessorRun } from '../../src/machine/run';
import { Random } from '../../src/math/random';
import { EXTENSION_MACROS } from '../../src/targets/mips32/export';
import { ALL_FORMS, STOCK_FORMS } from '../../src/targets/mips32/instructions/forms';
import { PUBLIC } from '../support/command';
import { exported } from '../support/exports';
import { library } from '../support/library';
import {
  below,
  build,
  bytesOfWords,
  extended,
  randomEncoding,
  randomWord,
  stock,
} from '../support/mips32';
import { routinesFor } from '../support/routines';
import { scratchFolder } from '../support/scratch';

const folder = scratchFolder();
const tool = (name: string, ...words: string[]) =>
  execFileSync(`mipsel-linux-gnu-${name}`, words, { cwd: folder, stdio: 'pipe' });
const hexOf = (bytes: Uint8Array) => Buffer.from(bytes).toString('hex').match(/.{8}/g);

/** With -O1, GNU as fills a delay slot with a nop, as we do, and moves no instruction there. */
function link(text: string, ...options: string[]) {
  writeFileSync(join(folder, 'main.s'), text);
  tool(
    'as',
    '-march=4km',
    '-O1',
    '--fatal-warnings',
    '-I',
    join(PUBLIC, 'asm'),
    'main.s',
    '-o',
    'main.o',
  );
  tool('ld', ...options, 'main.o', '-o', 'main');
}

/** Without the zeros that pad it to 16 bytes. */
function gnuBytes(text: string, length: number) {
  link(text, '-Ttext=0', '-e', '0');
  tool('objcopy', '-O', 'binary', '-j', '.text', 'main', 'main.bin');
  const bytes = readFileSync(join(folder, 'main.bin'));
  expect(bytes.subarray(length)).toEqual(Buffer.alloc(-length & 15));
  return bytes.subarray(0, length);
}

function expectSameBytes(text: string, processor = stock) {
  const { bytes } = build(text, processor).image;
  const prelude = processor === extended ? EXTENSION_MACROS : '';
  expect(hexOf(bytes)).toEqual(hexOf(gnuBytes(prelude + text, bytes.length)));
  return bytes;
}

interface Trial {
  readonly symbol: string;
  /** About to start. */
  readonly run: ProcessorRun;
}

/** Calls each function under QEMU, with the bytes that our run finds in its arguments. */
function expectSameResults(source: string, trials: readonly Trial[]) {
  const calls = trials.flatMap(({ symbol, run }, trial) => [
    ...run.regions.map((_, position) => `la $a${position}, argument_${trial}_${position}`),
    `jal ${symbol}`,
  ]);
  const data = trials.flatMap(({ run }, trial) =>
    run.regions.map(
      ({ name }, position) => `argument_${trial}_${position}: .byte ${run.argument(name).join()}`,
    ),
  );
  const [write, exit] = [4004, 4001];
  link(
    `${source}\n.text; .set reorder; .global __start\n__start: addiu $sp, $sp, -16\n${calls.join('\n')}
    li $a0, 1; la $a1, arguments; la $a2, end; subu $a2, $a2, $a1; li $v0, ${write}; syscall
    li $a0, 0; li $v0, ${exit}; syscall
    .data\narguments:\n${data.join('\n')}\nend:\n`,
    '--gc-sections',
  );
  const output = execFileSync('qemu-mipsel', ['-cpu', '4Km', 'main'], { cwd: folder });
  let at = 0;
  for (const { symbol, run } of trials) {
    run.runTo(Infinity);
    for (const { name, size } of run.regions)
      expect(hexOf(run.argument(name)), `${symbol}: ${name}`).toEqual(
        hexOf(output.subarray(at, (at += size))),
      );
  }
  expect(at).toBe(output.length);
}

describe('GNU as gives the same bytes', () => {
  it('for every form, from our disassembly of it', () => {
    const random = new Random('forms');
    const registers = [...Array(32).keys()];
    const forms = ALL_FORMS.flatMap((form) => Array(40).fill(form));
    const bytes = bytesOfWords(
      forms.map((form, index) =>
        randomEncoding(form, random, registers, 4 * index, 4 * below(random, forms.length)),
      ),
    );
    const { isa } = extended;
    const lines = forms.map((_, index) =>
      isa.format(isa.decode(bytes, 4 * index)!, (to) => `start+${to}`),
    );
    const text = `.set noreorder; .set noat\nstart:\n${lines.join('\n')}\n`;
    expect(expectSameBytes(text, extended)).toEqual(bytes);
  });

  it('for pseudo-instructions and directives', () => {
    const constants = [
      0, 1, -1, 0x7fff, 0x8000, -0x8000, -0x8001, 0xffff, 0x10000, 0x12345678, 0xfffffffb,
    ];
    const withConstants = constants.flatMap((constant) => [
      ...['li $t0,', 'la $t0,', 'lw $t0,', 'sb $t0,'].map((start) => `${start} ${constant}`),
      ...['la $t0', 'la $t1', 'lw $t0', 'lh $t1', 'sw $t0'].map(
        (start) => `${start}, ${constant}($t1)`,
      ),
      ...['addu', 'add', 'subu', 'sub', 'sltu', 'slt', 'and', 'or', 'xor'].map(
        (name) => `${name} $t0, $t1, ${constant}`,
      ),
      ...['beq', 'bne'].map((name) => `${name} $t0, ${constant}, start`),
    ]);
    const branches = ['lt', 'ge', 'gt', 'le'].flatMap((relation) => [
      `b${relation} $t0, $t1, start; b${relation}u $t0, $t1, start; b${relation} $t0, $zero, start`,
    ]);
    expectSameBytes(`.set SUM, $t0; .set OTHER, SUM; SAME = $9; .set SUM, $s8
      .ent start; start: .frame $sp, 0, $ra; nop
      ${[...withConstants, ...branches].join('\n')}
      move SUM, OTHER; not SUM, SAME; not SUM; negu SUM, SAME; negu SUM; neg SUM, SAME; neg SUM
      sgt $2, $3, $4; sgtu $2, $3, $4; addu $2, $3; addiu $2, 4; or $2, 4; sll $2, 3; srl $2, $3, $4; mul $2, $3
      b start; bal start; beqz $2, start; bnez $2, far; j $ra; jal $t9; jalr $t9
      blt $2, 100, start; bgeu $2, 100, start
      la $t0, far; la $t0, far+4($t1); la $t0, far($t0); lw $t0, far; lw $t0, far($t0); sw $t0, far+4($t1)
      lui $t0, %hi(far); addiu $t0, $t0, %lo(far); lw $t0, %lo(far)($t0); lw $t0, (SAME); lw $t0, (4+4)($sp)
      .set push; .set noreorder; jr $ra; .set pop; nop; jr $ra
      .end start
      .half 1, 2; .word far; .asciiz "abc"; .space 0x8000
      far: nop\n`);
  });

  it.each([...routinesFor('mips32'), ...routinesFor('mips32-ise')])('for $id', async (routine) => {
    const { program, target, sources } = await library.build(routine);
    const { bytes } = program.image;
    const prelude = target.id === extended.id ? EXTENSION_MACROS : '';
    expect(hexOf(bytes)).toEqual(
      hexOf(gnuBytes(`${prelude}.include "${routine.source}"\n`, bytes.length)),
    );
    const asUser = (await target.userToolchain()).assemble(routine.source, sources);
    expect([asUser.bytes, asUser.warnings]).toEqual([bytes, undefined]);
  });
});

describe('random programs', () => {
  const random = new Random('programs');
  /** $zero, $v0, $v1 and $t0 to $t7. */
  const USED = [0, 2, 3, 8, 9, 10, 11, 12, 13, 14, 15];
  const isJump = ({ mnemonic }) => /^[bj]/.test(mnemonic);
  const PLAIN = STOCK_FORMS.filter((form) => !isJump(form));
  const register = () => `$${random.pick(USED)}`;

  /** What could trap is given operands that cannot. */
  function plain(form = random.pick(PLAIN)): string {
    const { mnemonic } = form;
    if (form.operands.includes('offset(rs)')) {
      const size = { w: 4, h: 2, b: 1 }[mnemonic[1]]!;
      return `${mnemonic} ${register()}, ${64 + size * below(random, 16 / size)}($a0)`;
    }
    if (mnemonic.startsWith('div'))
      return `ori $t8, ${register()}, 1; ${mnemonic} $0, ${register()}, $t8`;
    if (mnemonic === 'teq') return 'nor $t8, $t9, $0; teq $t8, $t9';
    if (/^(addi?|sub)$/.test(mnemonic)) {
      const last = mnemonic === 'addi' ? (randomWord(random) << 16) >> 16 : '$t9';
      return `sra $t8, ${register()}, 1; sra $t9, ${register()}, 2; ${mnemonic} ${register()}, $t8, ${last}`;
    }
    const word = bytesOfWords([randomEncoding(form, random, USED, 0, 0)]);
    return stock.isa.format(stock.isa.decode(word, 0)!);
  }

  /** Forwards, over some instructions. A return address is compared as a distance. */
  function jump(form): string {
    const operands = form.operands.map((kind) => (/^r[st]$/.test(kind) ? register() : '1f'));
    const text = /^j(al)?r$/.test(form.mnemonic)
      ? `${form.mnemonic} $t9`
      : `${form.mnemonic} ${operands.join()}`;
    const slot = `addu ${register()}, ${register()}, ${register()}`;
    const distance = `la $t9, 1b; subu $t9, $t9, $ra; xor $v0, $v0, $t9`;
    return `la $t9, 1f; move $ra, $t9; ${text}; ${slot}; ${plain()}; 1: ${distance}`;
  }

  function program(name: string): string {
    const body = Array.from({ length: 120 }, () => random.pick(STOCK_FORMS)).map(
      (form, index) =>
        `${isJump(form) ? jump(form) : plain(form)}
        ${index % 4 ? '' : `lw ${register()}, ${4 * below(random, 16)}($a1)`}
        ${USED.map((number) => `xor $a3, $a3, $${number}`).join('; ')}; sll $t8, $a3, 5; addu $a3, $a3, $t8`,
    );
    return `${name}: move $a2, $ra; li $a3, 0; li $t9, 0
      ${USED.map((number) => `lw $${number}, ${4 * number}($a1)`).join('; ')}; mthi $t0; mtlo $t1
      ${body.join('\n')}
      ${USED.map((number) => `sw $${number}, ${4 * number}($a0)`).join('; ')}
      mfhi $t0; mflo $t1; sw $t0, 16($a0); sw $t1, 20($a0); jr $a2; sw $a3, 24($a0)\n`;
  }

  it('have the same results under QEMU, with a digest of every step', () => {
    const programs = Array.from({ length: 30 }, (_, index) => `program${index}`).map((symbol) => ({
      symbol,
      text: `.set noreorder\n${program(symbol)}`,
    }));
    const trials = programs.flatMap(({ symbol, text }) => {
      const built = build(text);
      return Array.from({ length: 6 }, (_, salt) => {
        const contents = bytesOfWords(Array.from({ length: 16 }, () => randomWord(random)));
        const buffers = [
          { name: 'r', size: 80, writable: true },
          { name: 'a', size: 64, writable: false, contents },
        ];
        return { symbol, run: built.start({ entry: 0, buffers, salt }) };
      });
    });
    expectSameResults(programs.map(({ text }) => text).join(''), trials);
  });
});

describe('an export', () => {
  const FOR_A_4KM = ['-D__mips__', '-D__mips=32', '-D__mips_isa_rev=1', '-D__MIPSEL__'];

  /** The host's own GCC stands in for the cross compiler's preprocessor. */
  const preprocessed = (...options: string[]) =>
    spawnSync('gcc', ['-E', '-P', '-undef', ...options, 'carrylab.S'], {
      cwd: folder,
      encoding: 'utf8',
    });

  it('of every stock routine gives our results under QEMU', async () => {
    await exported(
      routinesFor('mips32').map(({ id }) => id),
      folder,
    );
    const trials: Trial[] = [];
    for (const routine of routinesFor('mips32')) {
      const { operation } = routine;
      const random = new Random(routine.id);
      const built = await library.build(routine);
      const directed = operation.directed?.(random).slice(0, 12) ?? [];
      for (const inputs of [
        randomInputs(operation, random),
        ...singleEdges(operation, random),
        ...directed,
      ])
        trials.push({ symbol: symbolOf(routine), run: invoke(built, inputs) });
    }
    const { stdout, stderr } = preprocessed(...FOR_A_4KM);
    expect(stderr).toBe('');
    expectSameResults(stdout, trials);
    execFileSync('gcc', ['-fsyntax-only', '-Wall', '-Werror', 'carrylab-example.c'], {
      cwd: folder,
    });
    expect(readFileSync(join(folder, 'carrylab-example.c'), 'utf8')).toContain(
      '_Alignas(4) uint8_t r[',
    );
  });

  it('for the extended core assembles, but only for those who say that they have one', async () => {
    await exported(['oef32/fsqr/paper@mips32-ise', 'oef32/finv/fast'], folder);
    expect(preprocessed().stderr).toContain('this code is for little-endian MIPS');
    expect(preprocessed(...FOR_A_4KM).stderr).toContain('no stock core has the 72-bit accumulator');
    expect(preprocessed(...FOR_A_4KM, '-D__mips_abicalls').stderr).toContain('-mno-abicalls');
    const { stdout, stderr } = preprocessed(...FOR_A_4KM, '-DCARRYLAB_EXTRA_HARDWARE');
    expect(stderr).toBe('');
    link(stdout, '-e', 'oef32_finv_fast', '--gc-sections');
    expect(String(tool('objdump', '-d', '-m', 'mips:isa32r2', 'main'))).toMatch(/udi0.*\n.*udi1/);
  });
});
