import fc from 'fast-check';
import { expect, it } from 'vitest';
import { InputError } from '../../src/formats/input-error';
import { readLink, writeLink } from '../../src/formats/link';

// Links that people have stored must open for good, so this text never changes.
const FORMAT_1 = '#/explore?v=1&routine=secp160r1/pmul/paper&k=0x05&p=G&at=1234&view=calls';
const MEANING = {
  routine: 'secp160r1/pmul/paper',
  inputs: { k: '0x05', p: 'G' },
  at: 1234,
  view: 'calls',
};

it('reads and writes format 1', () => {
  expect(readLink(FORMAT_1)).toEqual(MEANING);
  expect(writeLink(MEANING)).toBe(FORMAT_1);
});

it.each([
  `${FORMAT_1}.`,
  `${FORMAT_1})`,
  FORMAT_1.replaceAll('&', '&amp;'),
  FORMAT_1.replace('r1/pmul/', 'r1%2Fpmul%2F'),
])('reads a link as mail passes it on: %s', (link) => expect(readLink(link)).toEqual(MEANING));

it.each(['', '#', '#/', '#/explore'])('takes "%s" for no request', (fragment) => {
  expect(readLink(fragment)).toBeUndefined();
});

it('notices a link cut short at any point', () => {
  for (let length = '#/explore?v'.length; length < FORMAT_1.length; length++) {
    expect(() => readLink(FORMAT_1.slice(0, length))).toThrow('damaged or cut short');
  }
});

it.each([
  [FORMAT_1.replace('v=1', 'v=2'), 'newer Carrylab'],
  [FORMAT_1.replace('1234', '-5'), 'damaged'],
  ['#/elsewhere', 'no page'],
  [FORMAT_1.replace('05', '5'.repeat(200_000)), 'too long'],
])('refuses with a reason (%#)', (link, reason) => expect(() => readLink(link)).toThrow(reason));

it('keeps any text in an input, and gives a link or a reason for any damage', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme' }), fc.nat(FORMAT_1.length), (text, at) => {
      const link = { ...MEANING, inputs: { k: text } };
      expect(readLink(writeLink(link))).toEqual(link);
      try {
        readLink(FORMAT_1.slice(0, at) + text + FORMAT_1.slice(at));
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
      }
    }),
    { seed: 1 },
  );
});
