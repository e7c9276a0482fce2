import { formatAddress, formatCount } from '../formats/units';
import { describeSite, type Image } from '../toolchain/image';

/** The run cannot go on. `address` is the byte address of the instruction to blame. */
export class Fault extends Error {
  constructor(
    readonly kind: 'fault' | 'timeout',
    cause: string,
    image: Image,
    readonly address: number,
    readonly cycle: number,
  ) {
    const site = image.sites.get(address);
    super(`${site ? describeSite(site) : formatAddress(address)}: ${cause} (cycle ${cycle})`);
  }
}

export function overBudget(budget: number): string {
  return `still running after the budget of ${formatCount(budget)} cycles`;
}

/** A load or a store in a part of memory that is not the routine's. */
export class Stray extends Fault {
  /** If that is free stack: how far past the stack pointer the instruction has reached. */
  pastStack?: number;
}
