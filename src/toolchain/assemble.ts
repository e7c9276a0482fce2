// One pass lays out the code and defines the labels; the bytes are filled in afterwards, when
// forward references are known.
import { utf8ToBytes } from '@noble/hashes/utils.js';
import type { Dialect, InstructionContext } from './dialect';
import { at, DoesNotFit, SourceProblem } from './errors';
import { Expander, type Sources, type Receiver } from './expander';
import type { Image, Site } from './image';
import { parseString, parseStrings } from './literals';
import { LIMITS } from './limits';
import { parseStatement, splitList, splitStatements, type Statement } from './statements';
import { Symbols } from './symbols';
import { force, isBignum, linkedValue, numberOf, type Address, type Placement } from './term';
import { Warnings } from './warnings';

const DATA_WIDTHS = new Map([
  ['.byte', 1],
  ['.short', 2],
  ['.2byte', 2],
  ['.long', 4],
  ['.4byte', 4],
  ['.quad', 8],
]);

/** These speak to a linker or a debugger, and change no byte of a single image. */
const ANNOTATIONS = new Set(
  '.text .global .globl .extern .weak .type .size .func .endfunc .file .ident'.split(' '),
);

export interface Piece {
  readonly site: Site;
  readonly address: number;
  bytes(): ArrayLike<number>;
}

export class Assembler implements Receiver {
  protected readonly symbols: Symbols;
  protected readonly pieces: Piece[] = [];
  protected readonly sites = new Map<number, Site>();
  private readonly modes = new Set<string>();
  protected readonly flashStart: number;
  protected placement: Placement;
  protected address: number;
  /** The linker pads the image to the largest boundary that was asked for. */
  protected alignment: number;
  /** The first line that did not fit in the flash. */
  private overflow?: Site;

  constructor(
    readonly dialect: Dialect,
    readonly warnings: Warnings = new Warnings(dialect.compiler),
  ) {
    this.symbols = new Symbols({ dialect, warn: warnings.warn });
    this.alignment = dialect.instructionAlignment;
    this.address = this.flashStart = dialect.flashStart ?? 0;
    this.placement = { start: this.flashStart, origin: 0 };
  }

  private get here(): Address {
    return { section: this.placement, value: BigInt(this.address) };
  }

  private get context(): InstructionContext {
    return {
      here: this.here,
      warn: this.warnings.warn,
      modes: this.modes,
      evaluate: (expression, dot) => this.symbols.evaluate(expression, dot),
    };
  }

  label(name: string): void {
    this.symbols.label(name, this.here);
  }

  /** For an expression that decides what is assembled, and so cannot wait for later lines. */
  constant(expression: string, mayBeAddress = false): number {
    const term = force(this.symbols.evaluate(expression, this.here));
    if (isBignum(term) || (typeof term !== 'bigint' && !mayBeAddress)) {
      this.warnings.warn({ refused: `"${expression}" here, where it needs a plain number` });
    }
    return Number(numberOf(term));
  }

  isDefined(symbol: string): boolean {
    return this.symbols.has(symbol) || this.dialect.symbols.has(symbol);
  }

  statement(operation: string, rest: string, site: Site): void {
    const expansion = this.dialect.expand?.(operation, rest, this.context);
    if (!expansion) return this.plainStatement(operation, rest, site);
    for (const part of expansion.map(parseStatement))
      this.plainStatement(part.operation, part.rest, site);
  }

  protected plainStatement(operation: string, rest: string, site: Site): void {
    if (operation.startsWith('.')) return this.directive(operation, splitList(rest), site);
    const instruction = this.dialect.parseInstruction(operation, rest, this.context);
    const boundary = this.dialect.instructionAlignment;
    if (this.address % boundary !== 0) {
      const kind = this.address % 2 === 1 ? 'odd' : 'unaligned';
      throw new SourceProblem(
        `an instruction is at an ${kind} address; put .balign ${boundary} after the data`,
      );
    }
    this.sites.set(this.address, site);
    this.place(instruction.size, site, () => instruction.bytes());
  }

  finish(size = Math.ceil(this.address / this.alignment) * this.alignment): Image {
    const used = size - this.flashStart;
    if (used > this.dialect.flashBytes) throw new DoesNotFit(used, this.dialect, this.overflow);
    const bytes = new Uint8Array(size);
    this.fillIn(bytes);
    const warnings = this.warnings.list();
    const image = {
      bytes,
      start: this.dialect.flashStart,
      labels: this.symbols.labels,
      sites: this.sites,
    };
    return warnings.length > 0 ? { ...image, warnings } : image;
  }

  protected fillIn(flash: Uint8Array): void {
    for (const piece of this.pieces) {
      this.warnings.site = piece.site;
      at(piece.site, () => flash.set(piece.bytes(), piece.address));
    }
  }

  protected directive(name: string, items: readonly string[], site: Site): void {
    const width = name === '.word' ? this.dialect.wordBytes : DATA_WIDTHS.get(name);
    if (width) return items.forEach((item) => this.integer(item, width, site));
    const [first = '', second = '', third = ''] = items;
    switch (name) {
      case '.set':
      case '.equ':
        return this.symbols.set(first, this.symbols.evaluate(second, this.here));
      case '.ascii':
        return items.forEach((item) => this.text(item, '', site));
      case '.asciz':
      case '.string':
        return items.forEach((item) => this.text(item, '\0', site));
      case '.space':
      case '.skip':
      case '.zero':
        return this.pad(this.constant(first), second, site);
      case '.org':
        return this.pad(
          this.placement.start + this.constant(first, true) - this.address,
          second,
          site,
        );
      case '.balign':
        return this.align(this.constant(first) || 1, second, third, site);
      case '.align':
      case '.p2align':
        return this.align(2 ** this.constant(first), second, third, site);
      case '.section':
        if (/^"?\.text\b/.test(first)) return;
        throw new SourceProblem(`only .text is assembled, not the section "${first}"`);
      case '.error':
        throw new SourceProblem(parseString(first));
    }
    if (!ANNOTATIONS.has(name)) throw new SourceProblem(`"${name}" is not a known directive`);
  }

  private integer(text: string, width: number, site: Site): void {
    const { warn } = this.warnings;
    if (text === '') warn('a value is missing beside a comma, and GNU as puts a zero there');
    const pending = this.symbols.evaluate(text || '0', this.here);
    this.place(width, site, () => {
      const term = force(pending);
      if (width === 8 && typeof term !== 'bigint') warn({ refused: 'a label in .quad; use .long' });
      const value = width > 2 ? linkedValue(term) : numberOf(term);
      if ((value < 0n ? -value : value) >> BigInt(8 * width) !== 0n) {
        throw new SourceProblem(`${value} does not fit in ${8 * width} bits`);
      }
      const bytes = Array.from({ length: width }, (_, i) =>
        Number((value >> BigInt(8 * i)) & 0xffn),
      );
      return this.dialect.bigEndian ? bytes.reverse() : bytes;
    });
  }

  private text(literals: string, terminator: string, site: Site): void {
    // GNU as sees the file's UTF-8 bytes, not its characters.
    const strings = parseStrings(String.fromCharCode(...utf8ToBytes(literals)), this.warnings.warn);
    const characters = strings.map((string) => string + terminator).join('');
    this.place(characters.length, site, () => Array.from(characters, (c) => c.charCodeAt(0)));
  }

  protected align(boundary: number, fill: string, most: string, site: Site): void {
    const { flashBytes } = this.dialect;
    if (!Number.isInteger(Math.log2(boundary)) || boundary < 1 || boundary > flashBytes) {
      throw new SourceProblem(
        `an alignment must be a power of two up to ${flashBytes / 1024} KB, not ${boundary}`,
      );
    }
    this.alignment = Math.max(this.alignment, boundary);
    const size = (boundary - (this.address % boundary)) % boundary;
    if (size <= (this.constant(most || '0') || size)) this.pad(size, fill, site);
  }

  protected pad(size: number, fill: string, site: Site): void {
    if (size < 0) throw new SourceProblem('the address cannot move backwards');
    const byte = this.constant(fill || '0');
    if (Math.abs(byte) > 0xff) this.warnings.warn(`the fill "${fill}" is cut to its lowest byte`);
    this.place(size, site, () => new Uint8Array(size).fill(byte));
  }

  protected place(size: number, site: Site, bytes: Piece['bytes']): void {
    this.pieces.push({ site, address: this.address, bytes });
    this.address += size;
    const used = this.address - this.flashStart;
    if (used > this.dialect.flashBytes) this.overflow ??= site;
    if (used > LIMITS.measuredBytes) throw new DoesNotFit(used, this.dialect, this.overflow);
  }
}

/** Assembles the file `entry`. Throws DoesNotFit, or an AssemblyError with the line and cause. */
export function assemble(entry: string, sources: Sources, dialect: Dialect): Image {
  const assembler = new Assembler(dialect);
  const files = new Map<string, Statement[]>();
  const statementsOf = (path: string): Statement[] => {
    const source = sources.get(path);
    if (source === undefined) throw new SourceProblem(`there is no file "${path}"`);
    const statements =
      files.get(path) ??
      splitStatements(path, source, dialect, (line, reason) =>
        assembler.warnings.add({ file: path, line }, reason),
      );
    files.set(path, statements);
    return statements;
  };
  at({ file: entry, line: 1 }, () => new Expander(statementsOf, assembler).include(entry));
  return assembler.finish();
}
