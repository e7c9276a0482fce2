// The shapes that every field's operations have: one or two elements in, and one out.
import type { Random } from '../../math/random';
import { defineOperation, type Operation, type ValueType } from '../types';

type Element = ValueType<bigint>;

interface Options<Inputs> extends Pick<Operation, 'hostConverts' | 'congruence'> {
  /**
   * The result's type, if not the inputs'. It may overwrite an input only if their sizes are equal.
   */
  readonly result?: Element;
  readonly remarks?: (inputs: Inputs, outputs: { r: bigint }) => string[];
}

function inPlace(result: Element, inputs: Readonly<Record<string, Element>>): [string, string][] {
  return Object.keys(inputs).flatMap((name) =>
    inputs[name].bytes === result.bytes ? [['r', name]] : [],
  );
}

export function binaryOperation(
  formula: string,
  element: Element,
  apply: (a: bigint, b: bigint) => bigint,
  hardPairs: (random: Random) => readonly (readonly [bigint, bigint])[],
  { result = element, ...rest }: Options<{ a: bigint; b: bigint }> = {},
): Operation {
  const inputs = { a: element, b: element };
  return defineOperation({
    formula,
    outputs: { r: result },
    inputs,
    aliases: inPlace(result, inputs),
    reference: ({ a, b }) => ({ r: apply(a, b) }),
    ...rest,
    directed: (random) => hardPairs(random).map(([a, b]) => ({ a, b })),
  });
}

export function unaryOperation(
  formula: string,
  element: Element,
  apply: (a: bigint) => bigint,
  hardElements: (random: Random) => readonly bigint[],
  { result = element, ...rest }: Options<{ a: bigint }> = {},
): Operation {
  const inputs = { a: element };
  return defineOperation({
    formula,
    outputs: { r: result },
    inputs,
    aliases: inPlace(result, inputs),
    reference: ({ a }) => ({ r: apply(a) }),
    ...rest,
    directed: (random) => hardElements(random).map((a) => ({ a })),
  });
}
