// Products of a few bytes, wholly in registers. `mul` destroys the carry, so each chain of additions
// ends in a top byte or in a product's high byte, both of which have room for it.
import { HIGH, LOW, NIL, type Byte, type Bytes, type Program } from './program';

export const CHUNK = 4;

/** window + x·y, for a chunk x and a byte y. It always fits in five bytes, and so does one `extra` more. */
export function row(code: Program, x: Bytes, y: Byte, window: Bytes, extra?: Byte): Byte[] {
  const [below, top] = code.held(x[3], y);
  code.mul(x[1], y);
  const odd = code.add([...window.slice(1), top], [LOW, HIGH, below]);
  const even = code.held(x[2], y);
  code.mul(x[0], y);
  if (extra) {
    code.addToProduct('add', LOW, extra);
    code.addToProduct('adc', HIGH, NIL);
  }
  return code.add([window[0], ...odd], [LOW, HIGH, ...even]);
}

function firstRow(code: Program, x: Bytes, y: Byte): Byte[] {
  const [lowest, ...even] = [...code.held(x[0], y), ...code.held(x[2], y)];
  const [below, top] = code.held(x[3], y);
  code.mul(x[1], y);
  return [lowest, ...code.add([...even, top], [LOW, HIGH, below])];
}

/** low + x·y, for chunks. */
export function block(code: Program, x: Bytes, y: Bytes, low?: Bytes): Byte[] {
  code.fetch(x);
  const sum = low ? row(code, x, y[0], low) : firstRow(code, x, y[0]);
  for (let at = 1; at < CHUNK; at++) sum.push(...row(code, x, y[at], sum.splice(at)));
  return sum;
}

/** Bytes 1 to 6 of the sum of the six products of two different bytes of a chunk. */
function triangle(code: Program, x: Bytes): Byte[] {
  const [first, ...sum] = [
    code.held(x[0], x[1]),
    code.held(x[0], x[3]),
    code.held(x[2], x[3]),
  ].flat();
  const held = code.held(x[0], x[2]);
  code.mul(x[1], x[3]);
  const [second, ...upper] = code.add(sum, [...held, LOW, HIGH]);
  code.mul(x[1], x[2]);
  return [first, second, ...code.add(upper, [LOW, HIGH])];
}

/** sum + the squares of a chunk's bytes, in two chunks. The carry is left in the flag. */
function plusDiagonal(code: Program, sum: Bytes, x: Bytes, owed?: Byte): Byte[] {
  const second = code.held(x[1], x[1]);
  code.mul(x[0], x[0]);
  // The low byte of a square is at most F9, and at most 3 is owed.
  if (owed) code.addToProduct('add', LOW, owed);
  const lower =
    sum[0] === NIL
      ? [code.op('mov', LOW), ...code.add([sum[1], ...second], [HIGH, sum[2]])]
      : code.add([sum[0], sum[1], ...second], [LOW, HIGH, sum[2]]);
  const fourth = code.held(x[3], x[3]);
  code.mul(x[2], x[2]);
  return [...lower.slice(0, 3), ...code.add(sum.slice(3), [lower[3], LOW, HIGH, ...fourth])];
}

/**
 * The squares of numbers of two chunks, each that much above the last. In a square, a product of
 * two different bytes comes twice, so those are summed once, and then doubled. For x0 + x1·h they are
 *
 *     triangle(x0) + x0·x1·h + triangle(x1)·h²
 *
 * The upper half of one square lies under the lower half of the next, and they are doubled together.
 */
export function* squares(
  code: Program,
  numbers: readonly { name: string; bytes: Bytes }[],
): Generator<Bytes> {
  const doubled = (bytes: Bytes): Byte[] =>
    bytes.map((byte, at) => code.op(at === 0 ? 'lsl' : 'rol', byte));
  let before: { cross: Bytes; x1: Bytes; owed: Byte } | undefined;
  for (const { name, bytes } of numbers) {
    const [x0, x1] = [bytes.slice(0, CHUNK), bytes.slice(CHUNK)];
    code.note(name);
    const own = triangle(code, x0);
    const lower = before
      ? [before.cross[0], ...code.add(own, before.cross.slice(1)), code.carry()]
      : [...own, NIL];
    const cross = [...lower.slice(0, -CHUNK), ...block(code, x0, x1, lower.slice(-CHUNK))];
    const upper = cross.splice(-CHUNK);
    let sum = before ? doubled(cross) : [NIL, ...doubled(cross)];
    let owed = code.carry();
    for (const [x, extra] of [
      [x0],
      ...(before ? [[before.x1, before.owed] as const] : []),
    ] as const) {
      sum = plusDiagonal(code, sum, x, extra);
      owed = code.op('adc', owed, NIL);
    }
    yield sum;
    code.note(`The upper half of ${name}`);
    before = { cross: [upper[0], ...code.add(triangle(code, x1), upper.slice(1))], x1, owed };
  }
  if (before)
    yield plusDiagonal(code, [...doubled(before.cross), code.carry()], before.x1, before.owed);
}
