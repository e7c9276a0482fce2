import { expect, it } from 'vitest';
import { readAmount, readCount } from '../../src/formats/amount';

it.each([
  '1000',
  ' +1,000 ',
  '1.000',
  '1 000',
  '1\u202f000',
  "1'000",
  '1_000',
  '1k',
  '1e3',
  '１０００',
])('reads %j as a thousand', (text) => expect(readCount(text)).toBe(1000));

it.each(['', '1.5', '1,00,0', '10 00', '0x10', 'many', '1e999', '1,000k'])(
  'refuses the count %j',
  (text) => expect(() => readCount(text)).toThrow(/is empty|is not a whole number/),
);

it.each([
  ['4,88', 4.88],
  ['7.3728 mhz', 7.3728],
  ['7.373', 7.373],
  ['.5MHz', 0.5],
  ['1,234.5', 1234.5],
  ['1.234,5', 1234.5],
  ['1.234.567', 1234567],
])('reads the amount %j', (text, amount) => expect(readAmount(text, 'MHz')).toBe(amount));

it.each([
  ['6,750', 'could be 6750 or 6.750'],
  ['8 kHz', 'is not a number of MHz'],
  ['Infinity', 'is not a number'],
])('refuses the amount %j', (text, why) => expect(() => readAmount(text, 'MHz')).toThrow(why));
