import { readFileSync, statSync } from 'node:fs';
import { MAX_VALUE_LENGTH } from '../formats/digits';
import { InputError, quote } from '../formats/input-error';

const DER_SEQUENCE = 0x30;
/** Every key and signature holds one of these tags, which are never in text. */
const DER_INTEGER = 0x02;
const DER_IDENTIFIER = 0x06;

/** The text of a file that holds one value. A binary DER file is given as hex. */
export function readValueFile(path: string): string {
  let bytes: Buffer;
  try {
    if (statSync(path).size > MAX_VALUE_LENGTH)
      throw new Error(`it is over ${MAX_VALUE_LENGTH} bytes`);
    bytes = readFileSync(path);
  } catch (error) {
    throw new InputError(`cannot read ${quote(path)}: ${(error as Error).message}`);
  }
  const isDer =
    bytes[0] === DER_SEQUENCE && (bytes.includes(DER_INTEGER) || bytes.includes(DER_IDENTIFIER));
  return bytes.toString(isDer ? 'hex' : 'utf8');
}
