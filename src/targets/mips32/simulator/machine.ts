// Runs one call on a 4Km. A stall counts towards the instruction that waits.
// The table's enums stay in this file, as only here do they become the constants of a fast switch.
import { formatAddress } from '../../../formats/units';
import type { Call, Violation } from '../../../machine/call';
import type { Code } from '../../../machine/code';
import type { Issue } from '../../../machine/issue';
import type { Memory } from '../../../machine/operations';
import type { Program, Storage } from '../../../machine/run';
import * as memory from '../../../machine/simulator/arguments';
import { Simulator } from '../../../machine/simulator/simulator';
import type { Image } from '../../../toolchain/image';
import { O32, violationsOf } from '../convention';
import type { Core } from '../cores';
import type { Decoded } from '../instructions/encoding';
import type { Mnemonic } from '../instructions/forms';
import * as places from '../places';
import * as accumulator from './accumulator';
import * as entry from './entry';
import { nextIssue } from './issue';
import * as timing from './timing';

// Some loaders read an imported name through a getter, which is too slow for the run loop.
const { RAM_BYTES, RAM_START, REGISTERS } = places;
const { addProduct, clear, divide, foldHigh, invert, subtractIfHigh } = accumulator;
const { describeStrayAccess, READ, WRITE } = memory;
const { CALLER, STACK_TOP } = entry;
const { divisionCycles, NO_JUMP, passes, PIPELINE } = timing;
const [HI, LO, GUARD] = [places.HI.index, places.LO.index, places.GUARD.index];
const SP = places.STACK_POINTER.index;

/** An instruction with a constant shares its action with the one that has a register there. */
// prettier-ignore
const enum Action {
  Undecoded,
  Add, Subtract, AddOrTrap, SubtractOrTrap, Below, Less, And, Or, Xor, Nor,
  ShiftLeft, ShiftRight, ShiftRightSigned, MoveIfZero, MoveUnlessZero, LeadingZeros, LeadingOnes, TrapIfEqual,
  LoadWord, LoadHalf, LoadSignedHalf, LoadByte, LoadSignedByte, StoreWord, StoreHalf, StoreByte,
  IfEqual, IfUnequal, IfNotPositive, IfPositive, IfNegative, IfNotNegative, Jump,
  // From here on, they need the multiply unit.
  FromHi, FromLo, ToHi, ToLo, Multiply, MultiplyAdd, MultiplySubtract, MultiplyLow, Divide, FoldHigh, SubtractIfHigh,
}

// prettier-ignore
const ACTIONS: Readonly<Record<Mnemonic, Action>> = {
  addu: Action.Add, addiu: Action.Add, lui: Action.Add, subu: Action.Subtract,
  add: Action.AddOrTrap, addi: Action.AddOrTrap, sub: Action.SubtractOrTrap,
  sltu: Action.Below, sltiu: Action.Below, slt: Action.Less, slti: Action.Less,
  and: Action.And, andi: Action.And, or: Action.Or, ori: Action.Or,
  xor: Action.Xor, xori: Action.Xor, nor: Action.Nor,
  sll: Action.ShiftLeft, sllv: Action.ShiftLeft, srl: Action.ShiftRight, srlv: Action.ShiftRight,
  sra: Action.ShiftRightSigned, srav: Action.ShiftRightSigned,
  movz: Action.MoveIfZero, movn: Action.MoveUnlessZero,
  clz: Action.LeadingZeros, clo: Action.LeadingOnes, teq: Action.TrapIfEqual,
  lw: Action.LoadWord, lhu: Action.LoadHalf, lh: Action.LoadSignedHalf,
  lbu: Action.LoadByte, lb: Action.LoadSignedByte,
  sw: Action.StoreWord, sh: Action.StoreHalf, sb: Action.StoreByte,
  beq: Action.IfEqual, bne: Action.IfUnequal, blez: Action.IfNotPositive, bgtz: Action.IfPositive,
  bltz: Action.IfNegative, bltzal: Action.IfNegative,
  bgez: Action.IfNotNegative, bgezal: Action.IfNotNegative,
  j: Action.Jump, jal: Action.Jump, jr: Action.Jump, jalr: Action.Jump,
  mfhi: Action.FromHi, mflo: Action.FromLo, mthi: Action.ToHi, mtlo: Action.ToLo,
  multu: Action.Multiply, mult: Action.Multiply, maddu: Action.MultiplyAdd, madd: Action.MultiplyAdd,
  msubu: Action.MultiplySubtract, msub: Action.MultiplySubtract, mul: Action.MultiplyLow,
  divu: Action.Divide, div: Action.Divide, maddh: Action.FoldHigh, subc: Action.SubtractIfHigh,
};

/**
 * An instruction's row in the table begins at its address. `Reads` and `Late` have a bit for each
 * register. `Fields` holds several small numbers, as one look-up is quicker than five.
 */
// prettier-ignore
const enum Column { Fields, Immediate, Reads, Late }
/** Where each begins in `Fields`. The action is in the lowest bits. */
// prettier-ignore
const enum Shift { Rs = 8, Rt = 13, To = 18, Note = 23 }

/** What else there is to know of an instruction. */
// prettier-ignore
const enum Note { None, Signed, Call, Return, MovesStack, Saves, Restores }

/** With one row more, for a run that goes on past the last instruction. */
export function tableFor({ bytes }: Image): Int32Array {
  return new Int32Array(bytes.length + 4);
}

const KEPT = [...O32.preserved, places.RETURN_ADDRESS];

function noteOn({ form: { mnemonic }, to, rs, rt }: Decoded): Note {
  if (to === SP) return Note.MovesStack;
  if (/^(mult|madd|msub|div)$/.test(mnemonic)) return Note.Signed;
  if (/^[bj]/.test(mnemonic) && to !== 0) return Note.Call;
  if (/^j(al)?r$/.test(mnemonic) && REGISTERS[rs] === places.RETURN_ADDRESS) return Note.Return;
  if (mnemonic === 'sw' && rs === SP && KEPT.includes(REGISTERS[rt])) return Note.Saves;
  if (mnemonic === 'lw' && rs === SP && KEPT.includes(REGISTERS[to])) return Note.Restores;
  return Note.None;
}

function isTaken(action: Action, rs: number, rt: number): boolean {
  if (action === Action.IfEqual) return rs === rt;
  if (action === Action.IfUnequal) return rs !== rt;
  if (action === Action.IfNotPositive) return rs <= 0;
  if (action === Action.IfPositive) return rs > 0;
  return action === Action.IfNegative ? rs < 0 : rs >= 0;
}

interface Loaded extends Code<Decoded>, Pick<Program, 'convention' | 'start'> {
  readonly core: Core;
  readonly table: Int32Array;
}

export class Machine extends Simulator<Loaded> {
  private readonly ram: DataView;
  private readonly ramWords: Int32Array;
  private readonly rom: DataView;
  private readonly allowed: Uint8Array;
  private readonly stackLimit: number;
  private readonly guardMask: number;

  constructor(program: Loaded, call: Call, { state, regions, allowed, stackLimit }: entry.Entry) {
    super(program, call, regions, state);
    this.ram = new DataView(this.data.buffer);
    this.ramWords = new Int32Array(this.data.buffer);
    this.rom = new DataView(this.code.buffer, this.code.byteOffset, this.code.length);
    this.allowed = allowed;
    this.stackLimit = stackLimit;
    this.guardMask = program.core.extended ? 0xff : 0;
  }

  get finished(): boolean {
    return this.pc === CALLER;
  }

  get stackDepth(): number {
    return STACK_TOP - this.words[SP];
  }

  override violations(): Violation[] {
    return violationsOf(this);
  }

  nextIssue(): Issue | undefined {
    return nextIssue(this.program, this);
  }

  storageAt(_: Memory, address: number): Storage {
    return address < RAM_START + this.staticBytes ? 'initialised' : 'plain';
  }

  protected executeUntil(stop: number): void {
    const { words, ram, ramWords, cyclesAt, timesAt, guardMask } = this;
    const { table } = this.program;
    let { pc, cycles } = this;
    let late = words[PIPELINE.late];
    let previous = words[PIPELINE.previous];
    let unitFreeAt = words[PIPELINE.unitFreeAt];
    let isJumping = words[PIPELINE.jump] !== NO_JUMP;
    while (cycles < stop) {
      const fields = table[pc + Column.Fields];
      const action: Action = fields & 0xff;
      const rs = words[(fields >> Shift.Rs) & 31];
      const rt = words[(fields >> Shift.Rt) & 31];
      const to = (fields >> Shift.To) & 31;
      const note: Note = fields >> Shift.Note;
      const immediate = table[pc + Column.Immediate];
      const isInDelaySlot = isJumping;
      let start = (table[pc + Column.Reads] & late) === 0 ? cycles : cycles + 1;
      if (action >= Action.FromHi && start < unitFreeAt) {
        // How long the unit is busy depends on its operands, so the wait is part of the path.
        this.noteTurn(pc + unitFreeAt - start);
        start = unitFreeAt;
      }
      let end = start + 1;
      let result = 0;
      let unitCycles = 0;
      // An instruction has either rt or a constant, and the one that it lacks is 0. So with rs.
      switch (action) {
        case Action.Undecoded:
          this.decode();
          continue;
        case Action.Add:
          result = (rs + (rt | immediate)) | 0;
          break;
        case Action.Subtract:
          result = (rs - rt) | 0;
          break;
        case Action.AddOrTrap:
          result = this.withoutOverflow(rs + (rt | immediate));
          break;
        case Action.SubtractOrTrap:
          result = this.withoutOverflow(rs - rt);
          break;
        case Action.Below:
          result = rs >>> 0 < (rt | immediate) >>> 0 ? 1 : 0;
          break;
        case Action.Less:
          result = rs < (rt | immediate) ? 1 : 0;
          break;
        case Action.And:
          result = rs & (rt | immediate);
          break;
        case Action.Or:
          result = rs | rt | immediate;
          break;
        case Action.Xor:
          result = rs ^ (rt | immediate);
          break;
        case Action.Nor:
          result = ~(rs | rt);
          break;
        case Action.ShiftLeft:
          result = rt << (rs | immediate);
          break;
        case Action.ShiftRight:
          result = (rt >>> (rs | immediate)) | 0;
          break;
        case Action.ShiftRightSigned:
          result = rt >> (rs | immediate);
          break;
        case Action.MoveIfZero:
          result = rt === 0 ? rs : words[to];
          break;
        case Action.MoveUnlessZero:
          result = rt !== 0 ? rs : words[to];
          break;
        case Action.LeadingZeros:
          result = Math.clz32(rs);
          break;
        case Action.LeadingOnes:
          result = Math.clz32(~rs);
          break;
        case Action.TrapIfEqual:
          if (rs === rt) this.fail(pc, 'teq traps, as its operands are equal');
          break;
        case Action.LoadWord:
          result =
            rs + immediate < RAM_START
              ? this.load((rs + immediate) | 0, 4)
              : ramWords[this.offsetOf((rs + immediate) | 0, 4, READ) >> 2];
          break;
        case Action.LoadHalf:
          result = this.load((rs + immediate) | 0, 2);
          break;
        case Action.LoadSignedHalf:
          result = (this.load((rs + immediate) | 0, 2) << 16) >> 16;
          break;
        case Action.LoadByte:
          result = this.load((rs + immediate) | 0, 1);
          break;
        case Action.LoadSignedByte:
          result = (this.load((rs + immediate) | 0, 1) << 24) >> 24;
          break;
        case Action.StoreWord:
          ramWords[this.offsetOf((rs + immediate) | 0, 4, WRITE) >> 2] = rt;
          break;
        case Action.StoreHalf:
          ram.setInt16(this.offsetOf((rs + immediate) | 0, 2, WRITE), rt, true);
          break;
        case Action.StoreByte:
          ram.setInt8(this.offsetOf((rs + immediate) | 0, 1, WRITE), rt);
          break;
        case Action.IfEqual:
        case Action.IfUnequal:
        case Action.IfNotPositive:
        case Action.IfPositive:
        case Action.IfNegative:
        case Action.IfNotNegative:
          result = pc + 8;
          isJumping = true;
          this.beginJump(isTaken(action, rs, rt) ? immediate : result);
          break;
        case Action.Jump:
          result = pc + 8;
          isJumping = true;
          this.beginJump(rs | immediate);
          break;
        case Action.FromHi:
          result = words[HI];
          break;
        case Action.FromLo:
          result = words[LO];
          break;
        case Action.ToHi:
          words[HI] = rs;
          words[GUARD] = 0;
          break;
        case Action.ToLo:
          words[LO] = rs;
          break;
        case Action.Multiply:
        case Action.MultiplyAdd:
        case Action.MultiplySubtract:
          if (action === Action.Multiply) clear(words);
          if (action === Action.MultiplySubtract) invert(words, guardMask);
          addProduct(words, rs, rt, note === Note.Signed, guardMask);
          if (action === Action.MultiplySubtract) invert(words, guardMask);
          unitCycles = passes(rt, note === Note.Signed);
          break;
        case Action.MultiplyLow:
          result = Math.imul(rs, rt);
          end += passes(rt, true);
          this.noteTurn(end - start);
          break;
        case Action.Divide:
          if (rt === 0) this.fail(pc, 'divides by zero, which has no defined result');
          if (note === Note.Signed) divide(words, rs, rt);
          else divide(words, rs >>> 0, rt >>> 0);
          unitCycles = divisionCycles(rs, note === Note.Signed);
          break;
        case Action.FoldHigh:
          foldHigh(words, rs);
          unitCycles = passes(rs, false);
          break;
        case Action.SubtractIfHigh:
          subtractIfHigh(words, rs);
      }
      if (note === Note.MovesStack) this.moveStack(result);
      if (unitCycles > 1) {
        unitFreeAt = start + unitCycles;
        words[PIPELINE.unitUser] = pc;
      }
      if (to !== 0) words[to] = result;
      late = table[pc + Column.Late];
      cyclesAt[pc] += end - cycles;
      timesAt[pc]++;
      previous = pc;
      this.cycles = cycles = end;
      this.pc = pc += 4;
      if (note === Note.Saves) this.observer?.pushed?.(previous);
      else if (note === Note.Restores) this.observer?.popped?.(previous);
      if (isInDelaySlot) {
        isJumping = false;
        this.endJump();
        ({ pc } = this);
        if (pc === CALLER) break;
      }
    }
    words[PIPELINE.late] = late;
    words[PIPELINE.previous] = previous;
    words[PIPELINE.unitFreeAt] = unitFreeAt;
  }

  private decode(): void {
    const { pc, program } = this;
    if (pc + 4 > this.code.length) {
      const isSlot = this.words[PIPELINE.jump] !== NO_JUMP;
      const cause = `goes on to ${formatAddress(pc)}, outside the code`;
      this.fail(pc - 4, isSlot ? 'its delay slot is outside the code; put a nop there' : cause);
    }
    const instruction = program.instructionAt(pc);
    if (!instruction) {
      const opcode = this.rom.getUint32(pc, true).toString(16).padStart(8, '0');
      this.fail(pc, `illegal opcode 0x${opcode} for the ${program.core.name}`);
    }
    const { form, rs, rt, immediate, to } = instruction;
    const [reads, late] = [timing.registersRead(instruction), timing.lateRegister(instruction)];
    const registers = (rs << Shift.Rs) | (rt << Shift.Rt) | (to << Shift.To);
    const fields = ACTIONS[form.mnemonic] | registers | (noteOn(instruction) << Shift.Note);
    program.table.set([fields, immediate, reads, late], pc);
  }

  private withoutOverflow(exact: number): number {
    if (exact === (exact | 0)) return exact | 0;
    const { mnemonic } = this.program.instructionAt(this.pc) as Decoded;
    this.fail(this.pc, `${mnemonic} traps on a signed overflow; ${mnemonic}u would wrap round`);
  }

  private load(address: number, bytes: number): number {
    const isTable = address >= 0 && address + bytes <= this.code.length && address % bytes === 0;
    const view = isTable ? this.rom : this.ram;
    const at = isTable ? address : this.offsetOf(address, bytes, READ);
    if (bytes === 4) return view.getInt32(at, true);
    return bytes === 2 ? view.getUint16(at, true) : view.getUint8(at);
  }

  /** Where in the RAM an access goes, if it may. */
  private offsetOf(address: number, bytes: number, access: number): number {
    const { allowed } = this;
    const offset = address - RAM_START;
    if (offset >= 0 && offset < RAM_BYTES && (offset & (bytes - 1)) === 0) {
      if (address >= this.words[SP]) return offset;
      if ((allowed[offset] & allowed[offset + bytes - 1] & access) === 0)
        this.strayAt(address, bytes, access);
      return offset;
    }
    this.fail(this.pc, this.describeForbidden(address >>> 0, bytes, access));
  }

  private strayAt(address: number, bytes: number, access: number): void {
    const pastStack = address >= this.stackLimit ? this.words[SP] - address : undefined;
    this.accessElsewhere(() => this.describeForbidden(address, bytes, access), pastStack);
  }

  private describeForbidden(address: number, bytes: number, access: number): string {
    const { regions, allowed, code } = this;
    const describe = (at: number, what?: string): string =>
      describeStrayAccess(at, access, regions, what);
    if (address % bytes !== 0) return describe(address, `which is not a multiple of ${bytes}`);
    if (address < code.length && access === WRITE) return describe(address, 'which is in the code');
    let first = address;
    while ((allowed[first - RAM_START] & access) !== 0) first++;
    return describe(first);
  }

  private moveStack(stackPointer: number): void {
    const depth = STACK_TOP - (stackPointer >>> 0);
    if (depth < 0) this.fail(this.pc, "the stack pointer is in the caller's frame");
    if (stackPointer < this.stackLimit)
      this.fail(this.pc, `the stack, ${depth} bytes deep, reaches the arguments`);
    if (depth > this.stackBytes) this.stackBytes = depth;
  }

  private beginJump(target: number): void {
    const { pc, words } = this;
    if (words[PIPELINE.jump] !== NO_JUMP) this.fail(pc, 'a jump is in the delay slot of another');
    const isInCode = target >= 0 && target < this.code.length && (target & 3) === 0;
    if (!isInCode && target !== CALLER && target !== pc + 8) {
      const where = target & 3 ? 'which is not a multiple of 4' : 'outside the code';
      this.fail(pc, `jumps to ${formatAddress(target >>> 0)}, ${where}`);
    }
    words[PIPELINE.jump] = pc;
    words[PIPELINE.target] = target;
    this.noteTurn(target);
  }

  /** After its delay slot. A call to the next instruction but one only finds out where it is. */
  private endJump(): void {
    const { words } = this;
    const address = words[PIPELINE.jump];
    this.pc = words[PIPELINE.target];
    words[PIPELINE.jump] = NO_JUMP;
    const note: Note = this.program.table[address + Column.Fields] >> Shift.Note;
    if (note === Note.Return || this.pc === CALLER) this.observer?.returned(address);
    else if (note === Note.Call && this.pc !== address + 8) this.observer?.called(address, false);
  }
}
