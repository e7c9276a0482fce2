// Seeded routines at many sizes, moduli and conventions, each right and then subtly wrong.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { Random } from '../../src/math/random';
import { carrylab, PUBLIC } from '../support/command';
import { folderOf } from '../support/folders';
import { KARATSUBA_256, LOSING_A_CARRY, LOST_AT_LINE } from '../support/karatsuba256';

async function checkFolder(files: Record<string, string>, flags: string) {
  const words = ['check', folderOf(files), '--json', ...flags.split(' ')];
  const { stdout, stderr } = await carrylab(words);
  expect(stderr).toBe('');
  return JSON.parse(stdout)[0];
}

const check = (text: string, flags: string) => checkFolder({ 'mine.S': text }, flags);
const kindsOf = ({ problems }: { problems: { kind: string }[] }) =>
  problems.map(({ kind }) => kind);
const times = (count: number, make: (at: number) => string) =>
  Array.from({ length: count }, (_, at) => make(at)).join('\n');

const random = new Random('declared');
const upTo = (count: number) => Number(random.below(BigInt(count)));

/** Three pairs, and the lines that move them to Z, X and Y. */
function somePointers() {
  const pairs = [4, 8, 12, 16, 20, 22, 24];
  const [r, a, b] = [0, 1, 2].map(() => pairs.splice(upTo(pairs.length), 1)[0]);
  return {
    flags: `--pointers r=r${r},a=r${a},b=r${b} --clobbers all`,
    head: `.global mine\nmine: movw r30, r${r}\nmovw r26, r${a}\nmovw r28, r${b}`,
  };
}

describe.each([1, 2, 3, 7, 20, 33, 64, 256])('at %i bytes', (bytes) => {
  it.each([
    ['add', 'adc'],
    ['sub', 'sbc'],
  ])('%s passes, and fails without a carry', async (name, mnemonic) => {
    const { flags, head } = somePointers();
    const lost = upTo(bytes + 1);
    const source = (isWrong: boolean) => {
      const drop = (at: number) => (isWrong && at === Math.max(lost, 1) ? 'clc\n' : '');
      const step = (at: number) => `${drop(at)}ld r2, X+\nld r3, Y+\n${mnemonic} r2, r3\nst Z+, r2`;
      return `${head}\nclc\n${times(bytes, step)}\n${drop(bytes)}ldi r24, 0\nadc r24, r24\nret`;
    };
    const declaration = `--as int${8 * bytes}/${name} ${flags}`;
    expect(await check(source(false), declaration)).toMatchObject({ problems: [], passed: true });
    expect(kindsOf(await check(source(true), declaration))).toEqual(['result']);
  });
});

describe.each([1, 5, 24, 66])('the plain multiplier of %i bytes', (bytes) => {
  const plain = readFileSync(join(PUBLIC, 'asm/any/mul-plain.S'), 'utf8').replace(
    'BYTES, 32',
    `BYTES, ${bytes}`,
  );
  const as = `--as int${8 * bytes}/mul`;

  it('passes, and is recognised when it is declared at another size', async () => {
    expect(await check(plain, as)).toMatchObject({ problems: [], constantTime: true });
    expect((await check(plain, '--as int16/mul')).suggestion.flags).toBe(as);
  });

  it.runIf(bytes > 1)('has a lost carry pointed at', async () => {
    const { problems } = await check(plain.replace(/adc +HIGH, NIL +;/, 'clc ;'), as);
    expect(problems).toHaveLength(1);
    expect(problems[0].message).toMatch(/A carry is lost: `add r0, r20`.*`clc`/);
  });

  it('must keep a register, unless it is declared free', async () => {
    const careless = plain.replace('.set BYTE, 18', '.set BYTE, 7');
    expect(kindsOf(await check(careless, as))).toEqual(['abi']);
    expect(await check(careless, `${as} --clobbers r7`)).toMatchObject({
      passed: true,
      calling: '--clobbers r7',
    });
  });
});

describe.each([
  ['251', 251n],
  ['2^61-1', 2n ** 61n - 1n],
  ['2^127-1', 2n ** 127n - 1n],
  ['2^255-19', 2n ** 255n - 19n],
  ['2^256-2^224+2^192+2^96-1', 2n ** 256n - 2n ** 224n + 2n ** 192n + 2n ** 96n - 1n],
  ['2^521-1', 2n ** 521n - 1n],
])('a sum modulo %s', (modulus, p) => {
  const bytes = Math.ceil(p.toString(2).length / 8);
  const byteOf = (at: number) => (p >> BigInt(8 * at)) & 255n;
  const { flags, head } = somePointers();
  /** A borrow into the comparison leaves a sum of exactly p unreduced. */
  const source = (beforeComparing: string) =>
    [
      `${head}\nclc`,
      times(bytes, () => 'ld r2, X+\nld r3, Y+\nadc r2, r3\nst Z+, r2'),
      `ldi r20, 0\nadc r20, r20\nsubi r30, ${bytes}\nsbci r31, 0\nmovw r26, r30\n${beforeComparing}`,
      times(bytes, (at) => `ld r18, X+\nsbci r18, ${byteOf(at)}`),
      'sbci r20, 0\ncom r20\nclc',
      times(
        bytes,
        (at) => `ld r2, Z\nldi r18, ${byteOf(at)}\nand r18, r20\nsbc r2, r18\nst Z+, r2`,
      ),
      'ret',
    ].join('\n');
  const declaration = `--as field/fadd --modulus ${modulus} ${flags}`;

  it('passes, but not if it leaves p itself', async () => {
    expect((await check(source('clc'), declaration)).problems).toEqual([]);
    expect(kindsOf(await check(source('sec'), declaration))).toEqual(['result']);
  });

  it('fails as lazy code, as its sum may not fit', async () => {
    expect(kindsOf(await check(source('clc'), `${declaration} --lazy`))).toEqual(['result']);
  });
});

describe("a paper's 256-bit Karatsuba", () => {
  it('passes with the suggested flags, and has a lost carry pointed at', async () => {
    const { passed, suggestion } = await checkFolder(KARATSUBA_256, '--as int160/mul');
    expect(passed).toBe(false);
    expect(suggestion.flags).toMatch(
      /^--as int256\/mul --pointers r=Z,a=X,b=Y --clobbers all --scratch \d+$/,
    );
    expect(await checkFolder(KARATSUBA_256, suggestion.flags)).toMatchObject({
      problems: [],
      constantTime: true,
      suggestion: null,
    });
    const { problems } = await checkFolder(LOSING_A_CARRY, suggestion.flags);
    expect(problems[0].message).toMatch(new RegExp(`lost.*combine.S:${LOST_AT_LINE}\\b`));
  });

  it('faults with too little scratch, and still has its wrong product reported', async () => {
    const flags = '--as int256/mul --pointers r=Z,a=X,b=Y --clobbers all --scratch 60';
    expect(kindsOf(await checkFolder(KARATSUBA_256, flags))).toEqual(['fault']);
    expect(kindsOf(await checkFolder(LOSING_A_CARRY, flags)).sort()).toEqual(['fault', 'result']);
  });
});

it.each([
  [
    '--as int32/add --chip msp430 --pointers r=r6,a=r4,b=r5 --clobbers r4,r5,r7 --scratch 4',
    `.global add32
add32: mov @r4+, r7
add @r5+, r7
mov r7, 0(r6)
mov @r4, r7
addc @r5, r7
mov r7, 2(r6)
mov r7, -4(r1)
mov #0, r12
adc r12
ret
`,
    ['addc', 'add'],
  ],
  [
    '--as int32/mul --chip mips32 --pointers r=$t0,a=$t1,b=$t2 --clobbers $s0,$s1 --scratch 4',
    `.set noreorder
.globl mul32
mul32: lw $s0, 0($t1)
lw $s1, 0($t2)
multu $s0, $s1
mflo $s0
mfhi $s1
sw $s0, -4($sp)
sw $s0, 0($t0)
jr $ra
sw $s1, 4($t0)
`,
    ['multu', 'mult'],
  ],
  [
    '--as int8/mul --chip 8051 --pointers r=r2:r3,a=r0:r1,b=DPTR',
    `mul8: movx a, @dptr
mov b, a
mov dph, r0
mov dpl, r1
movx a, @dptr
mul ab
mov dph, r2
mov dpl, r3
movx @dptr, a
inc dptr
mov a, b
movx @dptr, a
ret
`,
    ['mov a, b', 'mov a, b\nanl a, #127'],
  ],
])('suggests %s, and checks code so', async (flags, source, [right, wrong]) => {
  const { suggestion } = await check(source, `--as int160/mul ${/--chip \w+/.exec(flags)![0]}`);
  expect(suggestion.flags.replaceAll("'", '')).toBe(flags);
  expect((await check(source, flags)).problems).toEqual([]);
  expect(kindsOf(await check(source.replace(right, wrong), flags))).toEqual(['result']);
});

it.each([
  ['--as int100/mul', /multiple of 8.*int104/],
  ['--as int4096/mul', /8 to 2,048/],
  ['--as field/fmul', /modulus/],
  ['--as field/finv --modulus 2^255-21', /not prime/],
  ['--as field/finv --modulus t^8+1', /has factors/],
  ['--as field/fmul --modulus 2^64 --montgomery', /odd modulus/],
  ['--as int8/mul --pointers r=Z,a=X,b=r26', /a and b cannot share X/],
  ['--as int8/mul --set r24=1', /pointer to r/],
  ['--as int8/mul --clobbers r40', /r40/],
  ['--as int8/mul --scratch 99999', /--scratch/],
])('refuses %s, and names the cause', async (flags, cause) => {
  const { status, stderr } = await carrylab(['check', 'absent.S', ...flags.split(' ')]);
  expect(stderr).toMatch(cause);
  expect(status).toBe(2);
});
