// A value as one field of a link: JSON, deflated, in base64url, then a dot and a check sum.
import { base64urlnopad } from '@scure/base';
import { deflateSync, Inflate, strFromU8, strToU8 } from 'fflate';
import { safeParse, type GenericSchema } from 'valibot';
import { concatBytes } from '@noble/hashes/utils.js';
import { shortHash } from '../math/hash';
import { damaged, MAX_LINK_LENGTH } from './fragment';
import { InputError } from './input-error';
import { formatCount } from './units';

const MAX_UNPACKED_BYTES = 2_000_000;

/** Deflate expands by at most 1,032 times, so a slice overshoots the limit by a megabyte at worst. */
const SLICE_BYTES = 1024;

function checkSum(body: string): string {
  return shortHash(strToU8(body)).slice(0, 8);
}

export function pack(value: unknown): string {
  const body = base64urlnopad.encode(deflateSync(strToU8(JSON.stringify(value)), { level: 9 }));
  return `${body}.${checkSum(body)}`;
}

/** Room for the rest of a link, such as its inputs or its figures. */
const OTHER_FIELDS = 10_000;

/** For users' code. Throws an InputError rather than give what could not be opened again. */
export function packWithinLimits(value: unknown): string {
  const size = strToU8(JSON.stringify(value)).length + OTHER_FIELDS;
  const packed = size <= MAX_UNPACKED_BYTES && pack(value);
  if (packed && packed.length + OTHER_FIELDS <= MAX_LINK_LENGTH) return packed;
  throw new InputError('the code is too large for a link');
}

function inflate(deflated: Uint8Array): Uint8Array {
  const pieces: Uint8Array[] = [];
  let size = 0;
  const stream = new Inflate((piece) => {
    size += piece.length;
    if (size > MAX_UNPACKED_BYTES) {
      throw new InputError(`it unpacks to more than ${formatCount(MAX_UNPACKED_BYTES)} bytes`);
    }
    pieces.push(piece);
  });
  for (let start = 0; start < deflated.length; start += SLICE_BYTES) {
    const end = start + SLICE_BYTES;
    stream.push(deflated.subarray(start, end), end >= deflated.length);
  }
  return concatBytes(...pieces);
}

export function unpack<Value>(field: string | undefined, schema: GenericSchema<Value>): Value {
  // Mail programs break long links into lines, and quote those with ">".
  const [body, sum, ...rest] = (field ?? '').replace(/[\s>]/g, '').split('.');
  if (sum?.length !== 8 || rest.length > 0) throw damaged();
  if (sum !== checkSum(body)) throw new InputError('it has been edited, or damaged on its way');
  let json: unknown;
  try {
    json = JSON.parse(strFromU8(inflate(base64urlnopad.decode(body))));
  } catch (error) {
    throw error instanceof InputError ? error : damaged();
  }
  const { success, output } = safeParse(schema, json, { abortEarly: true });
  if (!success) throw damaged();
  return output;
}
