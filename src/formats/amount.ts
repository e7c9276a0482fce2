// Small numbers as people type them in any country: "1,000", "1.000", "1 000", "4,88", "7.37 MHz".
import { InputError, quote } from './input-error';
import { formatCount } from './units';

const MAX_AMOUNT_LENGTH = 40;
const GROUPED = /^[1-9]\d{0,2}([.,])\d{3}(\1\d{3})*$/;

/** Without the spaces, apostrophes and underscores that only ever group digits. */
function tidy(text: string): string {
  const plain = text.normalize('NFKC').trim();
  if (plain === '') throw new InputError('is empty');
  if (plain.length > MAX_AMOUNT_LENGTH) throw new InputError('is too long');
  return plain.replace(/(?<=\d)[\s'’_](?=\d{3}(?!\d))/g, '').replace(/^\+/, '');
}

function decimal(digits: string): number {
  return /^-?(\d+[.,]?\d*|[.,]\d+)(e[-+]?\d+)?$/i.test(digits)
    ? Number(digits.replace(',', '.'))
    : NaN;
}

/** A whole number, so that a separator before three digits can only group them. */
export function readCount(text: string): number {
  const digits = tidy(text);
  const count = GROUPED.test(digits)
    ? Number(digits.replace(/[.,]/g, ''))
    : // "1,000k" could be a thousand or a million, so it is not read.
      decimal(digits.replace(/(?<![.,]\d{3}\s*)\s*k$/i, 'e3'));
  if (!Number.isInteger(count)) throw new InputError(`${quote(text)} is not a whole number`);
  return count;
}

/** A measure in `unit`, which may be written after it. A lone point is a decimal point. */
export function readAmount(text: string, unit: string): number {
  const digits = tidy(text).replace(new RegExp(`\\s*${unit}$`, 'i'), '');
  if (/^[1-9]\d{0,2},\d{3}$/.test(digits)) {
    const [whole, fraction] = [digits.replace(',', ''), digits.replace(',', '.')];
    throw new InputError(`${digits} could be ${whole} or ${fraction}; write one of those`);
  }
  // With several separators, the first kind groups the digits.
  const grouping = /^[1-9]\d{0,2}([.,])\d{3}(\1\d{3})*((?!\1)[.,]\d*|\1\d{3})$/.exec(digits)?.[1];
  const amount = decimal(grouping ? digits.replaceAll(grouping, '') : digits);
  if (!Number.isFinite(amount)) throw new InputError(`${quote(text)} is not a number of ${unit}`);
  return amount;
}

export function readCountWithin(text: string, least: number, most: number): number {
  const count = readCount(text);
  if (count >= least && count <= most) return count;
  throw new InputError(`must be from ${least} to ${formatCount(most)}`);
}
