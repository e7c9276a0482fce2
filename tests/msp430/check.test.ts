// Users' code on the MSP430, with faults planted in it.
import { expect, it } from 'vitest';
import { review } from '../../src/lab/work/review';
import { workFrom } from '../../src/lab/work/starts';
import { library } from '../support/library';

const start = await workFrom(library, 'int160/mul/plain@msp430');

async function problemsOf(work: typeof start) {
  const { problems } = await review(library, work);
  return problems.map(({ message }) => message).join('\n');
}

function problemsWith(old: RegExp, changed: string) {
  const [{ name, text }, ...others] = start.files;
  expect(text).toMatch(old);
  return problemsOf({ ...start, files: [{ name, text: text!.replace(old, changed) }, ...others] });
}

it('passes as it is', async () => {
  expect(await problemsOf(start)).toBe('');
});

it('blames a lost carry on the instruction that overwrites it', async () => {
  expect(await problemsWith(/adc +STEP_HIGH/, '')).toMatch(
    /A carry is lost: `add @r12\+, r15` at \S+:54 sets it, and `add r10, r15` at \S+:56 overwrites it/,
  );
});

it('blames a carry that is left in the multiplier', async () => {
  const { files, ...rest } = await workFrom(library, 'int160/mul/product-scanning@msp430');
  const [{ name, text }, ...others] = files;
  const forgetful = text!.replace(
    /add +&SUMEXT, CARRIES/,
    '.if COLUMN != 2 || A_INDEX != 1\n$&\n.endif',
  );
  expect(await problemsOf({ ...rest, files: [{ name, text: forgetful }, ...others] })).toMatch(
    /A carry is lost: `mov 2\(r14\), &OP2` .* it waits in SUMEXT, and `mov @r14, &OP2` .* overwrites it/,
  );
});

it('blames a push that has no pop', async () => {
  expect(await problemsWith(/pop +CARRIED/, '')).toContain('r10 is pushed and not popped');
});

const wordOf = (index: number) =>
  `mov @r13+, r15\n${index ? 'subc' : 'sub'} @r14+, r15 ; word ${index}\nmov r15, ${2 * index}(r12)`;

const SUBTRACTION = `.global f
f: ${Array.from({ length: 10 }, (_, index) => wordOf(index)).join('\n')}
jc 1f
sub #1, 0(r12) ; adding p takes 2^31 + 1 away
subc #0x8000, 2(r12)
.irp i, 2, 3, 4, 5, 6, 7, 8, 9
sbc 2*\\i(r12)
.endr
1: ret`;

it('blames a lost borrow, which the flag holds as a 0', async () => {
  const subtraction = (text: string) =>
    problemsOf({ as: 'secp160r1/fsub', chip: 'msp430', files: [{ name: 'sub.S', text }] });
  expect(await subtraction(SUBTRACTION)).toBe('');
  expect(await subtraction(SUBTRACTION.replace(/subc(.*word 4)/, 'sub$1'))).toMatch(
    /A borrow is lost: `subc @r14\+, r15` at sub.S:12 .* `sub @r14\+, r15` at sub.S:15/,
  );
});
