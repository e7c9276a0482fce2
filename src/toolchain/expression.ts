// Expressions as GNU as reads them. Its precedence is not C's: shifts bind like `*`, and the
// bitwise operators bind tighter than `+`. A true comparison is -1.
import { SourceProblem } from './errors';
import { LIMITS } from './limits';
import { unescape } from './statements';

/** A number where it is known already, or else what to compute once every symbol is defined. */
export type Value = bigint | Pending;
export type Pending = () => bigint;

export function force(value: Value): bigint {
  return typeof value === 'bigint' ? value : value();
}

type Binary = (left: bigint, right: bigint) => bigint;

function divisor(value: bigint): bigint {
  if (value === 0n) throw new SourceProblem('division by zero');
  return value;
}

const shiftCount = (count: bigint): bigint => (count < 0n || count > 64n ? 64n : count);
const truth = (holds: boolean): bigint => (holds ? -1n : 0n);

const BINARY = new Map<string, [precedence: number, apply: Binary]>([
  ['*', [6, (a, b) => a * b]],
  ['/', [6, (a, b) => a / divisor(b)]],
  ['%', [6, (a, b) => a % divisor(b)]],
  ['<<', [6, (a, b) => a << shiftCount(b)]],
  ['>>', [6, (a, b) => BigInt.asUintN(64, a) >> shiftCount(b)]],
  ['|', [5, (a, b) => a | b]],
  ['&', [5, (a, b) => a & b]],
  ['^', [5, (a, b) => a ^ b]],
  ['+', [4, (a, b) => a + b]],
  ['-', [4, (a, b) => a - b]],
  ['==', [3, (a, b) => truth(a === b)]],
  ['!=', [3, (a, b) => truth(a !== b)]],
  ['<>', [3, (a, b) => truth(a !== b)]],
  ['<', [3, (a, b) => truth(a < b)]],
  ['>', [3, (a, b) => truth(a > b)]],
  ['<=', [3, (a, b) => truth(a <= b)]],
  ['>=', [3, (a, b) => truth(a >= b)]],
  ['&&', [2, (a, b) => BigInt(a !== 0n && b !== 0n)]],
  ['||', [1, (a, b) => BigInt(a !== 0n || b !== 0n)]],
]);

type Unary = (value: bigint) => bigint;

const PREFIXES = new Map<string, Unary>([
  ['-', (value) => -value],
  ['+', (value) => value],
  ['~', (value) => ~value],
  ['!', (value) => BigInt(value === 0n)],
]);

function byteAt(shift: bigint): Unary {
  return (value) => (value >> shift) & 0xffn;
}

const FUNCTIONS = new Map<string, Unary>([
  ['lo8', byteAt(0n)],
  ['hi8', byteAt(8n)],
  ['hh8', byteAt(16n)],
  ['hlo8', byteAt(16n)],
  ['hhi8', byteAt(24n)],
  ['pm_lo8', byteAt(1n)],
  ['pm_hi8', byteAt(9n)],
  ['pm_hh8', byteAt(17n)],
  ['pm', (value) => value >> 1n],
  ['gs', (value) => value >> 1n],
]);

const TOKEN = /[\w.]+|'(?:[^\\]|\\.)'?|<<|>>|[=!<>]=|<>|&&|\|\||\S/g;

function literal(token: string): bigint {
  if (/^0[0-7]+$/.test(token)) return BigInt(`0o${token}`);
  if (/^(0x[\da-f]+|0b[01]+|0|[1-9]\d*)$/i.test(token)) return BigInt(token);
  throw new SourceProblem(`"${token}" is not a number`);
}

function combine(apply: Binary, left: Value, right: Value): Value {
  const compute = (): bigint => BigInt.asIntN(64, apply(force(left), force(right)));
  return typeof left === 'bigint' && typeof right === 'bigint' ? compute() : compute;
}

export function evaluate(text: string, lookUp: (symbol: string) => Value): Value {
  const tokens = text.match(TOKEN) ?? [];
  let position = 0;

  function operand(depth: number): Value {
    if (depth > LIMITS.expressionDepth) {
      throw new SourceProblem(`an expression nests more than ${LIMITS.expressionDepth} deep`);
    }
    if (position === tokens.length) {
      throw new SourceProblem(
        text ? `"${text}" ends where a value should be` : 'a value is missing',
      );
    }
    const token = tokens[position++];
    const unary = tokens[position] === '(' ? FUNCTIONS.get(token.toLowerCase()) : undefined;
    const apply = unary ?? PREFIXES.get(token);
    if (apply) return combine(apply, operand(depth + 1), 0n);
    if (token === '(') {
      const inner = expression(0, depth + 1);
      if (tokens[position++] !== ')') throw new SourceProblem(`a ")" is missing in "${text}"`);
      return inner;
    }
    if (/^'./.test(token)) return BigInt(unescape(token.slice(1)).charCodeAt(0));
    if (/^([a-z_.]|\d+[bf]$)/i.test(token)) return lookUp(token);
    if (/^\d/.test(token)) return literal(token);
    throw new SourceProblem(`unexpected "${token}" in "${text}"`);
  }

  function expression(outerPrecedence: number, depth: number): Value {
    let left = operand(depth);
    for (;;) {
      const operator = BINARY.get(tokens[position]);
      if (!operator || operator[0] <= outerPrecedence) return left;
      position++;
      left = combine(operator[1], left, expression(operator[0], ++depth));
    }
  }

  const value = expression(0, 0);
  if (position < tokens.length) {
    throw new SourceProblem(`unexpected "${tokens[position]}" in "${text}"`);
  }
  return value;
}
