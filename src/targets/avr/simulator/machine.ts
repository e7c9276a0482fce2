// avr8js as a strict chip that runs one call. avr8js itself never reports a fault, and its stack
// instructions bypass its memory hooks, so each instruction is checked before it runs. A local `pc`
// counts words, as avr8js does; whatever leaves this file is in bytes.
import { avrInstruction, CPU } from 'avr8js';
import { formatAddress } from '../../../formats/units';
import {
  DEFAULT_CYCLE_BUDGET,
  type Call,
  type Region,
  type Violation,
} from '../../../machine/call';
import { Fault, overBudget, type Stray } from '../../../machine/fault';
import type { Memory } from '../../../machine/operations';
import type { PeripheralMoment } from '../../../machine/peripheral-view';
import {
  pathAfter,
  type Hazard,
  type ProcessorRun,
  type ProcessorState,
  type Program,
  type StackObserver,
  type Storage,
} from '../../../machine/run';
import { READ, WRITE } from '../../../machine/simulator/arguments';
import { Strays } from '../../../machine/simulator/strays';
import { AVR_GCC, violationsOf } from '../convention';
import { ChipState, isPort, RAMPZ, readWord, SPH, SPL, SREG } from '../data-space';
import type { Peripherals } from '../peripherals';
import type { Bus } from '../peripherals/bus';
import type { PeripheralName } from '../peripherals/peripheral';
import { enter, type Entry } from './entry';
import { executeCorrected as importedExecute } from './errata';
import { Flash, Watch } from './flash';
import { describeForbidden, isOnStack, storageAt } from './memory-map';
import { Snapshot } from './snapshot';
import { SplitWrites } from './split-writes';

// Local bindings, for the same reason as in errata.ts.
const execute = avrInstruction;
const executeCorrected = importedExecute;

const UNSUPPORTED = new Set(['sleep', 'break', 'spm']);
/** avr8js adds this much to the SRAM that it is asked for, for the registers and ports. */
const BELOW_SRAM = 0x100;
const AMPLE_SRAM = 0x8000;
const NO_PERMISSIONS = new Uint8Array();

export class AvrProgram extends Flash implements Program {
  readonly convention = AVR_GCC;

  constructor(
    chip: Flash['chip'],
    isa: Flash['isa'],
    image: Flash['image'],
    readonly peripherals?: Peripherals,
  ) {
    super(chip, isa, image);
  }

  start(call: Call): Machine {
    return new Machine(this, call, enter(this.chip, call, this.image.statics));
  }
}

export class Machine extends ChipState implements ProcessorRun {
  readonly cyclesAt: Uint32Array;
  path = 0;
  observer?: StackObserver;
  readonly bus?: Bus;
  readonly onEntry: Snapshot;
  private readonly splitWrites: SplitWrites;
  private readonly strayed: Strays;
  /** By word address. */
  private readonly decisionsAt: Uint32Array;
  private readonly cpu: CPU;
  private readonly allowed: Uint8Array;
  private readonly argumentsEnd: number;
  private lowestStackPointer: number;
  private halfWrittenStackPointer = false;
  private previousPc = 0;

  constructor(
    readonly program: AvrProgram,
    readonly call: Call,
    private readonly entry: Entry,
  ) {
    const cpu = new CPU(program.words, entry.data.length - BELOW_SRAM);
    const code = program.image.bytes;
    super(cpu.data, code);
    this.cpu = cpu;
    this.data.set(entry.data);
    cpu.pc = this.previousPc = call.entry / 2;
    this.onEntry = new Snapshot(entry.data, code, call.entry, 0);
    this.lowestStackPointer = entry.stackPointer;
    this.decisionsAt = new Uint32Array(code.length / 2);
    this.cyclesAt = new Uint32Array(code.length);
    this.splitWrites = new SplitWrites(program);
    this.strayed = new Strays(call, program.image);
    if (call.peripheral) {
      if (!program.peripherals) throw new Error('This program was loaded without peripherals.');
      this.bus = new program.peripherals.Bus(call.peripheral as PeripheralName, entry, this.data);
    }
    // A peripheral must catch up before any access, so with one they all take the slow way.
    this.allowed = this.bus ? NO_PERMISSIONS : entry.allowed;
    this.argumentsEnd = Math.max(
      entry.chip.sramStart + entry.staticBytes,
      ...entry.regions.map((r) => r.address + r.size),
    );
  }

  get pc(): number {
    return 2 * this.cpu.pc;
  }

  get cycles(): number {
    return this.cpu.cycles;
  }

  get regions(): readonly Region[] {
    return this.entry.regions;
  }

  get finished(): boolean {
    return this.cpu.pc === this.entry.returnAddress && this.stackPointer === this.data.length - 1;
  }

  get stackBytes(): number {
    return this.entry.stackPointer - this.lowestStackPointer;
  }

  get stackDepth(): number {
    return this.entry.stackPointer - this.stackPointer;
  }

  private get stackPointer(): number {
    return readWord(this.data, SPL);
  }

  /** An instruction's cycles tell how often it has run, unless they vary. */
  executions(): Uint32Array {
    const { program, decisionsAt, cyclesAt } = this;
    const times = new Uint32Array(cyclesAt.length);
    for (let pc = 0; pc < decisionsAt.length; pc++) {
      const cycles = cyclesAt[2 * pc];
      if (cycles === 0) continue;
      times[2 * pc] = decisionsAt[pc] || cycles / (program.instructionAt(2 * pc)?.cycles ?? 1);
    }
    return times;
  }

  step(): void {
    this.runTo(this.cpu.cycles + 1);
  }

  runTo(cycle: number): void {
    const { budget = DEFAULT_CYCLE_BUDGET } = this.call;
    this.previousPc = this.executeUntil(Math.min(cycle, budget));
    this.bus?.catchUp(this.cycles);
    if (this.cycles >= budget && !this.finished)
      this.fail(this.cpu.pc, overBudget(budget), 'timeout');
  }

  steer(address: number): void {
    this.cpu.pc = address / 2;
  }

  storageAt({ holdsCode }: Memory, address: number): Storage | undefined {
    return holdsCode ? 'initialised' : storageAt(address, this.entry);
  }

  snapshot(): Snapshot {
    const { data, code, pc, cycles, halfWrittenStackPointer } = this;
    const peripheral = this.bus?.peripheral.state.slice();
    return new Snapshot(data.slice(), code, pc, cycles, halfWrittenStackPointer, peripheral);
  }

  restore(snapshot: Snapshot): void {
    this.data.set(snapshot.data);
    this.cpu.pc = this.previousPc = snapshot.pc / 2;
    this.cpu.cycles = snapshot.cycles;
    this.halfWrittenStackPointer = snapshot.halfWrittenStackPointer;
    this.bus?.restore(snapshot.cycles, snapshot.peripheral);
  }

  argument(name: string): Uint8Array {
    const { address = 0, size = 0 } = this.regions.find((region) => region.name === name) ?? {};
    return this.data.slice(address, address + size);
  }

  returned(): { name: string; value: number } {
    return { name: AVR_GCC.returned.name, value: this.read(AVR_GCC.returned) };
  }

  violations(): Violation[] {
    return violationsOf(this);
  }

  hazards(): Hazard[] {
    return this.splitWrites.hazards();
  }

  strays(): Stray[] {
    return this.strayed.list();
  }

  /** The run stopped at the first byte too many, so it is made again on a chip with more SRAM. */
  stackShortage(): { needed: number; free: number } | undefined {
    const { chip, isa, image } = this.program;
    const roomy = new AvrProgram(
      { ...chip, sramBytes: AMPLE_SRAM },
      isa,
      image,
      this.program.peripherals,
    ).start(this.call);
    try {
      roomy.runTo(Infinity);
    } catch (error) {
      if (error instanceof Fault) return undefined;
      throw error;
    }
    const free = this.entry.stackPointer + 1 - this.argumentsEnd;
    return roomy.stackBytes > free ? { needed: roomy.stackBytes, free } : undefined;
  }

  peripheralAfter(before: ProcessorState): PeripheralMoment | undefined {
    const view = this.bus?.peripheral.view();
    return (
      view &&
      this.program.peripherals?.attention(this.program, view, this.cycles > 0 ? before : undefined)
    );
  }

  /** Returns the last pc. V8 compiles the loop mid-run, and would bail out on any code after it. */
  private executeUntil(stop: number): number {
    const { cpu, cyclesAt } = this;
    const { watches, corrections } = this.program;
    const lastStart = stop - 1;
    let previous = this.previousPc;
    while (cpu.cycles < stop) {
      const { pc, cycles } = cpu;
      const watch: Watch = watches[pc];
      if (watch === Watch.Nothing && cycles < lastStart) {
        execute(cpu);
      } else if (watch === Watch.Load || watch === Watch.Store) {
        this.checkAccess(pc, watch === Watch.Load ? READ : WRITE);
        execute(cpu);
      } else if (watch === Watch.Erratum || watch === Watch.Nothing) {
        executeCorrected(cpu, corrections[pc]);
      } else if (watch === Watch.Decision) {
        this.decisionsAt[pc]++;
        execute(cpu);
        this.noteTurn();
      } else if (watch > Watch.Decision) {
        this.executeWatched(pc, watch);
      } else {
        if (this.finished) break;
        this.decode(pc, previous);
        continue;
      }
      cyclesAt[2 * pc] += cpu.cycles - cycles;
      previous = pc;
    }
    return previous;
  }

  private noteTurn(): void {
    this.path = pathAfter(this.path, this.cpu.pc);
  }

  private decode(pc: number, previous: number): void {
    if (pc < 0 || 2 * pc >= this.code.length) {
      const returned = (this.program.watches[previous] as Watch) === Watch.Return;
      const cause = `goes on to ${formatAddress(2 * (pc & this.entry.returnAddress))}, outside the code`;
      this.fail(previous, returned ? `${cause}; a pop may be missing` : cause);
    }
    const instruction = this.program.instructionAt(2 * pc);
    if (!instruction) {
      const opcode = formatAddress(this.program.words[pc]);
      this.fail(pc, `illegal opcode ${opcode} for the ${this.entry.chip.name}`);
    }
    const { mnemonic } = instruction.form;
    if (UNSUPPORTED.has(mnemonic)) this.fail(pc, `${mnemonic} cannot be used in a routine`);
    this.program.prepare(pc, instruction);
  }

  private checkAccess(pc: number, access: number): void {
    const address = this.program.addressUsed(pc, this.data);
    const isSettled = !this.bus && !this.halfWrittenStackPointer;
    if (isSettled && isOnStack(address, this.data, this.entry)) return;
    if (!(this.allowed[address] & access)) this.checkUnusualAccess(pc, address, access);
  }

  /** Apart from `checkAccess`, so that that is small enough to be compiled into the run loop. */
  private checkUnusualAccess(pc: number, address: number, access: number): void {
    if (isPort(this.entry.chip, address)) return this.accessPort(pc, address, access);
    const { bus, data, cycles } = this;
    if (!bus?.permits(address, access)) this.settleStackPointer(pc);
    if (bus) {
      const stored = access === WRITE ? data[this.program.registerStored(pc)] : undefined;
      this.failOn(pc, bus.access(cycles, address, stored));
    } else if (!isOnStack(address, data, this.entry)) {
      this.accessElsewhere(pc, address, access);
    }
  }

  /** Neither an argument nor reserved stack. It may be scratch. */
  private accessElsewhere(pc: number, address: number, access: number): void {
    const { entry, strayed } = this;
    const cause = (): string => describeForbidden(address, access, entry);
    if (address < entry.chip.sramStart || address > entry.stackPointer) this.fail(pc, cause());
    const pastStack = address >= this.argumentsEnd ? this.stackPointer + 1 - address : undefined;
    if (pastStack === undefined || !strayed.isScratch(pastStack))
      strayed.meet(2 * pc, this.cycles, cause, pastStack);
    else this.lowestStackPointer = Math.min(this.lowestStackPointer, address - 1);
  }

  /** A port is the same by its data address as by `in` and `out`. */
  private accessPort(pc: number, address: number, access: number): void {
    if (access === READ || (address !== SPL && address !== SPH)) return;
    this.bus?.catchUp(this.cycles);
    // The store is made early, so that the run loop needs no check after one.
    this.data[address] = this.data[this.program.registerStored(pc)];
    this.noteStackPointerWrite(pc, address);
    this.checkPeripheralStack(pc);
  }

  private executeWatched(pc: number, watch: Watch): void {
    const { chip, stackPointer: onEntry } = this.entry;
    this.bus?.catchUp(this.cpu.cycles);
    if (watch !== Watch.StackPointerWrite && watch !== Watch.FlashRead) this.settleStackPointer(pc);
    if (watch === Watch.Push) this.reserveStack(pc, this.stackPointer - 1);
    else if (watch === Watch.Call)
      this.reserveStack(pc, this.stackPointer - chip.returnAddressBytes);
    else if (watch === Watch.FlashRead) this.checkFlashRead(pc);
    else if (watch === Watch.Pop && this.stackPointer >= onEntry) {
      this.fail(pc, 'pops more than it has pushed');
    } else if (watch === Watch.Return && this.stackPointer > onEntry) {
      this.fail(pc, 'returns with an empty stack');
    }

    execute(this.cpu);

    if (watch === Watch.Call || watch === Watch.Return) this.noteTurn();
    if (watch === Watch.Push) this.observer?.pushed?.(2 * pc);
    else if (watch === Watch.Pop) this.observer?.popped?.(2 * pc);
    else if (watch === Watch.Call) this.observer?.called(2 * pc, this.cpu.pc === pc + 1);
    else if (watch === Watch.Return) this.observer?.returned(2 * pc);
    else if (watch === Watch.StackPointerWrite) {
      this.noteStackPointerWrite(pc, this.program.addressUsed(pc, this.data));
    }
    this.checkPeripheralStack(pc);
  }

  /** Between the writes of its two bytes, the stack pointer means nothing. */
  private noteStackPointerWrite(pc: number, address: number): void {
    this.halfWrittenStackPointer = !this.halfWrittenStackPointer;
    if (this.halfWrittenStackPointer)
      return this.splitWrites.noteFirst(pc, address, this.data[SREG]);
    this.splitWrites.noteSecond(pc, address, this.data[SREG]);
    this.reserveStack(pc, this.stackPointer);
  }

  private checkPeripheralStack(pc: number): void {
    if (this.bus && !this.halfWrittenStackPointer)
      this.failOn(pc, this.bus.checkStack(this.finished));
  }

  /** Code may move the stack pointer by one of its bytes alone. Using the stack shows that it has. */
  private settleStackPointer(pc: number): void {
    if (!this.halfWrittenStackPointer) return;
    this.halfWrittenStackPointer = false;
    this.reserveStack(pc, this.stackPointer);
  }

  private reserveStack(pc: number, stackPointer: number): void {
    if (stackPointer > this.entry.stackPointer)
      this.fail(pc, "the stack pointer is in the caller's frame");
    if (stackPointer >= this.lowestStackPointer) return;
    if (stackPointer < this.argumentsEnd - 1) {
      const depth = this.entry.stackPointer - stackPointer;
      this.fail(pc, `the stack, ${depth} bytes deep, reaches the arguments`);
    }
    this.lowestStackPointer = stackPointer;
  }

  private checkFlashRead(pc: number): void {
    const extended = this.program.instructionAt(2 * pc)?.mnemonic === 'elpm';
    const address = readWord(this.data, 30) | (extended ? this.data[RAMPZ] << 16 : 0);
    if (address >= this.code.length) {
      this.fail(pc, `reads flash at ${formatAddress(address)}, outside the image`);
    }
  }

  private failOn(pc: number, cause?: string): void {
    if (cause) this.fail(pc, cause);
  }

  private fail(pc: number, cause: string, kind: Fault['kind'] = 'fault'): never {
    throw new Fault(kind, cause, this.program.image, 2 * pc, this.cpu.cycles);
  }
}
