// Users' code on the 8051, from our plain multiplier with a fault planted in it.
import { expect, it } from 'vitest';
import { review } from '../../src/lab/work/review';
import { workFrom } from '../../src/lab/work/starts';
import { library } from '../support/library';

const start = await workFrom(library, 'int160/mul/plain@8051');

async function problemsWith(old: RegExp, changed: string) {
  const [{ name, text }] = start.files;
  expect(text).toMatch(old);
  const files = [{ name, text: text!.replace(old, changed) }];
  const { problems } = await review(library, { ...start, files });
  return problems.map(({ message }) => message).join('\n');
}

it('passes as it is', async () => {
  expect(await problemsWith(/ret$/m, 'ret')).toBe('');
});

it('blames a lost carry on the instruction that overwrites it', async () => {
  expect(await problemsWith(/addc {4}a, #0 {5}/, 'add a, #0')).toMatch(
    /A carry is lost: `add a, @r1` at \S+:59 sets it, and `add a, #0x00` at \S+:62 overwrites it/,
  );
});

it('blames a push that has no pop', async () => {
  expect(await problemsWith(/ret$/m, 'push b\nret')).toContain('`push b`');
});
