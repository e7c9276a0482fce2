// Loads and stores that a routine may not make, but that do no harm to the simulation. In a tolerant
// call the run goes on past them, so that one fault does not hide the next.
import type { Image } from '../../toolchain/image';
import type { Call } from '../call';
import { Stray } from '../fault';

export class Strays {
  private readonly byInstruction = new Map<number, Stray>();

  constructor(
    private readonly call: Call,
    private readonly image: Image,
  ) {}

  /** The first of each instruction, in the order of the run. */
  list(): Stray[] {
    return [...this.byInstruction.values()];
  }

  /** Whether an access this far past the stack pointer, counting from 1, is in declared scratch. */
  isScratch(pastStack: number): boolean {
    return pastStack > 0 && pastStack <= (this.call.calling?.scratch ?? 0);
  }

  /** Throws it, unless the call is tolerant. */
  meet(pc: number, cycle: number, cause: () => string, pastStack?: number): void {
    const stray = this.byInstruction.get(pc) ?? new Stray('fault', cause(), this.image, pc, cycle);
    if (pastStack !== undefined) stray.pastStack = Math.max(stray.pastStack ?? 0, pastStack);
    if (!this.call.tolerant) throw stray;
    this.byInstruction.set(pc, stray);
  }
}
