// Expressions as AVRASM2 reads them: C's operators and precedence, on 64 bits.
import { SourceProblem } from '../../../../toolchain/errors';
import { LIMITS } from '../../../../toolchain/limits';
import type { Warn } from '../../../../toolchain/warnings';

export type Compute = () => bigint;

export interface Expression {
  readonly compute: Compute;
  readonly depth: number;
}

export interface Names {
  /** Called as the expression is read, so that it can note what a `.set` symbol is by now. */
  lookUp(name: string): Compute;
  isDefined(name: string): boolean;
  readonly warn: Warn;
}

function divisor(value: bigint): bigint {
  if (value === 0n) throw new SourceProblem('division by zero');
  return value;
}

const shiftCount = (count: bigint): bigint => (count < 0n || count > 64n ? 64n : count);

/** The right side is computed on demand, for `defined(SIZE) && SIZE > 4`. */
type Binary = (left: bigint, right: Compute) => bigint | boolean;

const BINARY = new Map<string, [precedence: number, apply: Binary]>([
  ['*', [10, (a, b) => a * b()]],
  ['/', [10, (a, b) => a / divisor(b())]],
  ['%', [10, (a, b) => a % divisor(b())]],
  ['+', [9, (a, b) => a + b()]],
  ['-', [9, (a, b) => a - b()]],
  ['<<', [8, (a, b) => a << shiftCount(b())]],
  ['>>', [8, (a, b) => a >> shiftCount(b())]],
  ['<', [7, (a, b) => a < b()]],
  ['>', [7, (a, b) => a > b()]],
  ['<=', [7, (a, b) => a <= b()]],
  ['>=', [7, (a, b) => a >= b()]],
  ['==', [6, (a, b) => a === b()]],
  ['!=', [6, (a, b) => a !== b()]],
  ['&', [5, (a, b) => a & b()]],
  ['^', [4, (a, b) => a ^ b()]],
  ['|', [3, (a, b) => a | b()]],
  ['&&', [2, (a, b) => a !== 0n && b() !== 0n]],
  ['||', [1, (a, b) => a !== 0n || b() !== 0n]],
]);

type Unary = (value: bigint) => bigint;

const PREFIXES = new Map<string, Unary>([
  ['+', (value) => value],
  ['-', (value) => -value],
  ['~', (value) => ~value],
  ['!', (value) => BigInt(value === 0n)],
]);

function field(lowest: number, width: number): Unary {
  return (value) => BigInt.asUintN(width, value >> BigInt(lowest));
}

function log2(value: bigint): bigint {
  if (value <= 0n) throw new SourceProblem(`log2() needs a number above 0, not ${value}`);
  return BigInt(value.toString(2).length - 1);
}

const FUNCTIONS = new Map<string, Unary>([
  ['low', field(0, 8)],
  ['high', field(8, 8)],
  ['byte1', field(0, 8)],
  ['byte2', field(8, 8)],
  ['byte3', field(16, 8)],
  ['byte4', field(24, 8)],
  ['lwrd', field(0, 16)],
  ['hwrd', field(16, 16)],
  ['page', field(16, 6)],
  ['exp2', (value) => 1n << shiftCount(value)],
  ['log2', log2],
  ['abs', (value) => (value < 0n ? -value : value)],
]);

const TOKEN = /\d[\w.]*|\w+|"[^"]*"|<<|>>|[=!<>]=|&&|\|\||\S/g;
const wrap = (value: bigint | boolean): bigint => BigInt.asIntN(64, BigInt(value));

function literal(token: string): bigint {
  if (!/^(0x[\da-f]+|0b[01]+|0[0-7]*|[1-9]\d*)$/i.test(token)) {
    const octal = /^0\d+$/.test(token) ? ', as a leading 0 makes it octal' : '';
    throw new SourceProblem(`"${token}" is not a whole number${octal}`);
  }
  const value = BigInt(token.replace(/^0(?=\d)/, '0o'));
  if (value >> 64n !== 0n) throw new SourceProblem(`${token} has more than 64 bits; split it`);
  return wrap(value);
}

export function parseExpression(text: string, names: Names): Expression {
  const tokens = text.match(TOKEN) ?? [];
  let position = 0;
  let deepest = 0;

  function expect(token: string): void {
    if (tokens[position++] !== token) {
      throw new SourceProblem(`a "${token}" is missing in "${text}"`);
    }
  }

  /** The argument of `defined` or `strlen`, which is no expression. */
  function bareArgument(): string {
    if (tokens[position] !== '(') return tokens[position++] ?? '';
    const argument = tokens[position + 1];
    position += 2;
    expect(')');
    return argument;
  }

  function named(name: string, depth: number): Compute {
    const key = name.toLowerCase();
    if (key === 'defined') {
      const answer = BigInt(names.isDefined(bareArgument()));
      return () => answer;
    }
    if (tokens[position] !== '(') return names.lookUp(name);
    if (key === 'strlen') {
      const string = bareArgument();
      if (!string.startsWith('"')) throw new SourceProblem('strlen() needs a string');
      return () => BigInt(new TextEncoder().encode(string).length - 2);
    }
    const apply = FUNCTIONS.get(key);
    if (!apply) throw new SourceProblem(`${name}() is not a known function`);
    return applied(apply, depth);
  }

  function applied(apply: Unary, depth: number): Compute {
    const inner = operand(depth + 1);
    return () => wrap(apply(inner()));
  }

  function operand(depth: number): Compute {
    deepest = Math.max(deepest, depth);
    if (depth > LIMITS.expressionDepth) {
      throw new SourceProblem(`an expression nests more than ${LIMITS.expressionDepth} deep`);
    }
    if (position >= tokens.length) {
      throw new SourceProblem(
        text ? `"${text}" ends where a value should be` : 'a value is missing',
      );
    }
    const token = tokens[position++];
    const prefix = PREFIXES.get(token);
    if (prefix) return applied(prefix, depth);
    if (token === '(') {
      const inner = choice(depth + 1);
      expect(')');
      return inner;
    }
    if (/^[a-z_]/i.test(token)) return named(token, depth);
    if (!/^\d/.test(token)) throw new SourceProblem(`unexpected "${token}" in "${text}"`);
    const value = literal(token);
    if (/^0\d/.test(token) && value > 7n) {
      names.warn(`"${token}" is octal here and in AVRASM2, but decimal in avra; write it in hex`);
    }
    return () => value;
  }

  function binary(outerPrecedence: number, depth: number): Compute {
    let left = operand(depth);
    for (;;) {
      const [precedence, apply] = BINARY.get(tokens[position]) ?? [0];
      if (!apply || precedence <= outerPrecedence) return left;
      position++;
      const [first, second] = [left, binary(precedence, ++depth)];
      left = () => wrap(apply(first(), second));
    }
  }

  function choice(depth: number): Compute {
    const condition = binary(0, depth);
    if (tokens[position] !== '?') return condition;
    position++;
    const ifTrue = choice(depth + 1);
    expect(':');
    const ifFalse = choice(depth + 1);
    return () => (condition() !== 0n ? ifTrue() : ifFalse());
  }

  const compute = choice(1);
  if (position < tokens.length) {
    throw new SourceProblem(`unexpected "${tokens[position]}" in "${text}"`);
  }
  return { compute, depth: deepest };
}
