// Which operation a routine computes, from a few of its results. A modulus shows as the common
// divisor of what each result lacks.
import type { Probe, Traffic } from '../../analysis/declare/probe';
import { randomInputs } from '../../catalog/cases';
import type { Operation } from '../../catalog/types';
import { bitLength, writeModulus } from '../../formats/modulus';
import { carrylessProduct, degreeOf } from '../../math/binary-field';
import { fromLittleEndian, toLittleEndian } from '../../math/bytes';
import { gcd, polynomialGcd } from '../../math/primes';
import { Random } from '../../math/random';
import type { OperationClaim } from './operation';

export interface Recognised {
  readonly claim: OperationClaim;
  /** The pointer of each argument. */
  readonly order: readonly number[];
}

/** With fewer, the differences would often share a small factor by chance. */
const RUNS = 12;

const sizesOf = ({ outputs, inputs }: Traffic, order: readonly number[]): number[] =>
  order.map((register) => outputs.get(register) ?? inputs.get(register) ?? 0);

/** Whether an operation's arguments have these sizes, and whether one result is right too. */
export function agreesWith(
  operation: Operation,
  probe: Probe,
  traffic: Traffic,
  order: readonly number[],
): 'values' | 'sizes' | undefined {
  const [outputs, inputs] = [operation.outputs, operation.inputs].map((types) =>
    Object.entries(types),
  );
  const types = [...outputs, ...inputs].map(([, type]) => type);
  const sizes = sizesOf(traffic, order);
  const isSameSize = (size: number, at: number): boolean =>
    size === types[at].bytes || (size === types[at].bytes - 1 && types[at].hasSpareByte === true);
  if (
    sizes.length !== types.length ||
    outputs.length !== traffic.outputs.size ||
    !sizes.every(isSameSize)
  )
    return undefined;
  const values = randomInputs(operation, new Random('recognise'));
  const given = new Map(
    inputs.map(([name, type], at) => [order[outputs.length + at], type.toBytes(values[name])]),
  );
  const results = probe.results(given);
  const expected = operation.reference(values);
  const isRight = outputs.every(([name, type], at) => {
    const bytes = new Uint8Array(type.bytes);
    bytes.set(results?.get(order[at])?.subarray(0, type.bytes) ?? []);
    return type.agrees(type.fromBytes(bytes), expected[name]);
  });
  return isRight ? 'values' : 'sizes';
}

/** For code that is wrong on most inputs. Only a product is twice as long as its operands. */
export function byShape(traffic: Traffic, order: readonly number[]): Recognised | undefined {
  const [result, ...operands] = sizesOf(traffic, order);
  const name = ['', 'sqr', 'mul'].at(operands.length);
  const isProduct = traffic.outputs.size === 1 && operands.every((size) => 2 * size === result);
  return name && isProduct ? { claim: { as: `int${4 * result}/${name}` }, order } : undefined;
}

interface Sample {
  readonly operands: readonly bigint[];
  readonly result: bigint;
}

/** `spareBits` at the top of each operand are 0, to keep it below a modulus that is not yet known. */
function samplesOf(
  probe: Probe,
  traffic: Traffic,
  order: readonly number[],
  spareBits: number,
): Sample[] {
  const random = new Random('recognise');
  const [, ...sizes] = sizesOf(traffic, order);
  return Array.from({ length: RUNS }).flatMap(() => {
    const operands = sizes.map((size) =>
      random.below(1n << BigInt(Math.max(4, 8 * size - spareBits))),
    );
    const given = new Map(
      operands.map((value, at) => [order[at + 1], toLittleEndian(value, sizes[at])]),
    );
    const result = probe.results(given)?.get(order[0]);
    return result ? { operands, result: fromLittleEndian(result) } : [];
  });
}

interface Formula {
  readonly name: string;
  readonly apply: (operands: readonly bigint[]) => bigint;
  readonly carryless?: (operands: readonly bigint[]) => bigint;
  readonly isSwapped?: boolean;
}

const OF_TWO: readonly Formula[] = [
  { name: 'mul', apply: ([a, b]) => a * b, carryless: ([a, b]) => carrylessProduct(a, b) },
  { name: 'add', apply: ([a, b]) => a + b },
  { name: 'sub', apply: ([a, b]) => a - b },
  { name: 'sub', apply: ([a, b]) => b - a, isSwapped: true },
];
const SQUARE: Formula = {
  name: 'sqr',
  apply: ([a]) => a * a,
  carryless: ([a]) => carrylessProduct(a, a),
};
const REDUCTION: Formula = { name: 'reduce', apply: ([t]) => t, carryless: ([t]) => t };

function claimFor(
  { name, apply, carryless }: Formula,
  samples: readonly Sample[],
  bytes: number,
  resultBytes: number,
): OperationClaim | undefined {
  const capacity = 1n << BigInt(8 * resultBytes);
  const common = (lack: (sample: Sample) => bigint, divisor = gcd): bigint =>
    samples.map(lack).reduce(divisor, 0n);
  const plain = common(({ operands, result }) => apply(operands) - result);
  const isLinear = name === 'add' || name === 'sub';
  const isExact = isLinear ? plain === capacity : plain === 0n && resultBytes === 2 * bytes;
  if (isExact) return { as: `int${8 * bytes}/${name}` };
  if (resultBytes > bytes) return undefined;

  const as = `field/${name === 'reduce' ? name : `f${name}`}`;
  const scaled = isLinear
    ? 0n
    : common(({ operands, result }) => apply(operands) - result * capacity);
  const fills = (bits: number): boolean => Math.ceil(bits / 8) === resultBytes && bits > 4;
  const value = [plain, scaled].find((each) => each % 2n === 1n && fills(bitLength(each)));
  if (value) {
    const lazy = samples.some(({ result }) => result >= value) || undefined;
    return {
      as,
      modulus: writeModulus({ isPolynomial: false, value }),
      montgomery: value !== plain || undefined,
      lazy,
    };
  }
  const polynomial = carryless
    ? common(({ operands, result }) => carryless(operands) ^ result, polynomialGcd)
    : 0n;
  return fills(degreeOf(polynomial))
    ? { as, modulus: writeModulus({ isPolynomial: true, value: polynomial }) }
    : undefined;
}

export function recognise(
  probe: Probe,
  traffic: Traffic,
  order: readonly number[],
): Recognised | undefined {
  const [resultBytes, bytes, otherBytes = bytes] = sizesOf(traffic, order);
  if (traffic.outputs.size !== 1 || order.length < 2 || order.length > 3 || bytes !== otherBytes)
    return undefined;
  const formulas = order.length === 3 ? OF_TWO : [bytes > resultBytes ? REDUCTION : SQUARE];
  // A sum passes a modulus only with large operands, and a reduction may need a small one.
  for (const spareBits of [8, 0, 16]) {
    const samples = samplesOf(probe, traffic, order, spareBits);
    if (samples.length < RUNS) return undefined;
    for (const formula of formulas) {
      const claim = claimFor(formula, samples, bytes, resultBytes);
      if (claim)
        return { claim, order: formula.isSwapped ? [order[0], order[2], order[1]] : order };
    }
  }
  return undefined;
}
