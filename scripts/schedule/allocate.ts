// Gives a program's bytes their registers. When none is free, the byte that is needed last gives way.
// Y points at the frame throughout, and Z at whichever other page was last wanted.
import { readsOf, writesOf, type Lifetimes } from './lifetimes';
import { LOW, type Address, type Byte, type Bytes, type Page, type Step } from './program';

const FIRST = 2;
/** NIL is the register after it. */
const LAST = 26;
const FIRST_WITH_CONSTANTS = 16;
const REGISTERS = Array.from({ length: LAST + 1 - FIRST }, (_, at) => FIRST + at);
const PAIRS = REGISTERS.filter((each) => each % 2 === 0 && each < LAST);
const COMMUTING = ['add', 'adc', 'and', 'or', 'eor'];
const POINTERS: Readonly<Record<string, string>> = {
  a: 'A_POINTER',
  b: 'B_POINTER',
  r: 'R_POINTER',
  far: 'FAR_POINTER',
};

const slotsOf = (page: Page, length: number): Address[] =>
  Array.from({ length }, (_, offset) => ({ page, offset }));

/** Y reaches 63 bytes, of which four pointers take eight. */
const SLOTS = { near: slotsOf('near', 55), far: slotsOf('far', 64), r: slotsOf('r', 64) };

export interface Layout {
  /** The page that Z points at to begin with. */
  readonly inZ: Page;
  /** Whether the result's own memory may hold bytes meanwhile, as it overlaps no input. */
  readonly isResultSpare: boolean;
}

export interface Policy {
  /** A byte that is not wanted for so many steps is put away behind Z, to leave room behind Y. */
  readonly farAfter: number;
  /** One that is to be overwritten, and is not wanted for so many steps, is put away and not copied. */
  readonly copyWithin: number;
  /** How much rather a byte gives way if it is in memory already, or if that frees a pair. */
  readonly cleanWeight: number;
  readonly pairWeight: number;
  /** Added to the merit of each option, so that a search can try the second best. */
  readonly whim: () => number;
}

export class OutOfRoom extends Error {}

export class Allocation {
  lines: string[] = [];
  cycles = 0;
  /** The next step. */
  now = 0;
  /** How many bytes of each have been used. */
  extent = { near: 0, far: 0 };
  /** Those whose pointer has had to be fetched from the frame. */
  fetched = new Set<Page>();
  private holders: (Byte | undefined)[] = [];
  private registers = new Map<Byte, number>();
  private homes = new Map<Byte, Address>();
  /** By slot: the last step that reads what is there. */
  private busyUntil = new Map<Address, number>();
  private inZ: Page;

  constructor(
    private readonly life: Lifetimes,
    private readonly layout: Layout,
    private policy: Policy,
  ) {
    this.inZ = layout.inZ;
  }

  get isFinished(): boolean {
    return this.now === this.life.steps.length;
  }

  /** One that goes on from here by itself, with no lines so far. */
  fork(): Allocation {
    const other = new Allocation(this.life, { ...this.layout, inZ: this.inZ }, this.policy);
    [other.cycles, other.now, other.holders] = [this.cycles, this.now, [...this.holders]];
    other.registers = new Map(this.registers);
    other.homes = new Map(this.homes);
    other.busyUntil = new Map(this.busyUntil);
    return other;
  }

  advance(count: number, policy: Policy): this {
    this.policy = policy;
    for (const step of this.life.steps.slice(this.now, this.now + count)) {
      this.place(step);
      for (const byte of writesOf(step)) this.deliver(byte);
      this.now++;
      for (const byte of [...readsOf(step), ...writesOf(step)]) {
        if (this.nextUse(byte) < Infinity) continue;
        this.release(byte);
        this.homes.delete(byte);
      }
    }
    return this;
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

  private best<Option>(options: readonly Option[], merit: (option: Option) => number): Option {
    const merits = options.map((option) => merit(option) + this.policy.whim());
    return options[merits.indexOf(Math.max(...merits))];
  }

  private change(mnemonic: string, to: Byte, reads: Bytes): void {
    if (to.fixed) return this.emit(1, mnemonic, to.fixed, this.operand(reads[1], reads));
    const [first, ...others] = COMMUTING.includes(mnemonic)
      ? this.best([reads, reads.toReversed()], ([byte]) => -this.costToOverwrite(byte))
      : reads;
    const register = this.overwritable(first, reads);
    this.assign(to, register);
    const sources = others.map((byte) => this.passing(byte) ?? this.operand(byte, [to]));
    if (mnemonic !== 'mov') this.emit(1, mnemonic, `r${register}`, ...sources);
  }

  private costToOverwrite(byte: Byte): number {
    const register = this.registers.get(byte);
    if (byte.fixed) return 9;
    if (this.nextUse(byte, 1) < Infinity) return register === undefined ? 3 : 4;
    if (register === undefined) return 1;
    // The other operand's register is about to be free, and is worth more beside a free one.
    return Number(this.isBesideFree(register)) / 2;
  }

  private isBesideFree(register: number): boolean {
    return (register ^ 1) <= LAST && !this.holders[register ^ 1];
  }

  /** A register with this byte in it, that nothing else needs. */
  private overwritable(byte: Byte, pinned: Bytes): number {
    const own = this.registers.get(byte);
    const wait = this.nextUse(byte, 1) - this.now;
    if (own !== undefined && wait > this.policy.copyWithin) {
      if (wait < Infinity) this.putAway(byte);
      this.release(byte);
      return own;
    }
    const register = this.freeRegister(pinned, byte);
    if (own === undefined && !byte.fixed) this.load(byte, `r${register}`);
    else this.emit(1, 'mov', `r${register}`, byte.fixed ?? `r${own}`);
    return register;
  }

  /** A byte from memory that would soon give way again passes through TEMP. */
  private passing(byte: Byte): string | undefined {
    if (byte.fixed || this.registers.has(byte) || byte.constant !== undefined) return undefined;
    // TEMP is also the low half of the product.
    const lowWanted = this.nextUse(LOW);
    const isProductLive =
      lowWanted < Infinity &&
      !this.life.steps.slice(this.now, lowWanted).some(({ kind }) => kind === 'mul');
    const next = this.nextUse(byte, 1);
    const isWorthKeeping =
      next < Infinity &&
      (this.registers.size < REGISTERS.length ||
        [...this.registers.keys()].some((each) => this.nextUse(each) > next));
    if (isProductLive || isWorthKeeping) return undefined;
    this.load(byte, 'TEMP');
    return 'TEMP';
  }

  private operand(byte: Byte, pinned: Bytes): string {
    if (byte.fixed) return byte.fixed;
    if (!this.registers.has(byte))
      this.load(byte, `r${this.assign(byte, this.freeRegister(pinned, byte))}`);
    return `r${this.registers.get(byte)}`;
  }

  private freeRegister(pinned: Bytes, wanted?: Byte): number {
    const allowed =
      wanted?.constant === undefined ? REGISTERS : REGISTERS.slice(FIRST_WITH_CONSTANTS - FIRST);
    const free = allowed.filter((each) => !this.holders[each]);
    if (free.length === 0) return this.evict(allowed, pinned);
    return this.best(free, (each) => -Number(this.isBesideFree(each)));
  }

  private freePair(): number {
    while (this.registers.size > REGISTERS.length - 2) this.evict(REGISTERS, [], true);
    const taken = (low: number): number[] => [low, low + 1].filter((each) => this.holders[each]);
    const low = this.best(PAIRS, (each) => -9 * taken(each).length);
    for (const from of taken(low)) {
      const byte = this.holders[from] as Byte;
      const free = REGISTERS.filter((each) => !this.holders[each] && each >> 1 !== low >> 1);
      this.release(byte);
      const to = this.best(free, () => 0);
      this.emit(1, 'mov', `r${this.assign(byte, to)}`, `r${from}`);
    }
    return low;
  }

  private evict(among: readonly number[], pinned: Bytes, isForPair = false): number {
    const { cleanWeight, pairWeight } = this.policy;
    const holderOf = (register: number): Byte => this.holders[register] as Byte;
    const candidates = among.filter((each) => holderOf(each) && !pinned.includes(holderOf(each)));
    // One that is in memory already costs only its load, and one beside a free register saves a move.
    const register = this.best(candidates, (each) =>
      Math.log2(
        (this.nextUse(holderOf(each)) - this.now) *
          (this.isInMemory(holderOf(each)) ? cleanWeight : 1) *
          (isForPair && this.isBesideFree(each) ? pairWeight : 1),
      ),
    );
    this.putAway(holderOf(register));
    this.release(holderOf(register));
    return register;
  }

  private isInMemory(byte: Byte): boolean {
    return this.homes.has(byte) || byte.source !== undefined || byte.constant !== undefined;
  }

  private putAway(byte: Byte): void {
    if (this.isInMemory(byte)) return;
    const { life } = this;
    const last = life.lastUse(byte);
    const isFree = (slot: Address): boolean =>
      (this.busyUntil.get(slot) ?? -1) < this.now &&
      (slot.page !== 'r' || life.birthOf(life.result[slot.offset]) >= last);
    const pages = [SLOTS.near, this.layout.isResultSpare ? SLOTS.r : SLOTS.far];
    if (this.nextUse(byte, 1) - this.now > this.policy.farAfter) pages.reverse();
    const home = pages[0].find(isFree) ?? pages[1].find(isFree);
    if (!home) throw new OutOfRoom();
    this.busyUntil.set(home, last);
    if (home.page === 'near' || home.page === 'far')
      this.extent[home.page] = Math.max(this.extent[home.page], home.offset + 1);
    this.store(byte, home);
  }

  private deliver(byte: Byte): void {
    const offset = this.life.result.indexOf(byte);
    if (offset >= 0) this.store(byte, SLOTS.r[offset]);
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
    return this.life.nextUse(byte, this.now + later);
  }

  private assign(byte: Byte, register: number): number {
    this.holders[register] = byte;
    this.registers.set(byte, register);
    return register;
  }

  private release(byte: Byte): void {
    const register = this.registers.get(byte);
    if (register !== undefined) this.holders[register] = undefined;
    this.registers.delete(byte);
  }

  private emit(cycles: number, mnemonic: string, ...operands: string[]): void {
    this.cycles += cycles;
    this.lines.push(`    ${mnemonic.padEnd(7)} ${operands.join(', ')}`);
  }
}
