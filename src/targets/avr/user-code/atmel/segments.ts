// Lays out code, data and variables. The bytes are filled in last, when every label is known.
import type { Piece } from '../../../../toolchain/assemble';
import { AssemblyError, at, DoesNotFit, SourceProblem } from '../../../../toolchain/errors';
import type { Image, Site } from '../../../../toolchain/image';
import { sramShortage } from '../../../../toolchain/layout';
import { LIMITS } from '../../../../toolchain/limits';
import type { Warnings } from '../../../../toolchain/warnings';
import type { Chip } from '../../chips';
import { formsOf, sizeOf } from '../../instructions/forms';
import { linkerScriptFor } from '../linker';
import { readInstruction, type Instruction } from './operands';
import { findSubroutines } from './subroutines';
import type { Place, Symbols } from './symbols';

export type Segment = '.cseg' | '.dseg' | '.eseg';

const ERASED = 0xff;

export class Segments {
  current: Segment = '.cseg';
  mayOverlap = false;
  /** In bytes, also for the code. */
  private readonly next: Record<Segment, number>;
  private readonly pieces: Piece[] = [];
  private readonly code: (Instruction & { address: number; mnemonic: string; site: Site })[] = [];
  private readonly labels = new Map<string, number>();
  private readonly taken: Uint8Array;
  private flashEnd = 0;
  private staticBytes = 0;
  private overflow?: Site;

  constructor(
    private readonly chip: Chip,
    private readonly symbols: Symbols,
    private readonly warnings: Warnings,
  ) {
    this.next = { '.cseg': 0, '.dseg': chip.sramStart, '.eseg': 0 };
    this.taken = new Uint8Array(chip.flashBytes);
  }

  /** The bytes in a step of the present segment's addresses. */
  private get unit(): number {
    return this.current === '.cseg' ? 2 : 1;
  }

  placeOf({ expansion }: Site): Place {
    return { pc: this.next['.cseg'] / 2, expansion };
  }

  label(name: string, { expansion }: Site): void {
    const address = this.next[this.current];
    this.symbols.label(name, address / this.unit, expansion);
    if (this.current === '.cseg' && !expansion) this.labels.set(name, address);
  }

  moveTo(address: number): void {
    if (address < 0) throw new SourceProblem(`.org cannot go to ${address}`);
    this.next[this.current] = address * this.unit;
  }

  reserve(size: number): void {
    const { chip, current, next } = this;
    if (current === '.cseg') {
      throw new SourceProblem(
        '.byte reserves room in .dseg or .eseg; for values in flash, use .db',
      );
    }
    if (size < 0) throw new SourceProblem(`.byte cannot reserve ${size} bytes`);
    if (current === '.dseg' && next[current] < chip.sramStart) {
      const start = `0x${chip.sramStart.toString(16)}`;
      this.warnings.warn(`this lies below the ${chip.name}'s SRAM, which starts at ${start}`);
    }
    next[current] += size;
    if (current === '.eseg') return;
    this.staticBytes = Math.max(this.staticBytes, next[current] - chip.sramStart);
    const memory = { chipName: chip.name, linker: linkerScriptFor(chip) };
    const shortage = sramShortage(memory, this.staticBytes);
    if (shortage !== undefined) throw new SourceProblem(shortage);
  }

  data(directive: string, width: number, items: readonly string[], site: Site): void {
    if (this.current === '.dseg') {
      throw new SourceProblem(`${directive} cannot be in .dseg, which holds no values; use .byte`);
    }
    if (items.length === 0) throw new SourceProblem(`${directive} needs a value`);
    const place = this.placeOf(site);
    for (const item of items) {
      if (width === 1 && /^"[^"]*"$/.test(item)) {
        const text = new TextEncoder().encode(item.slice(1, -1));
        this.put(text.length, site, () => text);
      } else {
        const { compute } = this.symbols.parse(item, place);
        this.put(width, site, () => this.littleEndian(item, compute(), width));
      }
    }
    if (this.next['.cseg'] % 2 === 0) return;
    this.warnings.warn('this .db has an odd number of bytes, so a zero is put after them');
    this.put(1, site, () => [0]);
  }

  instruction(mnemonic: string, operands: readonly string[], site: Site): void {
    const { chip, symbols, current } = this;
    // Once the flash has run out, only the size matters, and a runaway source is kept cheap.
    const form = this.overflow && formsOf(mnemonic).at(0);
    if (form) return this.put(sizeOf(form), site, () => []);
    const context = { symbols, place: this.placeOf(site), warn: this.warnings.warn };
    const { parsed, target } = readInstruction(chip, mnemonic, operands, context);
    if (current !== '.cseg') {
      throw new SourceProblem(
        `"${mnemonic}" is in ${current}, where no code runs; put .cseg first`,
      );
    }
    this.code.push({ parsed, target, address: this.next[current], mnemonic, site });
    this.put(parsed.size, site, () => parsed.bytes());
  }

  finish(): Image {
    if (this.overflow) throw this.doesNotFit();
    const bytes = new Uint8Array(this.flashEnd).fill(ERASED);
    for (const piece of this.pieces) {
      this.warnings.site = piece.site;
      at(piece.site, () => bytes.set(piece.bytes(), piece.address));
    }
    const code = this.code.toSorted((a, b) => a.address - b.address);
    const { functions, wholeProgram } = findSubroutines(
      code.map(({ address, parsed: { size }, mnemonic, target }) => ({
        address,
        size,
        mnemonic,
        target: target && 2 * Number(target()),
      })),
      [...this.labels].map(([name, address]) => {
        return { name, address, used: this.symbols.used.has(name.toLowerCase()) };
      }),
    );
    const warnings = this.warnings.list();
    return {
      bytes,
      labels: this.labels,
      sites: new Map(code.map(({ address, site }) => [address, site])),
      functions,
      ...(wholeProgram && { wholeProgram }),
      ...(this.staticBytes > 0 && { statics: new Uint8Array(this.staticBytes) }),
      ...(warnings.length > 0 && { warnings }),
    };
  }

  private littleEndian(text: string, value: bigint, width: number): number[] {
    const above = value >> BigInt(8 * width);
    if (above !== 0n && above !== -1n) {
      this.warnings.warn(`"${text}" is cut to its lowest ${8 * width} bits`);
    }
    return Array.from({ length: width }, (_, i) => Number((value >> BigInt(8 * i)) & 0xffn));
  }

  /** What goes to the EEPROM only takes room. */
  private put(size: number, site: Site, bytes: Piece['bytes']): void {
    const address = this.next[this.current];
    const end = (this.next[this.current] += size);
    if (this.current !== '.cseg') return;
    if (!this.overflow && !this.mayOverlap && this.taken.subarray(address, end).includes(1)) {
      const word = `0x${(address >> 1).toString(16)}`;
      throw new AssemblyError(site, `this overlaps what is at word ${word} already; check .org`);
    }
    this.taken.fill(1, address, end);
    if (!this.overflow) this.pieces.push({ site, address, bytes });
    this.flashEnd = Math.max(this.flashEnd, end);
    if (end > this.chip.flashBytes) this.overflow ??= site;
    if (Math.max(end, this.pieces.length) > LIMITS.measuredBytes) throw this.doesNotFit();
  }

  private doesNotFit(): DoesNotFit {
    const { name, flashBytes } = this.chip;
    const needed = Math.max(this.flashEnd, this.pieces.length);
    return new DoesNotFit(needed, { chipName: name, flashBytes }, this.overflow);
  }
}
