// Gives a program's bytes their registers. When none is free, the byte that is needed last gives way.
// Y points at the frame throughout, and Z at whichever other page was last wanted.
import { LOW, type Address, type Byte, type Bytes, type Page, type Step } from './program';

const FIRST = 2;
/** NIL is the register after it. */
const LAST = 26;
const FIRST_WITH_CONSTANTS = 16;
const REGISTERS = Array.from({ length: LAST + 1 - FIRST }, (_, at) => FIRST + at);
const COMMUTING = ['add', 'adc', 'and', 'or', 'eor'];
/** What a displacement reaches, less the frame's first byte and its four pointers. */
export const NEAR_BYTES = 55;
const FAR_BYTES = 64;
const POINTERS: Readonly<Record<string, string>> = {
  a: 'A_POINTER',
  b: 'B_POINTER',
  r: 'R_POINTER',
  far: 'FAR_POINTER',
};

export interface Policy {
  /** A byte that is not wanted for so many steps is put away behind Z, to leave room behind Y. */
  readonly farAfter: number;
  /** How much rather a byte gives way if it is in memory already, or if that frees a pair. */
  readonly cleanWeight: number;
  readonly pairWeight: number;
  /** Whether the result's own memory may hold bytes meanwhile, as it overlaps no input. */
  readonly isResultSpare: boolean;
  /** The steps at which a copy proved useless, as the original gave way before it was used again. */
  readonly vainCopies: ReadonlySet<number>;
}

export class OutOfRoom extends Error {}

const readsOf = (step: Step): Bytes => ('reads' in step ? step.reads : []);
const writesOf = (step: Step): Bytes =>
  'pair' in step ? step.pair : 'to' in step ? [step.to] : [];

export class Allocation {
  readonly lines: string[] = [];
  cycles = 0;
  readonly vainCopies = new Set<number>();
  /** How many bytes of each have been used. */
  readonly extent = { near: 0, far: 0 };
  /** Those whose pointer has had to be fetched from the frame. */
  readonly fetched = new Set<Page>();
  private readonly holders = new Map<number, Byte>();
  private readonly registers = new Map<Byte, number>();
  private readonly homes = new Map<Byte, Address>();
  private readonly uses = new Map<Byte, number[]>();
  private readonly births = new Map<Byte, number>();
  private readonly copiedAt = new Map<Byte, number>();
  /** By page and offset: the last step that reads what is there. */
  private readonly busyUntil = new Map<string, number>();
  private now = 0;

  constructor(
    private readonly steps: readonly Step[],
    private readonly result: Bytes,
    private readonly policy: Policy,
    private inZ: Page,
  ) {
    steps.forEach((step, at) => {
      for (const byte of readsOf(step)) this.uses.set(byte, [...(this.uses.get(byte) ?? []), at]);
      for (const byte of writesOf(step)) this.births.set(byte, at);
    });
    for (const step of steps) {
      this.place(step);
      for (const byte of writesOf(step)) this.deliver(byte);
      this.now++;
      for (const byte of [...readsOf(step), ...writesOf(step)])
        if (this.nextUse(byte) === Infinity) this.release(byte);
    }
  }

  private place(step: Step): void {
    switch (step.kind) {
      case 'note':
        return void this.lines.push('', `    ; ${step.text}`);
      case 'fetch':
        return step.reads.forEach((byte) => this.operand(byte, step.reads));
      case 'toCarry':
        return this.emit(1, 'asr', this.operand(step.reads[0], []));
      case 'mul':
        return this.emit(2, 'mul', ...step.reads.map((byte) => this.operand(byte, step.reads)));
      case 'take': {
        const low = this.freePair();
        step.pair.forEach((byte, at) => this.assign(byte, low + at));
        return this.emit(1, 'movw', `r${low}`, 'PRODUCT');
      }
      case 'make': {
        const register = `r${this.assign(step.to, this.freeRegister([]))}`;
        return step.how === 'mask'
          ? this.emit(1, 'sbc', register, register)
          : this.emit(1, 'clr', register);
      }
      case 'change':
        return this.change(step.mnemonic, step.to, step.reads);
    }
  }

  private change(mnemonic: string, to: Byte, reads: Bytes): void {
    if (to.fixed) return this.emit(1, mnemonic, to.fixed, this.operand(reads[1], reads));
    const isSwapped =
      COMMUTING.includes(mnemonic) &&
      this.costToOverwrite(reads[1]) < this.costToOverwrite(reads[0]);
    const [first, ...others] = isSwapped ? reads.toReversed() : reads;
    const register = this.overwritable(first, reads);
    this.assign(to, register);
    const sources = others.map((byte) => this.passing(byte) ?? this.operand(byte, [to]));
    if (mnemonic !== 'mov') this.emit(1, mnemonic, `r${register}`, ...sources);
  }

  private costToOverwrite(byte: Byte): number {
    const register = this.registers.get(byte);
    if (byte.fixed) return 5;
    if (this.nextUse(byte, 1) < Infinity) return register === undefined ? 3 : 4;
    if (register === undefined) return 2;
    // The other operand's register is about to be free, and is worth more beside a free one.
    return Number(this.isBesideFree(register));
  }

  private isBesideFree(register: number): boolean {
    return (register ^ 1) <= LAST && !this.holders.has(register ^ 1);
  }

  /** A register with this byte in it, that nothing else needs. */
  private overwritable(byte: Byte, pinned: Bytes): number {
    const own = this.registers.get(byte);
    const isNeeded = this.nextUse(byte, 1) < Infinity;
    if (own !== undefined && (!isNeeded || this.policy.vainCopies.has(this.now))) {
      if (isNeeded) this.putAway(byte);
      this.release(byte);
      return own;
    }
    const register = this.freeRegister(pinned, byte);
    if (own === undefined && !byte.fixed) this.load(byte, `r${register}`);
    else this.emit(1, 'mov', `r${register}`, byte.fixed ?? `r${own}`);
    if (own !== undefined) this.copiedAt.set(byte, this.now);
    return register;
  }

  /** A byte from memory that would soon give way again passes through TEMP. */
  private passing(byte: Byte): string | undefined {
    if (byte.fixed || this.registers.has(byte) || byte.constant !== undefined) return undefined;
    // TEMP is also the low half of the product.
    const isProductLive =
      !this.steps.slice(this.now, this.nextUse(LOW)).some(({ kind }) => kind === 'mul') &&
      this.nextUse(LOW) < Infinity;
    const latest = Math.max(...[...this.registers.keys()].map((each) => this.nextUse(each)));
    const next = this.nextUse(byte, 1);
    const isWorthKeeping =
      next < Infinity && (next < latest || this.holders.size < REGISTERS.length);
    if (isProductLive || isWorthKeeping) return undefined;
    this.load(byte, 'TEMP');
    return 'TEMP';
  }

  private operand(byte: Byte, pinned: Bytes): string {
    if (byte.fixed) return byte.fixed;
    this.copiedAt.delete(byte);
    if (!this.registers.has(byte))
      this.load(byte, `r${this.assign(byte, this.freeRegister(pinned, byte))}`);
    return `r${this.registers.get(byte)}`;
  }

  private freeRegister(pinned: Bytes, wanted?: Byte): number {
    const allowed = REGISTERS.filter(
      (each) => wanted?.constant === undefined || each >= FIRST_WITH_CONSTANTS,
    );
    const free = allowed.filter((each) => !this.holders.has(each));
    const lone = free.find((each) => !this.isBesideFree(each));
    return lone ?? free.at(0) ?? this.evict(allowed, pinned);
  }

  private freePair(): number {
    while (this.holders.size > REGISTERS.length - 2) this.evict(REGISTERS, [], true);
    const taken = (low: number): number[] =>
      [low, low + 1].filter((each) => this.holders.has(each));
    const lows = REGISTERS.filter((each) => each % 2 === 0 && each < LAST);
    const low = lows.reduce((best, each) =>
      taken(each).length < taken(best).length ? each : best,
    );
    for (const from of taken(low)) {
      const byte = this.holders.get(from) as Byte;
      const free = REGISTERS.filter((each) => !this.holders.has(each) && each >> 1 !== low >> 1);
      this.release(byte);
      this.emit(1, 'mov', `r${this.assign(byte, free[0])}`, `r${from}`);
    }
    return low;
  }

  private evict(among: readonly number[], pinned: Bytes, isForPair = false): number {
    // One that is in memory already costs only its load, and one beside a free register saves a move.
    const ease = (byte: Byte): number =>
      (this.nextUse(byte) - this.now) *
      (this.isInMemory(byte) ? this.policy.cleanWeight : 1) *
      (isForPair && this.isBesideFree(this.registers.get(byte) ?? 0) ? this.policy.pairWeight : 1);
    const candidates = among
      .flatMap((each) => this.holders.get(each) ?? [])
      .filter((byte) => !pinned.includes(byte));
    const victim = candidates.reduce((best, each) => (ease(each) > ease(best) ? each : best));
    const register = this.registers.get(victim) as number;
    const copy = this.copiedAt.get(victim);
    if (copy !== undefined) this.vainCopies.add(copy);
    this.putAway(victim);
    this.release(victim);
    return register;
  }

  private isInMemory(byte: Byte): boolean {
    return this.homes.has(byte) || byte.source !== undefined || byte.constant !== undefined;
  }

  private putAway(byte: Byte): void {
    if (this.isInMemory(byte)) return;
    const last = this.uses.get(byte)?.at(-1) ?? 0;
    const far = this.policy.isResultSpare ? 'r' : 'far';
    const isFar = this.nextUse(byte, 1) - this.now > this.policy.farAfter;
    const home = (isFar ? ([far, 'near'] as const) : (['near', far] as const))
      .flatMap((page) =>
        Array.from({ length: page === 'near' ? NEAR_BYTES : FAR_BYTES }, (_, offset) => ({
          page,
          offset,
        })),
      )
      .find(({ page, offset }) => {
        const isInTime = page !== 'r' || (this.births.get(this.result[offset]) ?? 0) >= last;
        return isInTime && (this.busyUntil.get(page + offset) ?? -1) < this.now;
      });
    if (!home) throw new OutOfRoom();
    this.busyUntil.set(home.page + home.offset, last);
    if (home.page !== 'r')
      this.extent[home.page] = Math.max(this.extent[home.page], home.offset + 1);
    this.store(byte, home);
  }

  private deliver(byte: Byte): void {
    const offset = this.result.indexOf(byte);
    if (offset >= 0) this.store(byte, { page: 'r', offset });
  }

  private store(byte: Byte, home: Address): void {
    this.homes.set(byte, home);
    this.emit(2, 'std', this.reach(home), `r${this.registers.get(byte)}`);
  }

  private load(byte: Byte, register: string): void {
    if (byte.constant !== undefined) return this.emit(1, 'ldi', register, String(byte.constant));
    this.emit(2, 'ldd', register, this.reach(byte.source ?? (this.homes.get(byte) as Address)));
  }

  private reach({ page, offset }: Address): string {
    if (page === 'near') return `Y+NEAR+${offset}`;
    if (page !== this.inZ) {
      this.emit(4, 'point_z_at', POINTERS[page]);
      this.fetched.add((this.inZ = page));
    }
    return `Z+${offset}`;
  }

  /** The step that next reads it, from `later` steps after this one. */
  private nextUse(byte: Byte, later = 0): number {
    return this.uses.get(byte)?.find((at) => at >= this.now + later) ?? Infinity;
  }

  private assign(byte: Byte, register: number): number {
    this.holders.set(register, byte);
    this.registers.set(byte, register);
    return register;
  }

  private release(byte: Byte): void {
    this.holders.delete(this.registers.get(byte) ?? -1);
    this.registers.delete(byte);
  }

  private emit(cycles: number, mnemonic: string, ...operands: string[]): void {
    this.cycles += cycles;
    this.lines.push(`    ${mnemonic.padEnd(7)} ${operands.join(', ')}`);
  }
}
