// All of a run but its loop: the checks on what an instruction touches, and the faults.
import { formatAddress } from '../../../formats/units';
import type { Call } from '../../../machine/call';
import type { Code } from '../../../machine/code';
import type { Memory } from '../../../machine/operations';
import type { Program, Storage } from '../../../machine/run';
import { describeStrayAccess } from '../../../machine/simulator/arguments';
import { Simulator } from '../../../machine/simulator/simulator';
import { formatByte } from '../instructions/disassemble';
import type { Decoded } from '../instructions/encoding';
import {
  IRAM_BYTES,
  IRAM_SCRATCH,
  STACK_START,
  XRAM_BYTES,
  XRAM_SCRATCH_BYTES,
} from '../memory-map';
import { A, BANK_BITS, DPH, DPL, IRAM, PAGE, PSW_FLAGS, STACK_POINTER } from '../places';
import { CALLER, ENTRY_SP, type Entry } from './entry';
import { IRAM_SLOT, PSW_SLOT } from './slots';
import { Action, isStackSlot, stepFor, Unsupported, type Step } from './steps';

export type Prepared = Code<Decoded> & Program & { readonly steps: (Step | undefined)[] };

const SP = STACK_POINTER.index;

/** Each check blames the instruction at `pc`, which has not yet been left. */
export abstract class CheckedSimulator extends Simulator<Prepared> {
  private readonly allowed: Uint8Array;
  /** The address of the instruction that has left the code, once one has. */
  protected lastInCode = 0;

  constructor(program: Prepared, call: Call, { regions, state, allowed }: Entry) {
    super(program, call, regions, state);
    this.allowed = allowed;
  }

  get finished(): boolean {
    return this.pc === CALLER && this.words[SP] < STACK_START;
  }

  get stackDepth(): number {
    return this.words[SP] - ENTRY_SP;
  }

  storageAt(memory: Memory, address: number): Storage | undefined {
    if (memory === IRAM) {
      if (address < STACK_START || address >= IRAM_BYTES) return undefined;
      return address <= ENTRY_SP ? 'initialised' : 'plain';
    }
    const offset = address - XRAM_SCRATCH_BYTES;
    return memory.holdsCode || (offset >= 0 && offset < this.staticBytes) ? 'initialised' : 'plain';
  }

  protected prepare(): Step {
    const { program, pc, code } = this;
    if (pc >= code.length) this.failOutsideCode();
    const instruction = program.instructionAt(pc);
    if (!instruction) {
      // 0xA5 is the one opcode that Intel left unused.
      const isIllegal = code[pc] === 0xa5;
      this.fail(
        pc,
        isIllegal ? 'illegal opcode 0xa5 for the 8051' : 'runs off the end of the code',
      );
    }
    try {
      return (program.steps[pc] = stepFor(instruction, code.length));
    } catch (error) {
      if (!(error instanceof Unsupported)) throw error;
      this.fail(pc, error.message);
    }
  }

  private failOutsideCode(): never {
    const { lastInCode, pc, program } = this;
    const cause = `goes on to ${formatAddress(pc)}, outside the code`;
    const hasReturned = program.steps[lastInCode]?.action === Action.Return;
    this.fail(lastInCode, hasReturned ? `${cause}; a pop may be missing` : cause);
  }

  /** The slot that the register in `slot` points at. */
  protected pointedAt(slot: number): number {
    const address = this.words[slot];
    if (address >= STACK_START && address < IRAM_BYTES) return IRAM_SLOT + address;
    const what =
      address < STACK_START
        ? `which is r${address}; name a register, and do not point at it`
        : `beyond the ${IRAM_BYTES} bytes of internal RAM`;
    this.fail(this.pc, `r${slot} points at ${formatByte(address)}, ${what}`);
  }

  /** Before an instruction uses a slot. */
  protected open(slot: number): void {
    const { words } = this;
    if (slot === PSW_SLOT) {
      let psw = 0;
      for (let rest = words[A.index]; rest > 0; rest >>= 1) psw ^= rest & 1;
      for (const [at, flag] of PSW_FLAGS) psw |= words[flag.index] << at;
      words[PSW_SLOT] = psw;
    } else if (isStackSlot(slot)) {
      const address = slot - IRAM_SLOT;
      if (address > ENTRY_SP && address <= words[SP]) return;
      const what = address <= ENTRY_SP ? 'its return address' : 'stack that it has not reserved';
      const cause = (): string =>
        `uses internal RAM at ${formatByte(address)}, which is ${what}; scratch begins at ${formatByte(IRAM_SCRATCH)}`;
      if (address <= ENTRY_SP) this.fail(this.pc, cause());
      this.accessElsewhere(cause, address - words[SP]);
    }
  }

  /** After an instruction that may have written a slot. */
  protected close(slot: number): void {
    const { words } = this;
    if (slot === SP) this.moveStack(words[SP]);
    if (slot !== PSW_SLOT) return;
    const psw = words[PSW_SLOT];
    if (psw & BANK_BITS) {
      const bank = (psw & BANK_BITS) >> 3;
      this.fail(this.pc, `selects register bank ${bank}, where the stack lies; stay in bank 0`);
    }
    for (const [at, flag] of PSW_FLAGS) words[flag.index] = (psw >> at) & 1;
  }

  protected moveStack(stackPointer: number): void {
    const depth = stackPointer - ENTRY_SP;
    if (depth < 0) this.fail(this.pc, "the stack pointer is in the caller's frame");
    if (stackPointer >= IRAM_SCRATCH) {
      this.fail(
        this.pc,
        `the stack, ${depth} bytes deep, reaches the scratch at ${formatByte(IRAM_SCRATCH)}`,
      );
    }
    this.words[SP] = stackPointer;
    if (depth > this.stackBytes) this.stackBytes = depth;
  }

  /** The address of a `movx`. Its pointer is R0 or R1, or for any other slot DPTR. */
  protected external(pointer: number, access: number): number {
    const { words } = this;
    const address =
      pointer < 2
        ? (words[PAGE.index] << 8) | words[pointer]
        : (words[DPH.index] << 8) | words[DPL.index];
    if (!(address < XRAM_BYTES && this.allowed[address] & access)) this.strayAt(address, access);
    return address;
  }

  private strayAt(address: number, access: number): void {
    const isNear = this.regions.some(
      (region) => address >= region.address - 8 && address < region.address + region.size + 8,
    );
    const what =
      address >= XRAM_BYTES
        ? 'beyond the 2 KB of external RAM'
        : isNear
          ? undefined
          : 'outside its arguments and the scratch below 0x0100';
    const cause = (): string => describeStrayAccess(address, access, this.regions, what);
    if (address >= XRAM_BYTES) this.fail(this.pc, cause());
    this.accessElsewhere(cause);
  }

  protected readFlash(address: number): number {
    if (address < this.code.length) return this.code[address];
    this.fail(this.pc, `reads flash at ${formatAddress(address)}, outside the image`);
  }
}
