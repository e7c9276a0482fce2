// The key in what OpenSSL prints for -text.
import type { PointGroup } from '../math/curve';
import { readHexDigits, type Reading } from './digits';
import { InputError } from './input-error';
import { otherCurve, spellsOut, type RawAlgorithm } from './key-der';

/** Bytes with colons between them, however the lines were broken; or else indented lines of hex. */
const DIGITS = /^\s*(?:[\da-f]{1,2}:\s*)+[\da-f]{1,2}(?![\w:])|^(?:\s*\n[ \t]+[\da-f]+(?![\w:]))+/i;

/**
 * A listing gives its curve's name or its parameters. If that part was not pasted, only the key's
 * size can be checked.
 */
function isForCurve(text: string, curve: PointGroup): boolean {
  const name = /ASN1 OID:\s*([\w-]+)/.exec(text)?.[1];
  if (name) return name === (curve.opensslName ?? curve.name);
  const parameters = /Field Type:[^]*/.exec(text)?.[0];
  if (parameters) return spellsOut(parameters.replace(/[\s:]/g, '').toLowerCase(), curve);
  const bits = /-Key:\s*\((\d+) bit\)/.exec(text)?.[1];
  if (bits) return Number(bits) === curve.n.toString(2).length;
  return !/\w (Private|Public)-Key:/.test(text);
}

function isForAlgorithm(text: string, { name }: RawAlgorithm): boolean {
  const title = /(\w*) ?(?:Private|Public)-Key:/.exec(text)?.[1];
  return (title ?? name) === name && !text.includes('ASN1 OID:');
}

/** Undefined if the text has no such heading. */
export function listedDigits(
  text: string,
  heading: 'priv' | 'pub',
  curve: PointGroup | RawAlgorithm,
): Reading<string> | undefined {
  const below = new RegExp(String.raw`(?:^|\s)${heading}:([^]*)`).exec(text)?.[1];
  if (below === undefined) return undefined;
  const fits = 'n' in curve ? isForCurve(text, curve) : isForAlgorithm(text, curve);
  if (!fits) throw otherCurve(curve);
  const digits = DIGITS.exec(below)?.[0];
  if (!digits) throw new InputError(`is a listing whose "${heading}:" is cut short or damaged`);
  return { value: readHexDigits(digits), how: "OpenSSL's listing of a key" };
}
