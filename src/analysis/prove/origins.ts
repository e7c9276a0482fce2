// Which instruction each variable of a path came from, and what its additions added.
import { isSum, type Value } from '../../machine/operations';
import { follow, type Claim, type Route } from './trusted/claim';
import type { Variable } from './trusted/polynomial';
import type { Word } from './trusted/words';

export interface Addend {
  readonly word: Word;
  readonly from: Value;
  readonly isHighHalf: boolean;
}

export interface Addition {
  readonly address: number;
  readonly addends: readonly Addend[];
  readonly carry: Word;
  readonly bits: number;
}

export class Origins {
  /** The additions of data whose carry no later instruction takes in. */
  readonly dropping: Addition[];
  /** The addresses of the additions that have had their carry taken in. */
  readonly carrying = new Set<number>();
  readonly junk = new Map<Variable, string>();
  private readonly starts: (readonly [firstVariable: Variable, address: number])[] = [];

  /** It follows the path again, which gives the same variables. */
  constructor(claim: Claim, route: Route) {
    const additions = new Map<Word, Addition>();
    const highHalves = new WeakSet<Word>();
    let address = 0;
    const initial = { read: new Set<string>(), written: new Set<string>() };
    follow(claim, route, initial, {
      reached: (at, words) => this.starts.push([words.ranges.length, (address = at)]),
      junk: (variable, name) => this.junk.set(variable, name),
      computed: (operation, read, results) => {
        const taken = isSum(operation)
          ? [operation.carryIn]
          : operation.kind === 'shift'
            ? [operation.fill]
            : operation.kind === 'join'
              ? operation.parts
              : [];
        for (const word of taken.flatMap((value) => (value ? [read(value)] : []))) {
          this.carrying.add(additions.get(word)?.address ?? -1);
          additions.delete(word);
        }
        if (operation.kind === 'multiply' && !operation.signed) highHalves.add(results[1][1]);
        if (operation.kind !== 'add' || operation.purpose) return;
        const [[, sum], [, carry]] = results;
        if (sum.joined || sum.value !== undefined) return;
        const { left, right, carryIn } = operation;
        const addends = [left, right, ...(carryIn ? [carryIn] : [])].map((from) => {
          return { word: read(from), from, isHighHalf: highHalves.has(read(from)) };
        });
        additions.set(carry, { address, addends, carry, bits: sum.bits });
      },
    });
    this.dropping = [...additions.values()];
  }

  /** Undefined for an input. */
  addressOf(variable: Variable): number | undefined {
    return this.starts.findLast(([first]) => first <= variable)?.[1];
  }
}
