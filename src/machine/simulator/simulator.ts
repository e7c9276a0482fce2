// What our own simulators share. Each adds its run loop, which checks every access and the stack.
import { DEFAULT_CYCLE_BUDGET, type Call, type Region, type Violation } from '../call';
import { unpreserved } from '../convention';
import { Fault, overBudget, type Stray } from '../fault';
import type { Memory } from '../operations';
import {
  bytesAt,
  pathAfter,
  type Hazard,
  type ProcessorRun,
  type Program,
  type StackObserver,
  type Storage,
} from '../run';
import { State } from './state';
import { Strays } from './strays';

export abstract class Simulator<Loaded extends Program = Program>
  extends State
  implements ProcessorRun
{
  abstract readonly finished: boolean;
  abstract readonly stackDepth: number;
  stackBytes = 0;
  path = 0;
  observer?: StackObserver;
  readonly cyclesAt: Uint32Array;
  /** By address: how often each instruction has run. */
  protected readonly timesAt: Uint32Array;
  private readonly strayed: Strays;

  constructor(
    readonly program: Loaded,
    readonly call: Call,
    readonly regions: readonly Region[],
    readonly onEntry: State,
  ) {
    const { memoryMap, code, words, data, pc } = onEntry;
    super(memoryMap, code, words.slice(), data.slice(), pc);
    this.cyclesAt = new Uint32Array(code.length);
    this.timesAt = new Uint32Array(code.length);
    this.strayed = new Strays(call, program.image);
  }

  /**
   * Runs whole instructions until `stop` cycles have passed or the routine has returned, and counts
   * them in `cyclesAt` and `timesAt`. `pc` and `cycles` must be up to date when it tells the observer.
   */
  protected abstract executeUntil(stop: number): void;

  abstract storageAt(memory: Memory, address: number): Storage | undefined;

  runTo(cycle: number): void {
    const { budget = DEFAULT_CYCLE_BUDGET } = this.call;
    if (!this.finished) this.executeUntil(Math.min(cycle, budget));
    if (this.cycles >= budget && !this.finished) this.fail(this.pc, overBudget(budget), 'timeout');
  }

  step(): void {
    this.runTo(this.cycles + 1);
  }

  steer(address: number): void {
    this.pc = address;
  }

  executions(): Uint32Array {
    return this.timesAt;
  }

  argument(name: string): Uint8Array {
    const [{ memory, address, size }] = this.regions.filter((region) => region.name === name);
    return bytesAt(this, memory, address, size);
  }

  returned(): { name: string; value: number } {
    const { returned } = this.program.convention;
    return { name: returned.name, value: this.read(returned) };
  }

  violations(): Violation[] {
    return unpreserved(this.program.convention.preserved, this);
  }

  hazards(): Hazard[] {
    return [];
  }

  strays(): Stray[] {
    return this.strayed.list();
  }

  protected get staticBytes(): number {
    return this.program.image.statics?.length ?? 0;
  }

  /** For an access to plain memory that is neither an argument nor reserved stack. It may be scratch. */
  protected accessElsewhere(cause: () => string, pastStack?: number): void {
    if (pastStack === undefined || !this.strayed.isScratch(pastStack))
      this.strayed.meet(this.pc, this.cycles, cause, pastStack);
    else this.stackBytes = Math.max(this.stackBytes, this.stackDepth + pastStack);
  }

  /** After every instruction that could have gone another way, with where it did go. */
  protected noteTurn(to: number): void {
    this.path = pathAfter(this.path, to);
  }

  protected fail(address: number, cause: string, kind: Fault['kind'] = 'fault'): never {
    throw new Fault(kind, cause, this.program.image, address, this.cycles);
  }
}
