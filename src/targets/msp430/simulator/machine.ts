// The MSP430F149 as a strict chip that runs one call.
import { formatAddress } from '../../../formats/units';
import type { Call, Violation } from '../../../machine/call';
import { Code } from '../../../machine/code';
import type { Memory } from '../../../machine/operations';
import type { Program, StackObserver, Storage } from '../../../machine/run';
import { describeStrayAccess, READ, WRITE } from '../../../machine/simulator/arguments';
import { Simulator } from '../../../machine/simulator/simulator';
import type { Image } from '../../../toolchain/image';
import { EABI, violationsOf } from '../convention';
import type { Decoded } from '../decoded';
import { ISA } from '../isa';
import { CHIP_NAME, FLASH, isInMultiplier, MULTIPLIER, multiplierNameAt, RAM } from '../memory-map';
import * as places from '../places';
import * as arithmetic from './arithmetic';
import { enter, MULTIPLIED_AT, RETURN_ADDRESS, STACK_TOP, type Entry } from './entry';
import { multiply } from './multiplier';
import { Does, From, Prepared, Shortcut, To } from './prepared';

const SP = places.STACK_POINTER.index;
const C = places.CARRY.index;
const MODE = places.MULTIPLIER_MODE.index;
const LOW_POWER_BITS = 0xf0;

// Local bindings, which the run loop reaches faster than imports.
const { add, compute, flagged, isTaken } = arithmetic;
const MOVE = Shortcut.Move;
const ADD = Shortcut.Add;
const ROTATE = Shortcut.RotateRight;
const COMPUTE = Shortcut.Compute;
const COMPARE = Shortcut.Compare;

export class Msp430Program extends Code<Decoded> implements Program {
  readonly convention = EABI;
  /** By word address. Each is prepared when it first runs. */
  readonly prepared: (Prepared | undefined)[];

  constructor(image: Image) {
    super(ISA, image);
    this.prepared = new Array<Prepared | undefined>(image.bytes.length >> 1).fill(undefined);
  }

  start(call: Call): Machine {
    return new Machine(this, call, enter(this.image, call));
  }
}

function describeRegion(address: number): string | undefined {
  if (address < RAM.start) return 'a peripheral that a routine may not use';
  if (address >= FLASH.start) return 'in flash, outside the image';
  return address >= RAM.end ? 'beyond the RAM' : undefined;
}

export class Machine extends Simulator<Msp430Program> {
  private readonly allowed: Uint8Array;
  private readonly argumentsEnd: number;

  constructor(program: Msp430Program, call: Call, entry: Entry) {
    super(program, call, entry.regions, entry.state);
    this.allowed = entry.allowed;
    this.argumentsEnd = entry.argumentsEnd;
  }

  get finished(): boolean {
    return this.pc === RETURN_ADDRESS && this.words[SP] === RAM.end;
  }

  get stackDepth(): number {
    return STACK_TOP - this.words[SP];
  }

  override violations(): Violation[] {
    return violationsOf(this);
  }

  /** Every instruction always takes the same cycles, so they tell how often it has run. */
  override executions(): Uint32Array {
    return this.cyclesAt.map(
      (cycles, address) => cycles && cycles / (this.program.instructionAt(address)?.cycles ?? 1),
    );
  }

  /** The commonest instructions, which cannot fault, run here. `execute` can run any. */
  storageAt(_: Memory, address: number): Storage | undefined {
    if (address < RAM.start) return undefined;
    return address < RAM.start + this.staticBytes || address >= STACK_TOP ? 'initialised' : 'plain';
  }

  protected executeUntil(stop: number): void {
    const { words, data, cyclesAt } = this;
    const { prepared } = this.program;
    let { pc, cycles } = this;
    while (cycles < stop) {
      const instruction = prepared[pc >> 1];
      if (instruction === undefined || words[SP] >= instruction.shortcutBelow) {
        this.pc = pc;
        this.cycles = cycles;
        this.execute(instruction ?? this.prepare(pc));
        ({ pc, cycles } = this);
        if (pc === RETURN_ADDRESS) return;
        continue;
      }
      const { shortcut, destinationIndex: to } = instruction;
      let source = words[instruction.sourceIndex] + instruction.sourceNumber;
      if (instruction.readsStack) source = data[source] | (data[source + 1] << 8);
      cyclesAt[pc] += instruction.cycles;
      cycles += instruction.cycles;
      pc = instruction.next;
      if (shortcut === ROTATE)
        words[to] = flagged(words, (source >> 1) | (words[C] << 15), source & 1, 0, 16);
      else if (shortcut === ADD) words[to] = add(words, words[to], source, 0, 16);
      else if (shortcut === MOVE) words[to] = source;
      else if (shortcut === COMPUTE) words[to] = compute(words, instruction, words[to], source);
      else if (shortcut === COMPARE) compute(words, instruction, words[to], source);
      else {
        if (isTaken(words, instruction)) pc = source;
        this.noteTurn(pc);
      }
    }
    this.pc = pc;
    this.cycles = cycles;
  }

  /** `pc` and `cycles` stay at the start of the instruction until it is done, so a fault names it. */
  private execute(instruction: Prepared): void {
    const { words, pc } = this;
    const { mask, bits, to } = instruction;
    let { next } = instruction;

    let source = instruction.sourceNumber;
    if (instruction.source === From.Place) source = words[instruction.sourceIndex];
    else if (instruction.source === From.Memory) source = this.readSource(instruction);
    else if (instruction.source === From.Flags) source = this.statusRegister();

    let held = instruction.destinationNumber;
    if (instruction.held === From.Place) held = words[instruction.destinationIndex];
    else if (instruction.held === From.Memory)
      held = this.load((held + words[instruction.destinationIndex]) & 0xffff, bits, false);
    else if (instruction.held === From.Flags) held = this.statusRegister();

    if (instruction.does === Does.ReturnFromInterrupt) {
      this.setStatusRegister(this.pop(false));
      source = this.pop(true);
    }
    const result = compute(words, instruction, held & mask, source & mask);
    if (to === To.Place) words[instruction.destinationIndex] = result;
    else if (to !== To.Nowhere) next = this.deliver(instruction, result);

    this.cyclesAt[pc] += instruction.cycles;
    this.cycles += instruction.cycles;
    this.pc = next;
    if (this.observer) this.tellObserver(this.observer, pc, instruction);
    if (next >= this.code.length || next < FLASH.start || next & 1) this.checkExit(pc, to);
  }

  private prepare(pc: number): Prepared {
    if (pc < FLASH.start || pc >= this.code.length || pc & 1)
      this.fail(pc, `there is no instruction at ${formatAddress(pc)}`);
    const instruction = this.program.instructionAt(pc);
    if (!instruction) {
      const opcode = formatAddress(this.code[pc] | (this.code[pc + 1] << 8));
      this.fail(pc, `illegal opcode ${opcode} for the ${CHIP_NAME}`);
    }
    return (this.program.prepared[pc >> 1] = new Prepared(instruction, this.code.length));
  }

  /** After the instruction at `pc`, so that an observer has seen a return that goes astray. */
  private checkExit(pc: number, to: To): void {
    if (this.finished) return;
    const next = this.pc;
    const isInside = next >= FLASH.start && next < this.code.length;
    const cause = `goes on to ${formatAddress(next)}, ${isInside ? 'an odd address' : 'outside the code'}`;
    this.fail(pc, to === To.Return ? `${cause}; a pop may be missing` : cause);
  }

  private tellObserver(observer: StackObserver, pc: number, { to, pops }: Prepared): void {
    if (to === To.Return) observer.returned(pc);
    else if (to === To.Call) observer.called(pc, false);
    else if (to === To.Push) observer.pushed?.(pc);
    else if (pops) observer.popped?.(pc);
  }

  /** Puts a result anywhere but in a general register, and gives the next instruction's address. */
  private deliver(instruction: Prepared, result: number): number {
    const { words } = this;
    const { next, bits, destinationIndex } = instruction;
    switch (instruction.to) {
      case To.Memory:
        this.store(
          (words[destinationIndex] + instruction.destinationNumber) & 0xffff,
          bits,
          result,
        );
        return next;
      case To.FirstFactor:
        words[destinationIndex] = result;
        words[MODE] = instruction.choice;
        return next;
      case To.SecondFactor:
        words[destinationIndex] = result;
        words[MULTIPLIED_AT] = this.cycles + instruction.cycles;
        multiply(words);
        return next;
      case To.Push:
        this.push(result, bits);
        return next;
      case To.StackPointer:
        this.moveStackPointer(result);
        return next;
      case To.Flags:
        this.setStatusRegister(result);
        return next;
      case To.ReadOnly:
        return this.fail(this.pc, 'writes SUMEXT, which can only be read');
      case To.Call:
        this.push(next, 16);
    }
    this.noteTurn(result);
    return result;
  }

  private statusRegister(): number {
    return places.STATUS_BITS.reduce((sum, [flag, at]) => sum | (this.read(flag) << at), 0);
  }

  private setStatusRegister(value: number): void {
    if (value & LOW_POWER_BITS)
      this.fail(this.pc, 'sets a low-power mode, which a routine may not');
    for (const [flag, at] of places.STATUS_BITS) this.set(flag, (value >> at) & 1);
  }

  private readSource(instruction: Prepared): number {
    if (instruction.pops) return this.pop(instruction.to === To.Return);
    const { sourceIndex, sourceNumber, step, bits, isIndirect } = instruction;
    const pointer = this.words[sourceIndex];
    const value = this.load((pointer + sourceNumber) & 0xffff, bits, isIndirect);
    this.words[sourceIndex] = (pointer + step) & 0xffff;
    return value;
  }

  private permits(address: number, bits: number, access: number): boolean {
    if (address >= STACK_TOP || (bits === 16 && address & 1)) return false;
    const last = address + (bits >> 4);
    return address >= this.words[SP] || (this.allowed[address] & this.allowed[last] & access) !== 0;
  }

  private load(address: number, bits: number, isIndirect: boolean): number {
    const { data, code } = this;
    if (this.permits(address, bits, READ)) return data[address] | (data[address + 1] << 8);
    const last = address + (bits >> 4);
    if (address >= FLASH.start && last < code.length && !(bits === 16 && address & 1))
      return code[address] | (code[last] << 8);
    const place = places.MEMORY.mapped?.get(address);
    if (!place) {
      this.checkUnusual(address, bits, READ);
      return data[address] | (data[address + 1] << 8);
    }
    if (isIndirect && address >= MULTIPLIER.RESLO && this.words[MULTIPLIED_AT] === this.cycles) {
      this.fail(
        this.pc,
        `reads ${place.name} through a pointer before the product is ready; put another instruction after the write to OP2`,
      );
    }
    return this.words[place.index];
  }

  private store(address: number, bits: number, value: number): void {
    if (!this.permits(address, bits, WRITE)) this.checkUnusual(address, bits, WRITE);
    this.data[address] = value;
    if (bits === 16) this.data[address + 1] = value >> 8;
  }

  /** It returns only for plain RAM, and then only for scratch or in a tolerant call. */
  private checkUnusual(address: number, bits: number, access: number): void {
    const stray = (at: number, what?: string): never =>
      this.fail(this.pc, describeStrayAccess(at, access, this.regions, what));
    if (address & 1 && (bits === 16 || isInMultiplier(address)))
      return stray(
        address,
        bits === 16
          ? 'but a word must lie at an even address'
          : "the high byte of a multiplier's register",
      );
    const name = multiplierNameAt(address);
    if (name) return stray(address, `which is ${name}, through a pointer; Carrylab needs &${name}`);
    if (address >= FLASH.start && access === WRITE) return stray(address, 'which is in flash');
    // The first byte of a word may be the last of an argument.
    const isCutShort = address < STACK_TOP && (this.allowed[address] & access) !== 0;
    const first = isCutShort ? address + 1 : address;
    if (address < RAM.start || address >= STACK_TOP) return stray(first, describeRegion(address));
    const pastStack = address >= this.argumentsEnd ? this.words[SP] - address : undefined;
    this.accessElsewhere(() => describeStrayAccess(first, access, this.regions), pastStack);
  }

  private push(value: number, bits: number): void {
    this.moveStackPointer(this.words[SP] - 2);
    this.store(this.words[SP], bits, value);
  }

  private pop(returns: boolean): number {
    const { words, data } = this;
    const top = words[SP];
    if (top >= STACK_TOP && !returns) this.fail(this.pc, 'pops more than it has pushed');
    words[SP] = top + 2;
    return data[top] | (data[top + 1] << 8);
  }

  private moveStackPointer(top: number): void {
    const depth = STACK_TOP - top;
    if (depth < 0) this.fail(this.pc, "the stack pointer is in the caller's frame");
    if (top & 1) this.fail(this.pc, 'the stack pointer must stay even');
    if (top < this.argumentsEnd)
      this.fail(this.pc, `the stack, ${depth} bytes deep, reaches the arguments`);
    this.words[SP] = top;
    if (depth > this.stackBytes) this.stackBytes = depth;
  }
}
