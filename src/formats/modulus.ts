// A field's modulus as people write it: any number, or a polynomial over GF(2).
import { tidy } from './digits';
import { InputError, quote } from './input-error';
import { readNumber } from './number';

export const MOST_BITS = 2048;

export interface Modulus {
  /** Then bit i of the value is the coefficient of t^i. */
  readonly isPolynomial: boolean;
  readonly value: bigint;
}

export const bitLength = (value: bigint): number => value.toString(2).length;

export function exponentsIn(polynomial: bigint): number[] {
  return [...polynomial.toString(2)].flatMap((bit, at, all) =>
    bit === '1' ? all.length - 1 - at : [],
  );
}

function readPolynomial(text: string): bigint {
  let polynomial = 0n;
  for (const term of text.replace(/[\s{}]/g, '').split(/[+-]/)) {
    const [whole, exponent = term === '1' ? '0' : '1'] =
      /^(?:1|[txz](?:(?:\^|\*\*)(\d+))?)$/i.exec(term) ?? [];
    if (!whole)
      throw new InputError(`has the term ${quote(term)}; over GF(2), write as in t^233+t^74+1`);
    if (Number(exponent) > MOST_BITS) throw new InputError(`has a degree above ${MOST_BITS}`);
    const power = 1n << BigInt(exponent);
    if (polynomial & power) throw new InputError(`has the term ${term} twice`);
    polynomial |= power;
  }
  if (polynomial < 4n) throw new InputError('must have a degree of at least 2');
  return polynomial;
}

/** Throws an InputError. */
export function readModulus(typed: string): Modulus {
  const text = tidy(typed);
  const formula = text.replace(/^\w+(\(\w\))?\s*=/, '');
  if (/(?<![\w'"\\])[txz](?![\w'"])/i.test(formula))
    return { isPolynomial: true, value: readPolynomial(formula) };
  const { value } = readNumber(text, { bytes: 0 });
  if (value < 3n) throw new InputError('must be at least 3');
  if (bitLength(value) > MOST_BITS) throw new InputError(`has more than ${MOST_BITS} bits`);
  return { isPolynomial: false, value };
}

const MOST_POWERS = 6;
const LARGEST_DECIMAL = 1n << 16n;

/** As "2^255-19", if a few powers of two and a small number make it. */
function asPowers(value: bigint): string | undefined {
  let text = '';
  let rest = value;
  for (let powers = 0; powers <= MOST_POWERS; powers++) {
    const [sign, size] = rest < 0n ? ['-', -rest] : [powers > 0 ? '+' : '', rest];
    if (size < LARGEST_DECIMAL) return size === 0n ? text : `${text}${sign}${size}`;
    const nearest = bitLength(size + size / 3n) - 1;
    text += `${sign}2^${nearest}`;
    rest -= (rest < 0n ? -1n : 1n) << BigInt(nearest);
  }
  return undefined;
}

/** One text for each modulus, without a space, which `readModulus` takes back. */
export function writeModulus({ isPolynomial, value }: Modulus): string {
  if (isPolynomial)
    return exponentsIn(value)
      .map((each) => ['1', 't'][each] ?? `t^${each}`)
      .join('+');
  const [hex, powers] = [`0x${value.toString(16)}`, asPowers(value)];
  return powers && (powers.length < hex.length || value < LARGEST_DECIMAL) ? powers : hex;
}
