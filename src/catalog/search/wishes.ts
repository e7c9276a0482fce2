// Choosing routines by what a person wants of them.
import { misfitOf } from '../chips';
import measured from '../generated/costs.json' with { type: 'json' };
import type { TargetInfo } from '../../machine/target';
import { relativesOf } from '../../targets';
import { isFor, onTarget, operationIdOf, targetOf, type Routine } from '../types';

/** Each with the middle parts of the ids that do it. */
export const AIMS = {
  multiply: ['mul', 'fmul'],
  'multiply a point': ['pmul', 'gmul'],
  'agree on a key': ['ecdh'],
  sign: ['sign'],
  verify: ['verify'],
} as const satisfies Record<string, readonly string[]>;

export const PREFERENCES = ['the fastest', 'the smallest', 'as in the paper'] as const;

/** What is left out does not matter. */
export interface Wish {
  readonly aim?: keyof typeof AIMS;
  readonly chip?: TargetInfo;
  readonly preference?: (typeof PREFERENCES)[number];
}

export interface Cost {
  readonly cycles: number;
  /** For a circuit, its area instead. */
  readonly size: number;
}

/** By id, on the chip that the id names. Written by `npm run cycles`. */
export const COSTS: Readonly<Partial<Record<string, Cost>>> = measured;

function runsOn({ id }: Routine, chip: TargetInfo): boolean {
  if (!isFor(id, chip) || misfitOf(onTarget(id, chip.id))) return false;
  // A routine that is listed for a chip with more instructions runs on no other of its kind.
  const listedFor = targetOf(id);
  return listedFor === chip || listedFor === relativesOf(chip)[0];
}

/** For each operation on each chip, the one that costs least without extra hardware. */
function cheapest(routines: readonly Routine[], measure: keyof Cost): Routine[] {
  const stock = routines.filter(({ hardware }) => !hardware);
  const contestOf = ({ id }: Routine): string => `${operationIdOf(id)} ${targetOf(id).id}`;
  const costOf = ({ id }: Routine): number => COSTS[id]?.[measure] ?? Infinity;
  return stock.filter((routine) => {
    const rivals = stock.filter((other) => contestOf(other) === contestOf(routine));
    return rivals.reduce((best, each) => (costOf(each) < costOf(best) ? each : best)) === routine;
  });
}

export function routinesFor(
  routines: readonly Routine[],
  { aim, chip, preference }: Wish,
): Routine[] {
  const operations: readonly string[] | undefined = aim && AIMS[aim];
  const able = routines.filter(
    (routine) =>
      (operations?.includes(routine.id.split('/')[1]) ?? true) && (!chip || runsOn(routine, chip)),
  );
  if (preference === 'as in the paper')
    return able.filter(({ id, published }) => published !== undefined || id.includes('/paper'));
  return preference ? cheapest(able, preference === 'the fastest' ? 'cycles' : 'size') : able;
}
