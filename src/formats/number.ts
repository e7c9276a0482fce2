import {
  bytesToDigits,
  describeByteArray,
  readByteArray,
  readHexDigits,
  tidy,
  type Reading,
  type ReadOptions,
} from './digits';
import { InputError, quote } from './input-error';

export interface NumberContext extends ReadOptions {
  /** The operand's width. */
  readonly bytes: number;
  /** What names such as p and n stand for. */
  readonly constants?: ReadonlyMap<string, bigint>;
}

const MAX_EXPONENT = 4096;
const TERM = String.raw`(?:2\^\d+|0x[\da-f]+|0|[1-9]\d*|[g-z])`;
const SUM = new RegExp(`^${TERM}(?:[-+]${TERM})*$`);

/** `p-1`, `2^160`, `2^160 - 2^31 - 2`. */
function readSum(text: string, { constants }: NumberContext): bigint | undefined {
  const compact = text
    .toLowerCase()
    .replace(/\s*([-+^]|\*\*)\s*/g, '$1')
    .replaceAll('**', '^');
  if (!SUM.test(compact) || /^(0x[\da-f]+|\d+)$/.test(compact)) return undefined;
  let sum = 0n;
  for (const [, sign, term] of compact.matchAll(/([-+]?)([^-+]+)/g)) {
    const exponent = term.startsWith('2^') ? BigInt(term.slice(2)) : undefined;
    if (exponent && exponent > MAX_EXPONENT) throw new InputError(`${quote(term)} is too wide`);
    const value =
      exponent !== undefined
        ? 1n << exponent
        : /^\d/.test(term)
          ? BigInt(term)
          : constants?.get(term);
    if (value === undefined)
      throw new InputError(`is not a number: ${quote(term)} has no value here`);
    sum += sign === '-' ? -value : value;
  }
  if (sum < 0n) throw new InputError('is negative');
  return sum;
}

/** Hex in equal groups with dashes between them, as in AA-37-4F, is no subtraction. */
function isDashedHex(text: string): boolean {
  if (!/^([\da-f]{2}|[\da-f]{4}|[\da-f]{8})(-[\da-f]+)+$/i.test(text)) return false;
  if (new Set(text.split('-').map((group) => group.length)).size > 1) return false;
  if (!/^\d+-\d+$/.test(text)) return true;
  throw new InputError(
    `could be hex bytes or a subtraction: write 0x${text.replace('-', '')}, or put spaces around the -`,
  );
}

function ambiguous(digits: string): InputError {
  const short = digits.replace(/^0+/, '');
  const decimal = BigInt(digits);
  return new InputError(
    `could be hex or decimal: write 0x${short} for hex, or 0x${decimal.toString(16)} for the decimal ${decimal}`,
  );
}

/** Text with no hex letter and no 0x: only its shape can tell decimal from hex. */
function isDecimal(text: string, digits: string, bytes: number): boolean {
  const leadingZero = digits.startsWith('0');
  const fullWidth = digits.length === 2 * bytes;
  if (leadingZero && fullWidth) return false;
  // A backslash joins two lines, as when bc prints a long number.
  const groups = text.replace(/\\\r?\n/g, '').split(/\s+/);
  const wordWide = (group: string): boolean => [2, 4, 8].includes(group.length);
  if (text.includes(':') || (groups.length > 1 && groups.every(wordWide))) return false;
  const unclear = groups.length > 1 || leadingZero || fullWidth;
  if (unclear && BigInt(digits) > 9n) throw ambiguous(digits);
  return true;
}

export function readNumber(typed: string, context: NumberContext): Reading<bigint> {
  // JavaScript prints a BigInt with an n after it.
  const text = tidy(typed).replace(/^(0x[\da-f]+|\d+)n$/i, '$1');
  const array = readByteArray(text);
  if (array) {
    const digits = bytesToDigits(context.littleEndian ? array.reverse() : array);
    return { value: BigInt(`0x${digits}`), how: describeByteArray(context) };
  }
  if (text.startsWith('-')) throw new InputError('is negative');
  if (isDashedHex(text)) return { value: BigInt(`0x${text.replaceAll('-', '')}`), how: 'hex' };
  const sum = readSum(text, context);
  if (sum !== undefined) return { value: sum, how: 'a formula' };
  // A group that starts with 0 or passes 255 shows that the commas do not separate bytes.
  const groups = /^[1-9]\d{0,2}(,\d{3})+$/.test(text) ? text.split(',') : [];
  if (groups.some((group) => group.startsWith('0') || Number(group) > 255)) {
    return { value: BigInt(groups.join('')), how: 'decimal' };
  }
  if (text.includes(',')) {
    throw new InputError('has commas: leave them out of a number, or put a byte array in { }');
  }

  const digits = readHexDigits(text);
  const plain = text.replace(/[\s:_\\]/g, '');
  return /^\d+$/.test(plain) && isDecimal(text, plain, context.bytes)
    ? { value: BigInt(plain), how: 'decimal' }
    : { value: BigInt(`0x${digits}`), how: 'hex' };
}
