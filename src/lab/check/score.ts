// Each of many tests by itself, to show how many of them notice a fault.
import { randomInputs } from '../../catalog/cases';
import type { Values } from '../../catalog/types';
import { Random } from '../../math/random';
import type { Build } from '../library';
import { runTrial } from './trial';

/** For each input, whether the routine was right. */
export interface Score {
  readonly random: readonly boolean[];
  /** The operation's own hard inputs, spread evenly over all that it has. */
  readonly directed: readonly boolean[];
}

/** `count` tests of each kind, or fewer if the operation has fewer hard inputs. */
export function scoreOf(build: Build, count: number): Score {
  const { operation } = build.routine;
  const random = new Random('score');
  function passes(inputs: Values): boolean {
    const { fault, wrong } = runTrial(build, { inputs, call: {} });
    return !fault && !wrong;
  }
  const hard = operation.directed?.(random) ?? [];
  const kept = Math.min(count, hard.length);
  return {
    random: Array.from({ length: count }, () => passes(randomInputs(operation, random))),
    directed: Array.from({ length: kept }, (_, at) =>
      passes(hard[Math.floor((at * hard.length) / kept)]),
    ),
  };
}
