// When each byte of a program is made, and when it is read.
import type { Byte, Bytes, Step } from './program';

export const readsOf = (step: Step): Bytes => ('reads' in step ? step.reads : []);
export const writesOf = (step: Step): Bytes =>
  'pair' in step ? step.pair : 'to' in step ? [step.to] : [];

export class Lifetimes {
  private readonly uses = new Map<Byte, number[]>();
  private readonly births = new Map<Byte, number>();

  constructor(
    readonly steps: readonly Step[],
    readonly result: Bytes,
  ) {
    steps.forEach((step, at) => {
      for (const byte of readsOf(step))
        if (!this.uses.get(byte)?.push(at)) this.uses.set(byte, [at]);
      for (const byte of writesOf(step)) this.births.set(byte, at);
    });
  }

  birthOf(byte: Byte): number {
    return this.births.get(byte) ?? 0;
  }

  /** The first step, from `from` on, that reads it. */
  nextUse(byte: Byte, from: number): number {
    return this.uses.get(byte)?.find((at) => at >= from) ?? Infinity;
  }

  lastUse(byte: Byte): number {
    return this.uses.get(byte)?.at(-1) ?? 0;
  }
}
