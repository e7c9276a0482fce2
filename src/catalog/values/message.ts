// A message that the chip itself hashes, and so takes whole.
import { bytesToHex, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { readBytes } from '../../formats/byte-string';
import { tidy } from '../../formats/digits';
import { InputError } from '../../formats/input-error';
import { formatCount, plural } from '../../formats/units';
import type { FormField, Values, ValueType } from '../types';

/** More would not leave an ATmega128 the stack for a verification, or fit a link. */
const MOST_BYTES = 1500;
/** Cycles are quoted for a message of this length. */
const USUAL_BYTES = 32;
const DEFAULT_TEXT = 'Hello from a very small computer';

function checkLength({ length }: Uint8Array): void {
  if (length <= MOST_BYTES) return;
  throw new InputError(
    `has ${formatCount(length)} bytes, and at most ${formatCount(MOST_BYTES)} can lie in the chip's memory`,
  );
}

/** It is held in hex, so that equal messages are equal values. */
export const message: ValueType<string> = {
  bytes: MOST_BYTES,
  isVariable: true,
  description: 'any bytes, and then their number as a uint16_t',
  read(text) {
    if (text.trim() === '') return { value: '', how: 'no bytes' };
    const { value, how } = readBytes(tidy(text));
    checkLength(value);
    return { value: bytesToHex(value), how: `${plural(value.length, 'byte')} in ${how}` };
  },
  write: String,
  toJson: String,
  toBytes: hexToBytes,
  fromBytes: bytesToHex,
  agrees: (actual, expected) => actual === expected,
  random: (random) => bytesToHex(random.bytes(USUAL_BYTES)),
  edges: () => ['', '00', 'ff'.repeat(USUAL_BYTES)],
};

export const MESSAGE_FIELDS: Readonly<Record<string, FormField>> = {
  message: {
    description: 'text, which the chip hashes',
    excludes: ['bytes'],
    read(text) {
      const bytes = utf8ToBytes(text);
      checkLength(bytes);
      return { value: text, how: `${plural(bytes.length, 'byte')} of UTF-8 text` };
    },
    write: String,
    fallback: () => ({ value: DEFAULT_TEXT, how: 'the default' }),
  },
  bytes: { ...message, description: 'instead of text: hex, base64 or an array', optional: true },
};

/** From those fields' values. */
export function messageOf(values: Values): string {
  const { bytes, message: text = DEFAULT_TEXT } = values as { bytes?: string; message?: string };
  return bytes ?? bytesToHex(utf8ToBytes(text));
}

/** Those fields, among the texts of a form. */
export function signedTexts(texts: Readonly<Record<string, string>>): Record<string, string> {
  return Object.fromEntries(Object.entries(texts).filter(([name]) => name in MESSAGE_FIELDS));
}
