// Random operands almost never ripple a carry through a whole column, or make two halves equal.
// These do.
import { fromLittleEndian } from '../../math/bytes';
import type { Random } from '../../math/random';

const EXTREME_BYTES = [0x00, 0x00, 0xff, 0xff, 0xff, 0x01, 0xfe, 0x80, 0x7f];

/** Runs of one extreme byte, with the odd random byte between them. */
export function runsOfExtremes(bytes: number, random: Random): bigint {
  const value = new Uint8Array(bytes);
  for (let start = 0; start < bytes;) {
    const length = 1 + (random.byte() % 7);
    const extreme = length > 1 || random.byte() < 128;
    value.fill(extreme ? random.pick(EXTREME_BYTES) : random.byte(), start, (start += length));
  }
  return fromLittleEndian(value);
}

/** Halves or quarters that are equal, or equal but for one byte: Karatsuba's differences vanish. */
function repeatedParts(bytes: number, random: Random): bigint {
  const part = random.bytes(Math.ceil(bytes / random.pick([2, 4])));
  const value = Uint8Array.from({ length: bytes }, (_, index) => part[index % part.length]);
  value[random.byte() % bytes] += random.pick([0, 1, -1, random.byte()]);
  return fromLittleEndian(value);
}

/** Factors whose product is just above a multiple of 256^column, so that its last carry runs far. */
function ripplingFactors(bytes: number, column: number, random: Random): [bigint, bigint] {
  const limit = 1n << BigInt(8 * bytes);
  const a = random.below(limit) | (limit >> 1n);
  const unit = 1n << BigInt(8 * column);
  const target = ((a * random.below(limit)) / unit) * unit;
  return [a, ((target + a - 1n) / a) % limit];
}

export function hardFactors(bytes: number, random: Random): [bigint, bigint][] {
  const pair = (make: typeof runsOfExtremes): [bigint, bigint] => [
    make(bytes, random),
    make(bytes, random),
  ];
  return [
    ...Array.from({ length: 150 }, () => pair(runsOfExtremes)),
    ...Array.from({ length: 100 }, () => pair(repeatedParts)),
    ...Array.from({ length: 4 * bytes }, (_, i) =>
      ripplingFactors(bytes, bytes + (i % bytes), random),
    ),
  ];
}

/**
 * All FF, which makes every sum as large as it can be, but for up to three random bytes, so that
 * neighbouring carries differ.
 */
function nearlyAllOnes(bytes: number, random: Random): bigint {
  const value = new Uint8Array(bytes).fill(0xff);
  for (let changes = random.byte() % 4; changes > 0; changes--)
    value[random.byte() % bytes] = random.byte();
  return fromLittleEndian(value);
}

/**
 * Factors with one half zero, and the other half built to ripple a carry. Karatsuba then meets that
 * carry in its products of halves and of their differences.
 */
function ripplingHalves(bytes: number, column: number, random: Random): [bigint, bigint] {
  const [a, b] = ripplingFactors(Math.ceil(bytes / 2), Math.max(0, column), random);
  const placed = (half: bigint): bigint =>
    half << BigInt(random.byte() < 128 ? 0 : 8 * (bytes >> 1));
  return [placed(a), placed(b)];
}

/** What the quarters of the low half, and of the high half, are drawn from. -1 is FF…FF. */
const QUARTER_PALETTES = [
  { low: [-1, -2], high: [0, 1, -1] },
  { low: [-1, 1], high: [0, 1] },
  { low: [0, 1, -1, -2], high: [-1, -2] },
  { low: [0, 1, -1, -2], high: [0, 1, -1] },
];

/** Sums of these quarters' products are long runs of 00 or FF, which any correction ripples through. */
function quartersNearZero(bytes: number, palette: number, random: Random): bigint {
  const { low, high } = QUARTER_PALETTES[palette % QUARTER_PALETTES.length];
  const bits = 2 * bytes;
  return [high, high, low, low].reduce((value, choices) => {
    const quarter = BigInt(choices[random.byte() % choices.length]);
    return (value << BigInt(bits)) | BigInt.asUintN(bits, quarter);
  }, 0n);
}

/**
 * Factors for the rarest carries of a multiplier that works in blocks or by Karatsuba. Without
 * them, some of ours still pass with an instruction removed.
 */
export function blockFactors(bytes: number, random: Random): [bigint, bigint][] {
  const family = (length: number, make: (index: number) => [bigint, bigint]): [bigint, bigint][] =>
    Array.from({ length }, (_, index) => make(index));
  return [
    ...family(60, () => [nearlyAllOnes(bytes, random), nearlyAllOnes(bytes, random)]),
    ...family(30, (index) => ripplingHalves(bytes, bytes - 1 - (index % 2), random)),
    ...family(30, () => ripplingFactors(bytes, 2 * bytes - 1, random)),
    ...family(400, (index) => [
      quartersNearZero(bytes, index, random),
      quartersNearZero(bytes, index, random),
    ]),
  ];
}

function squareRoot(square: bigint): bigint {
  let root = square;
  for (let next = (root + 1n) / 2n; next < root; next = (root + square / root) / 2n) root = next;
  return root;
}

/** The same patterns for squaring, with squares just above a multiple of each upper column. */
export function hardSquareRoots(bytes: number, random: Random): bigint[] {
  const limit = 1n << BigInt(8 * bytes);
  const rippling = Array.from({ length: 4 * bytes }, (_, index) => {
    const unit = limit << BigInt(8 * (index % bytes));
    return (squareRoot((random.below(limit * limit) / unit + 1n) * unit) + 1n) % limit;
  });
  return [...hardFactors(bytes, random).flat(), ...rippling];
}
