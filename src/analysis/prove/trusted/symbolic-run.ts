// Runs one path of a routine on unknown inputs and unknown junk. The simulator runs beside it, and
// is steered down the same path. Addresses never depend on data here, so the simulator's checks of
// each access and of the stack hold for every input that takes the path.
import { formatCount } from '../../../formats/units';
import { registersOnEntry } from '../../../machine/convention';
import { Fault } from '../../../machine/fault';
import type { Address, Jump, Load, Memory, Store, Value } from '../../../machine/operations';
import type { ProcessorRun } from '../../../machine/run';
import { SymbolicMemory, type InitialBytes } from './memory';
import { compute, type Computation, type Results } from './operations';
import { single, soleVariable, type Variable } from './polynomial';
import { Unsettled } from './problem';
import { join, known, onesOf, Word, type Words } from './words';

export const MOST_INSTRUCTIONS = 200_000;

/** Is told what a run does, and has no say in it. */
export interface Spectator {
  /** Before each instruction. */
  reached(address: number, words: Words): void;
  computed(operation: Computation, read: (value: Value) => Word, results: Results): void;
  junk(variable: Variable, name: string): void;
}

export interface Setting {
  readonly machine: ProcessorRun;
  readonly words: Words;
  readonly initial: InitialBytes;
  readonly argumentAt: (memory: Memory, address: number) => Word | undefined;
  /** For each branch on data, in order: whether it is taken. */
  readonly decisions: readonly boolean[];
  readonly spectator?: Spectator;
}

export type Ending =
  | { readonly kind: 'return' }
  /** At a branch on data, with no decision left. */
  | { readonly kind: 'fork'; readonly address: number }
  | { readonly kind: 'fault'; readonly fault: Fault }
  /** At something that it cannot follow. */
  | { readonly kind: 'stop'; readonly cause: string; readonly address: number };

class Fork extends Error {}

export class SymbolicRun {
  readonly memory: SymbolicMemory;
  readonly onEntry: readonly Word[];
  /** Each branch's condition, and what it was taken to be. */
  readonly decided = new Map<Variable, bigint>();
  readonly forks: number[] = [];
  hasMultipliedData = false;
  private readonly places: Word[];

  constructor(private readonly setting: Setting) {
    const { machine, words, initial, argumentAt, spectator } = setting;
    const { isa, convention } = machine.program;
    const junk = (bits: number, name: string): Word =>
      new Word(bits, () => {
        const variable = words.fresh([0n, onesOf(bits)]);
        spectator?.junk(variable, name);
        return { polynomial: single(variable), range: words.ranges[variable] };
      });
    const given = [
      ...registersOnEntry(convention, machine.call, machine.regions).map(([index]) => index),
      ...[isa.stackPointer, isa.linkRegister, convention.zero].map((place) => place?.index),
    ];
    this.onEntry = isa.places.map((place) =>
      given.includes(place.index)
        ? known(BigInt(machine.read(place)), place.bits)
        : junk(place.bits, place.name),
    );
    this.places = [...this.onEntry];
    this.memory = new SymbolicMemory(words, machine, initial, argumentAt, junk);
  }

  readonly read = (value: Value): Word =>
    value.kind === 'constant' ? known(BigInt(value.value), value.bits) : this.places[value.index];

  run(): Ending {
    const { machine, words, spectator } = this.setting;
    const { program } = machine;
    // A jump waits here while its delay slots run.
    const jumps = new Array<number | undefined>(program.isa.delaySlots).fill(undefined);
    let address = machine.pc;
    try {
      for (let count = 0; !machine.finished; count++) {
        if (count === MOST_INSTRUCTIONS)
          throw new Unsettled(`it passes the limit of ${formatCount(count)} instructions`);
        address = machine.pc;
        spectator?.reached(address, words);
        jumps.push(this.execute(address));
        machine.step();
        const expected = jumps.shift() ?? address + (program.instructionAt(address)?.size ?? 0);
        if (this.forks.length > 0) machine.steer(expected);
        if (machine.pc !== expected)
          throw new Unsettled('the simulator goes another way from here');
        this.numberIn(program.isa.stackPointer, 'the stack pointer');
      }
      return { kind: 'return' };
    } catch (error) {
      if (error instanceof Fork) return { kind: 'fork', address };
      if (error instanceof Fault) return { kind: 'fault', fault: error };
      if (error instanceof Unsettled) return { kind: 'stop', cause: error.message, address };
      throw error;
    }
  }

  /** Returns where it jumps to, if it does. */
  private execute(address: number): number | undefined {
    const { machine, words, spectator } = this.setting;
    for (const operation of machine.program.liftedAt(address)) {
      const { onlyIf, trapsOn } = operation;
      if (onlyIf && this.numberIn(onlyIf.place, onlyIf.place.name) !== onlyIf.equals) continue;
      if ('target' in operation) return this.jump(operation, address);
      if ('address' in operation) {
        this.access(operation);
        continue;
      }
      const results = compute(words, operation, this.read);
      spectator?.computed(operation, this.read, results);
      for (const [place, word] of results) if (place) this.places[place.index] = word;
      if (operation.kind === 'multiply' && results[0][1].value === undefined)
        this.hasMultipliedData = true;
      if (trapsOn) words.demand('nothing traps', this.read(trapsOn), known(0n, trapsOn.bits));
    }
    return undefined;
  }

  private numberIn(value: Value | Word, what: string): number {
    const { value: number } = value instanceof Word ? value : this.read(value);
    if (number === undefined) throw new Unsettled(`${what} depends on the data or on junk`);
    return Number(number);
  }

  private addressOf({ memory, base, index, offset }: Address): number {
    const parts = [join(base.map(this.read)), ...(index ? [this.read(index)] : [])];
    const total = parts.reduce((sum, part) => sum + this.numberIn(part, 'this address'), offset);
    return Number(BigInt.asUintN(memory.addressBits, BigInt(total)));
  }

  private access(operation: Load | Store): void {
    const { memory } = operation.address;
    const address = this.addressOf(operation.address);
    if (operation.kind === 'store')
      return this.memory.store(memory, address, this.read(operation.from));
    const { to } = operation;
    const mapped = memory.mapped?.get(address);
    this.places[to.index] = mapped
      ? this.setting.words.slice(this.read(mapped), 0, to.bits)
      : this.memory.load(memory, address, to.bits / 8);
  }

  private jump({ target, condition }: Jump, address: number): number | undefined {
    if (condition && !this.isSet(this.read(condition), address)) return undefined;
    return this.numberIn(target, 'where this jump goes');
  }

  private isSet(condition: Word, address: number): boolean {
    const { words, decisions } = this.setting;
    if (condition.value !== undefined) return condition.value === 1n;
    const { quantity } = condition;
    const bit = soleVariable(quantity.polynomial) ?? words.name(quantity);
    if (!this.decided.has(bit)) {
      if (this.forks.length === decisions.length) throw new Fork();
      this.decided.set(bit, BigInt(decisions[this.forks.length]));
      this.forks.push(address);
    }
    return this.decided.get(bit) === 1n;
  }
}
