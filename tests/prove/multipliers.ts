// Multipliers of any even size, in several of the styles that papers use. Numbers lie in variables.
export type Sign = 'mask' | 'flag' | 'branch' | 'sums';

export interface Style {
  readonly bytes: number;
  readonly levels: number;
  readonly base: 'columns' | 'rows';
  /** How Karatsuba's middle term gets its sign. With `sums` it has none. */
  readonly sign: Sign;
}

type Bytes = string[];

const [ZERO, X, Y, MASK, TOP, EXTENSION] = ['r25', 'r18', 'r19', 'r20', 'r21', 'r22'];

export function multiplier({ bytes, levels, base, sign }: Style): string {
  const lines: string[] = [];
  const emit = (...more: string[]) => lines.push(...more);
  let used = 0;
  const fresh = (count: number): Bytes => Array.from({ length: count }, () => `space+${used++}`);

  /** `other` gives the register that holds each byte's second operand. */
  function chain(first: string, rest: string, xs: Bytes, other: (at: number) => string): Bytes {
    const result = fresh(xs.length);
    xs.forEach((x, at) => {
      const operand = other(at);
      emit(`lds ${X}, ${x}`, `${at ? rest : first} ${X}, ${operand}`, `sts ${result[at]}, ${X}`);
    });
    return result;
  }
  const from =
    (ys: Bytes, ...then: string[]) =>
    (at: number) => (emit(`lds ${Y}, ${ys[at]}`, ...then), Y);

  function columns(xs: Bytes, ys: Bytes): Bytes {
    const result = fresh(2 * xs.length);
    let [low, middle, high] = [MASK, TOP, EXTENSION];
    emit(`clr ${low}`, `clr ${middle}`);
    result.forEach((byte, column) => {
      emit(`clr ${high}`);
      xs.forEach((x, at) => {
        if (!ys[column - at]) return;
        emit(`lds ${X}, ${x}`, `lds ${Y}, ${ys[column - at]}`, `mul ${X}, ${Y}`);
        emit(`add ${low}, r0`, `adc ${middle}, r1`, `adc ${high}, ${ZERO}`);
      });
      emit(`sts ${byte}, ${low}`);
      [low, middle, high] = [middle, high, low];
    });
    return result;
  }

  function rows(xs: Bytes, ys: Bytes): Bytes {
    const result = fresh(2 * xs.length);
    ys.forEach((y, row) => {
      emit(`lds ${Y}, ${y}`, `clr ${TOP}`);
      xs.forEach((x, at) => {
        emit(`lds ${X}, ${x}`, `mul ${X}, ${Y}`, `add r0, ${TOP}`, `adc r1, ${ZERO}`);
        if (row > 0) emit(`lds ${X}, ${result[row + at]}`, `add r0, ${X}`, `adc r1, ${ZERO}`);
        emit(`sts ${result[row + at]}, r0`, `mov ${TOP}, r1`);
      });
      emit(`sts ${result[row + xs.length]}, ${TOP}`);
    });
    return result;
  }

  function keep(register: string): string {
    const [byte] = fresh(1);
    emit(`sts ${byte}, ${register}`);
    return byte;
  }

  function distance(low: Bytes, high: Bytes): [Bytes, mask: string] {
    const difference = chain('sub', 'sbc', low, from(high));
    emit(`sbc ${MASK}, ${MASK}`);
    const mask = keep(MASK);
    const flipped = chain('eor', 'eor', difference, () => MASK);
    if (sign === 'mask') return [chain('sub', 'sbc', flipped, () => MASK), mask];
    emit(`neg ${MASK}`);
    return [chain('add', 'adc', flipped, (at) => (at ? ZERO : MASK)), mask];
  }

  function total(low: Bytes, high: Bytes): [Bytes, mask: string] {
    const sum = chain('add', 'adc', low, from(high));
    emit(`sbc ${MASK}, ${MASK}`);
    return [sum, keep(MASK)];
  }

  /** Leaves the top of the middle term in TOP. */
  function middleBySums(xs: Bytes[], ys: Bytes[], outer: Bytes[], depth: number): Bytes {
    const [[u, s], [v, t]] = [total(xs[0], xs[1]), total(ys[0], ys[1])];
    const product = multiply(u, v, depth);
    let upper = product.slice(u.length);
    emit(`lds ${TOP}, ${s}`, `lds ${MASK}, ${t}`, `and ${TOP}, ${MASK}`, `andi ${TOP}, 1`);
    for (const [term, mask] of [
      [u, t],
      [v, s],
    ] as const) {
      emit(`lds ${MASK}, ${mask}`);
      upper = chain('add', 'adc', upper, from(term, `and ${Y}, ${MASK}`));
      emit(`adc ${TOP}, ${ZERO}`);
    }
    return outer.reduce(
      (middle, term) => {
        const less = chain('sub', 'sbc', middle, from(term));
        emit(`sbc ${TOP}, ${ZERO}`);
        return less;
      },
      [...product.slice(0, u.length), ...upper],
    );
  }

  function middleByDifferences(xs: Bytes[], ys: Bytes[], outer: Bytes[], depth: number): Bytes {
    const [[u, s], [v, t]] = [distance(xs[0], xs[1]), distance(ys[0], ys[1])];
    const product = multiply(u, v, depth);
    const both = chain('add', 'adc', outer[0], from(outer[1]));
    emit(
      `clr ${TOP}`,
      `adc ${TOP}, ${ZERO}`,
      `lds ${MASK}, ${s}`,
      `lds ${X}, ${t}`,
      `eor ${MASK}, ${X}`,
    );
    if (sign === 'branch') {
      const [adding, done] = [`adding${used}`, `done${used}`];
      emit(`sbrc ${MASK}, 0`, `jmp ${adding}`);
      const middle = chain('sub', 'sbc', both, from(product));
      emit(`sbc ${TOP}, ${ZERO}`, `jmp ${done}`, `${adding}:`);
      used -= middle.length;
      chain('add', 'adc', both, from(product));
      emit(`adc ${TOP}, ${ZERO}`, `${done}:`);
      return middle;
    }
    if (sign === 'mask') emit(`com ${MASK}`);
    else emit(`bst ${MASK}, 0`, `clr ${MASK}`, `bld ${MASK}, 0`, `dec ${MASK}`);
    emit(`mov ${X}, ${MASK}`, sign === 'mask' ? `lsl ${X}` : `asr ${X}`);
    const middle = chain('adc', 'adc', both, from(product, `eor ${Y}, ${MASK}`));
    emit(`adc ${TOP}, ${MASK}`);
    return middle;
  }

  function multiply(xs: Bytes, ys: Bytes, depth: number): Bytes {
    if (depth === 0) return (base === 'rows' ? rows : columns)(xs, ys);
    const half = xs.length / 2;
    const [x, y] = [xs, ys].map((each) => [each.slice(0, half), each.slice(half)]);
    const outer = [0, 1].map((at) => multiply(x[at], y[at], depth - 1));
    const middle = (sign === 'sums' ? middleBySums : middleByDifferences)(x, y, outer, depth - 1);
    const whole = outer.flat();
    const above = (at: number) =>
      at < middle.length ? from(middle)(at) : at === middle.length ? TOP : ZERO;
    return [...whole.slice(0, half), ...chain('add', 'adc', whole.slice(half), above)];
  }

  const [a, b] = [fresh(bytes), fresh(bytes)];
  for (const [pointer, number] of [
    ['r22', a],
    ['r20', b],
  ] as const)
    emit(`movw r26, ${pointer}`, ...number.flatMap((byte) => [`ld ${X}, X+`, `sts ${byte}, ${X}`]));
  emit('movw r26, r24', `clr ${ZERO}`);
  for (const byte of multiply(a, b, levels)) emit(`lds ${X}, ${byte}`, `st X+, ${X}`);
  return `.lcomm space, ${used}\n.text\n.global mine\nmine:\n${lines.join('\n')}\nclr r1\nret\n`;
}
