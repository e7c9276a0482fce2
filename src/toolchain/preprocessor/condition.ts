// The expression of an #if, once its macros are expanded. Unlike GNU as, this has C's precedence.
import { SourceProblem } from '../errors';
import { LIMITS } from '../limits';
import { unescape } from '../statements';
import { isBlank, isName } from './lines';

type Binary = (left: bigint, right: bigint) => bigint | boolean;

const shiftCount = (count: bigint): bigint => (count < 0n || count > 64n ? 64n : count);

/** From the loosest binding to the tightest. */
const LEVELS: readonly Readonly<Record<string, Binary>>[] = [
  { '||': (a, b) => a !== 0n || b !== 0n },
  { '&&': (a, b) => a !== 0n && b !== 0n },
  { '|': (a, b) => a | b },
  { '^': (a, b) => a ^ b },
  { '&': (a, b) => a & b },
  { '==': (a, b) => a === b, '!=': (a, b) => a !== b },
  { '<': (a, b) => a < b, '>': (a, b) => a > b, '<=': (a, b) => a <= b, '>=': (a, b) => a >= b },
  { '<<': (a, b) => a << shiftCount(b), '>>': (a, b) => a >> shiftCount(b) },
  { '+': (a, b) => a + b, '-': (a, b) => a - b },
  { '*': (a, b) => a * b, '/': (a, b) => a / b, '%': (a, b) => a % b },
];

const BINARY = new Map(
  LEVELS.flatMap((operators, level) =>
    Object.entries(operators).map(([token, apply]) => [token, { level, apply }] as const),
  ),
);

const PREFIXES = new Map<string, (value: bigint) => bigint>([
  ['-', (value) => -value],
  ['+', (value) => value],
  ['~', (value) => ~value],
  ['!', (value) => BigInt(value === 0n)],
]);

function literal(token: string): bigint {
  if (isName(token)) return 0n;
  if (/^'.+'$/.test(token)) return BigInt(unescape(token.slice(1, -1)).charCodeAt(0));
  const digits = /^(0x[\da-f]{1,64}|0b[01]{1,64}|0[0-7]{0,64}|[1-9]\d{0,64})[ul]{0,3}$/i.exec(
    token,
  );
  if (!digits) throw new SourceProblem(`unexpected "${token}" in #if`);
  return BigInt(digits[1].replace(/^0(?=\d)/, '0o'));
}

export function holds(spaced: readonly string[]): boolean {
  const tokens = spaced.filter((token) => !isBlank(token));
  let position = 0;

  function expect(token: string): void {
    if (tokens[position++] !== token) throw new SourceProblem(`a "${token}" is missing in #if`);
  }

  // `live` is false on the side of `&&`, `||` or `?:` that does not count.
  function operand(live: boolean, depth: number): bigint {
    if (depth > LIMITS.expressionDepth) {
      throw new SourceProblem(`an expression nests more than ${LIMITS.expressionDepth} deep`);
    }
    if (position === tokens.length) throw new SourceProblem('#if ends where a value should be');
    const token = tokens[position++];
    const prefix = PREFIXES.get(token);
    if (prefix) return prefix(operand(live, depth + 1));
    if (token !== '(') return literal(token);
    const inner = choice(live, depth + 1);
    expect(')');
    return inner;
  }

  function binary(lowestLevel: number, live: boolean, depth: number): bigint {
    let left = operand(live, depth);
    for (;;) {
      const token = tokens[position];
      const operator = BINARY.get(token);
      if (!operator || operator.level < lowestLevel) return left;
      position++;
      const decided = token === (left === 0n ? '&&' : '||');
      const right = binary(operator.level + 1, live && !decided, depth + 1);
      const undefinedResult = right === 0n && (token === '/' || token === '%');
      if (undefinedResult && live) throw new SourceProblem('division by zero');
      left = undefinedResult ? 0n : BigInt.asIntN(64, BigInt(operator.apply(left, right)));
    }
  }

  function choice(live: boolean, depth: number): bigint {
    const test = binary(0, live, depth);
    if (tokens[position] !== '?') return test;
    position++;
    const ifTrue = choice(live && test !== 0n, depth + 1);
    expect(':');
    const ifFalse = choice(live && test === 0n, depth + 1);
    return test !== 0n ? ifTrue : ifFalse;
  }

  const value = choice(true, 0);
  if (position < tokens.length) throw new SourceProblem(`unexpected "${tokens[position]}" in #if`);
  return value !== 0n;
}
