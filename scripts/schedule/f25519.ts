// Reduction modulo p = 2^255 − 19, for which 2^256 is 38 and 2^255 is 19.
import { CHUNK, row } from './blocks';
import { Stream, type Byte, type Bytes, type Program } from './program';

export const BYTES = 32;

const NINETEEN: Byte = { constant: 19 };

/** sum + x·y for a byte y, as 32 bytes and then the byte that is carried out. */
function* plusMultiple(code: Program, sum: Stream, x: Stream, y: number): Generator<Bytes> {
  const factor = { constant: y };
  let carried: Byte | undefined;
  for (let at = 0; at < BYTES; at += CHUNK) {
    const [window, chunk] = [sum.take(CHUNK), x.take(CHUNK)];
    code.note(`Add ${y} times a chunk`);
    code.fetch(chunk);
    const bytes = row(code, chunk, factor, window, carried);
    carried = bytes.pop();
    yield bytes;
  }
  yield carried ? [carried] : [];
}

/** Adds 19 times `excess`, with bit 255 set beforehand: then the carry flag says if the sum has reached it. */
function plusNineteenTimes(code: Program, bytes: Bytes, excess: Bytes): Bytes {
  const multiple: Byte[] = [];
  for (const byte of excess) {
    const carried = multiple.pop();
    const product = code.held(byte, NINETEEN);
    multiple.push(...(carried ? code.add(product, [carried]) : product));
  }
  const top = code.op('or', bytes[BYTES - 1], { constant: 0x80 });
  return code.add([...bytes.slice(0, -1), top], multiple);
}

/** All from bit 255 up. */
function excessOf(code: Program, bytes: Bytes, above: Bytes): Bytes {
  code.op('lsl', bytes[BYTES - 1]);
  return above.map((byte) => code.op('rol', byte));
}

const withoutTopBit = (code: Program, bytes: Bytes): Bytes => [
  ...bytes.slice(0, -1),
  code.op('and', bytes[BYTES - 1], { constant: 0x7f }),
];

/** From 32 bytes and the few `above` them, to a result. */
export type Ending = (code: Program, bytes: Bytes, above: Bytes) => Bytes;

export const belowTopBit: Ending = (code, bytes, above) => {
  code.note('Take off all from bit 255 up, and add 19 times that');
  const sum = plusNineteenTimes(code, bytes, excessOf(code, bytes, above));
  code.note('If that has reached 2^255, what is left is small, and takes 19 in its lowest bytes');
  const term = code.op('and', code.mask(), NINETEEN);
  const small = above.length + 1;
  return withoutTopBit(code, [...code.add(sum.slice(0, small), [term]), ...sum.slice(small)]);
};

export const belowP: Ending = (code, bytes, above) => {
  code.note('Take off all from bit 255 up, and add 19 times that, and 19 more');
  const [excess] = excessOf(code, bytes, above);
  const sum = plusNineteenTimes(code, bytes, [code.op('inc', excess)]);
  code.note('If that has reached 2^255, dropping that bit subtracts p. If not, take the 19 back');
  const term = code.op('and', code.op('com', code.mask()), NINETEEN);
  return withoutTopBit(code, code.subtract(sum, [term]));
};

export function reduced(code: Program, product: Stream, ending: Ending): Bytes {
  const low = Stream.of(product.take(BYTES));
  const sum = new Stream(plusMultiple(code, low, product, 38));
  return ending(code, sum.take(BYTES), sum.take(1));
}

/** a + 121665·b, where 121665 is 1DB41 in hex. */
export function plusCurveMultiple(code: Program, a: Bytes, b: Bytes): Bytes {
  const first = new Stream(plusMultiple(code, Stream.of(a), Stream.of(b), 0x41));
  const sum = [...first.take(1)];
  const second = new Stream(plusMultiple(code, first, Stream.of(b), 0xdb));
  sum.push(...second.take(1));
  let parked: Byte | undefined;
  for (let at = 0; at < BYTES; at += 2 * CHUNK) {
    const window = second.take(2 * CHUNK);
    code.note('Add two chunks of b, two bytes up');
    if (parked) code.toCarry(parked);
    sum.push(...code.chain(parked ? 'adc' : 'add', 'adc', window, b.slice(at)));
    if (at + 2 * CHUNK < BYTES) parked = code.mask();
  }
  return belowTopBit(code, sum.slice(0, BYTES), [...sum.slice(BYTES), code.carry()]);
}
