// Runs code whose arguments are not known. Every register that could hold a pointer gets a buffer of
// its own, far outside the chip's memory, and the lifted operations show which of them are used.
import type { Calling } from '../../machine/call';
import { Interpreter } from '../../machine/interpreter';
import type { Memory, Place } from '../../machine/operations';
import type { ProcessorRun, ProcessorState, Program } from '../../machine/run';
import { junk } from '../../machine/simulator/arguments';

/** By the register that points at each, the bytes of the buffers that are written, and only read. */
export type Traffic = Readonly<Record<'outputs' | 'inputs', ReadonlyMap<number, number>>>;

type Buffers = ReadonlyMap<number, Uint8Array>;

/** Room for the longest product, three times over. */
const SPACING = 0x600;
/** For all the runs of one probe together. */
const MOST_INSTRUCTIONS = 3_000_000;
const MOST_IN_ONE_RUN = 1_000_000;

class ProbeState implements ProcessorState {
  pc: number;
  readonly cycles = 0;
  readonly values: number[];
  readonly stored = new Map<Memory, Map<number, number>>();

  constructor(
    private readonly onEntry: ProcessorRun,
    private readonly isInBuffer: (memory: Memory, address: number) => boolean,
  ) {
    this.pc = onEntry.pc;
    this.values = onEntry.program.isa.places.map((place) =>
      place.kind === 'temporary' ? 0 : onEntry.read(place),
    );
  }

  read({ index }: Place): number {
    return this.values[index];
  }

  byteAt(memory: Memory, address: number): number {
    return (
      this.stored.get(memory)?.get(address) ??
      (this.isInBuffer(memory, address) ? junk(address, 0) : this.onEntry.byteAt(memory, address))
    );
  }

  store(memory: Memory, address: number, byte: number): void {
    const bytes = this.stored.get(memory) ?? new Map<number, number>();
    this.stored.set(memory, bytes.set(address, byte));
  }
}

export class Probe {
  private readonly onEntry: ProcessorRun;
  private readonly memory: Memory;
  private readonly pointers: readonly number[];
  private readonly lowest: number;
  private instructionsLeft = MOST_INSTRUCTIONS;

  constructor(
    private readonly program: Program,
    entry: number,
    private readonly presets: Calling['presets'] = [],
  ) {
    this.onEntry = program.start({ entry, buffers: [{ name: '', size: 1, writable: true }] });
    this.memory = this.onEntry.regions[0].memory;
    this.pointers = [...program.convention.pointers.keys()];
    this.lowest = 2 ** this.memory.addressBits - SPACING * (this.pointers.length + 1);
  }

  /** Undefined if it does not return. */
  traffic(): Traffic | undefined {
    const run = this.run(new Map());
    if (!run) return undefined;
    const inputs = new Map([...run.read].filter(([register]) => !run.written.has(register)));
    return { outputs: run.written, inputs };
  }

  /** What it writes, by pointer, given these inputs. */
  results(inputs: Buffers): Buffers | undefined {
    const run = this.run(inputs);
    if (!run) return undefined;
    return new Map(
      [...run.written].map(([register, size]) => [
        register,
        new Uint8Array(size).map((_, at) =>
          run.state.byteAt(this.memory, this.addressOf(register) + at),
        ),
      ]),
    );
  }

  private addressOf(register: number): number {
    return this.lowest + SPACING * this.pointers.indexOf(register);
  }

  private enter(inputs: Buffers): ProbeState {
    const state = new ProbeState(
      this.onEntry,
      (memory, address) => memory === this.memory && address >= this.lowest,
    );
    for (const register of this.pointers) {
      const address = this.addressOf(register);
      this.program.convention.pointerFrom(register).forEach(({ index, bits }, part) => {
        state.values[index] = Math.floor(address / 2 ** (part * bits)) % 2 ** bits;
      });
      inputs.get(register)?.forEach((byte, at) => state.store(this.memory, address + at, byte));
    }
    for (const [index, value] of this.presets) state.values[index] = value;
    return state;
  }

  private run(
    inputs: Buffers,
  ): { state: ProbeState; read: Map<number, number>; written: Map<number, number> } | undefined {
    const { program } = this;
    const state = this.enter(inputs);
    const interpreter = new Interpreter(program.isa);
    const [read, written] = [new Map<number, number>(), new Map<number, number>()];
    /** Where to go after each of the instructions that are still to run before a jump. */
    const jumps: (number | undefined)[] = Array.from({ length: program.isa.delaySlots });
    const stop = Math.max(0, this.instructionsLeft - MOST_IN_ONE_RUN);
    for (; this.instructionsLeft > stop; this.instructionsLeft--) {
      if (state.pc >= program.image.bytes.length) return { state, read, written };
      const instruction = program.instructionAt(state.pc);
      if (!instruction) return undefined;
      interpreter.run(state, program.liftedAt(state.pc));
      for (const place of interpreter.written) state.values[place.index] = interpreter.read(place);
      for (const { operation, memory, address, bytes, value } of interpreter.accesses) {
        const isStore = operation.kind === 'store';
        for (let at = 0; isStore && at < bytes; at++)
          state.store(memory, address + at, (value >>> (8 * at)) & 0xff);
        const register =
          memory === this.memory
            ? this.pointers[Math.floor((address - this.lowest) / SPACING)]
            : undefined;
        if (register === undefined) continue;
        const sizes = isStore ? written : read;
        sizes.set(
          register,
          Math.max(sizes.get(register) ?? 0, address + bytes - this.addressOf(register)),
        );
      }
      jumps.push(interpreter.jump);
      state.pc = jumps.shift() ?? state.pc + instruction.size;
    }
    return undefined;
  }
}
