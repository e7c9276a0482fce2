// Reduction modulo p = 2^256 − 2^224 + 2^192 + 2^96 − 1, the prime of P-256.
import { CHUNK } from './blocks';
import { NIL, type Byte, type Bytes, type Program, type Stream } from './program';

const BYTES = 32;
const WORDS = BYTES / CHUNK;

const repeated = (byte: Byte, count: number): Byte[] => new Array<Byte>(count).fill(byte);

/** p + 1, as powers of 256. The one that is taken away comes last, so no count is ever negative. */
const TERMS = [
  { place: 12, first: 'add', rest: 'adc' },
  { place: 24, first: 'add', rest: 'adc' },
  { place: 32, first: 'add', rest: 'adc' },
  { place: 28, first: 'sub', rest: 'sbc' },
] as const;

/** Where the chains pause. A byte of q is wanted 12 places on, so no early group may be longer. */
function groupEnds(code: Program): number[] {
  const upper = [36, 40, 44, 48, 52, 56, 60].filter((end) =>
    code.choose(end % 8 === 0, end % 8 !== 0),
  );
  return [...code.choose([16], []), 24, BYTES, ...upper, 2 * BYTES];
}

/**
 * product / 2^256, below 2^256, by Montgomery's method. It adds the multiple q·p that clears the
 * lower half. As p ends in twelve bytes of FF, each byte of q is just that byte of the running sum,
 * and nothing is multiplied: each term of p is one long chain of additions.
 */
export function montgomeryReduced(code: Program, product: Stream): Bytes {
  const sum = [...product.take(TERMS[0].place)];
  const parked = new Map<number, Byte>();
  let top: Byte | undefined;
  for (const end of groupEnds(code)) {
    const start = sum.length;
    sum.push(...product.take(end - start));
    for (const { place, first, rest } of TERMS.filter((term) => term.place < end)) {
      const from = Math.max(start, place);
      const carry = parked.get(place);
      code.note(`${first === 'add' ? 'Add' : 'Subtract'} q * 2^${8 * place}, from byte ${from}`);
      if (carry) code.toCarry(carry);
      const q = sum.slice(from - place, BYTES);
      sum.push(...code.chain(carry ? rest : first, rest, sum.splice(from), q));
      if (end < 2 * BYTES) parked.set(place, code.mask());
      else top = top ? code.op(rest, top, NIL) : code.carry();
    }
  }
  code.note('If that has reached 2^256, subtract p');
  const mask = code.op('neg', top as Byte);
  const p = [...repeated(mask, 12), ...repeated(NIL, 12), top as Byte, ...repeated(NIL, 3)];
  return code.subtract(sum.slice(BYTES), p, mask);
}

/** With t = 2^32, t^8 is t^7 − t^6 − t^3 + 1. */
const WRAPPED = [1, 0, 0, -1, 0, 0, -1, 1];

/** For each word of the upper half: how many times it counts in each word of the lower. */
function foldingTable(): number[][] {
  const rows = [WRAPPED];
  while (rows.length < WORDS) {
    const last = rows[rows.length - 1];
    rows.push(WRAPPED.map((times, at) => (at > 0 ? last[at - 1] : 0) + times * last[WORDS - 1]));
  }
  return rows;
}

/** More than the words that any column subtracts. */
const LOAN = 5;

/**
 * What a column starts from, as a word and a count of carries. Each borrows LOAN·t from the next,
 * and so cannot go below 0. The top one's loan is repaid modulo p.
 */
function openingOf(column: number): Bytes {
  const value = LOAN * (2 ** 32 - WRAPPED[column] - Number(column > 0));
  return Array.from({ length: CHUNK + 1 }, (_, at) => ({
    constant: Math.floor(value / 256 ** at) % 256,
  }));
}

/** 32 bytes and the small `excess` above them, brought below p. */
function belowP(code: Program, bytes: Bytes, excess: Byte): Bytes {
  code.note('Subtract p, once more than there are carries above 2^256');
  const times = code.op('inc', excess);
  const ones = { constant: 0xff };
  const sum = code.add(bytes, [
    ...[times, ...repeated(NIL, 11)],
    ...[code.op('neg', times), ...repeated(ones, 11)],
    ...[code.op('com', times), ...repeated(ones, 3)],
    excess,
  ]);
  code.note('Without a carry that was once too often, so add p back');
  const mask = code.op('com', code.mask());
  const one = code.op('neg', mask);
  const p = [...repeated(mask, 12), ...repeated(NIL, 12), one, ...repeated(NIL, 3)];
  return code.add(sum, p, mask);
}

/** product mod p, below p, by Solinas's method: each word is a sum of words, with small factors. */
export function folded(code: Program, product: Bytes): Bytes {
  const word = (at: number): Bytes => product.slice(CHUNK * at, CHUNK * (at + 1));
  const table = foldingTable();
  const result: Byte[] = [];
  let carried: Bytes = [];
  for (let column = 0; column < WORDS; column++) {
    code.note(`Word ${column} of the result`);
    let sum = code.add(openingOf(column), word(column));
    if (column > 0) sum = code.add(sum, carried);
    for (const [at, row] of table.entries()) {
      const term = word(WORDS + at);
      for (let times = Math.abs(row[column]); times > 0; times--)
        sum = row[column] > 0 ? code.add(sum, term) : code.subtract(sum, term);
    }
    carried = sum.splice(CHUNK);
    result.push(...sum);
  }
  return belowP(code, result, carried[0]);
}
