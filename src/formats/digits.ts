// The ways people write a string of bytes: hex in groups, or an array from a program.
import { toHex } from '../math/bytes';
import { InputError, quote } from './input-error';

export const MAX_VALUE_LENGTH = 10_000;

export interface ReadOptions {
  /** Byte arrays list their least significant byte first. Other forms are not affected. */
  readonly littleEndian?: boolean;
}

export interface Reading<Value> {
  readonly value: Value;
  /** How the text was understood, such as "decimal". */
  readonly how: string;
}

/** Undoes what editors, PDFs and chat programs add to a value. */
export function tidy(text: string): string {
  if (text.length > MAX_VALUE_LENGTH) {
    throw new InputError(`is longer than ${MAX_VALUE_LENGTH.toLocaleString('en-US')} characters`);
  }
  const tidied = text
    .replace(/[⁰¹²³⁴-⁹]+/g, '^$&')
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replace(/[−–]/g, '-')
    .trim()
    .replace(/^```\w*\r?\n([^]*)```$/, '$1')
    .trim()
    .replace(/\s*[,;]$/, '')
    .replace(/^b(?=["']\\x)/, '')
    .replace(/^["'`“‘]([^"]*)["'`”’]$/, '$1')
    .trim();
  if (tidied === '') throw new InputError('is empty');
  return tidied;
}

function readByte(element: string): number {
  const digits = element.replace(/u$/i, '');
  if (!/^(0x[\da-f]+|0|[1-9]\d*)$/i.test(digits)) {
    throw new InputError(`${quote(element)} in the array is not a byte such as 0x4a or 74`);
  }
  if (Number(digits) > 255) throw new InputError(`${quote(element)} in the array is above 255`);
  return Number(digits);
}

/** The bytes of a C array or the like, as listed; undefined if the text is not one. */
export function readByteArray(text: string): number[] | undefined {
  const code = text.replace(/\/\*[^]*?\*\/|\/\/.*/g, ' ').trim();
  const bracketed = /^(?:[^=]*=\s*)?[[{]([^]*)[\]}];?$/.exec(code)?.[1];
  const elements = (bracketed ?? code.replaceAll('\\x', ' 0x')).split(/[\s,]+/).filter(Boolean);
  const bare =
    elements.length > 1 && elements.every((element) => /^0x[\da-f]{1,2}$/i.test(element));
  if (bracketed === undefined && !bare) return undefined;
  if (elements.length === 0) throw new InputError('the array is empty');
  return elements.map(readByte);
}

export function bytesToDigits(bytes: readonly number[]): string {
  return bytes.map((byte) => toHex(byte, 1)).join('');
}

export function describeByteArray({ littleEndian }: ReadOptions): string {
  return `a byte array, ${littleEndian ? 'least' : 'most'} significant first`;
}

/** The digits of hex that may be broken by blanks, colons or underscores. */
export function readHexDigits(text: string): string {
  const groups = text
    .replace(/\\\r?\n/g, '')
    .split(/[\s:_]+/)
    .filter(Boolean)
    .map((group) => group.replace(/^0x/i, ''));
  const stray = /[^\da-f]/iu.exec(groups.join(''));
  if (stray) throw new InputError(`is not a number: ${quote(stray[0])} is not a hex digit`);
  if (groups.join('') === '') throw new InputError('is not a number: it has no digits');
  // Some tools print bytes without their leading zero, as in 4:51:b4.
  const bytewise = groups.length > 1 && groups.every((group) => group.length <= 2);
  return groups.map((group) => (bytewise && group ? group.padStart(2, '0') : group)).join('');
}
