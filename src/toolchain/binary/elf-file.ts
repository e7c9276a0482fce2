// The structure of a 32-bit little-endian ELF file, with every offset checked.
import { InputError } from '../../formats/input-error';

export interface ElfSection {
  readonly name: string;
  readonly type: number;
  readonly allocated: boolean;
  readonly executable: boolean;
  readonly address: number;
  readonly size: number;
  readonly alignment: number;
  readonly link: number;
  readonly info: number;
  /** Empty for a section of zeros. */
  readonly bytes: Uint8Array;
}

export interface ElfSymbol {
  readonly name: string;
  readonly value: number;
  readonly size: number;
  readonly kind: 'label' | 'object' | 'function' | 'other';
  readonly binding: 'local' | 'global' | 'weak';
  /** An index into the sections, or one of the three values below. */
  readonly section: number;
}

export const UNDEFINED_SECTION = 0;
export const ABSOLUTE_SECTION = 0xfff1;
export const COMMON_SECTION = 0xfff2;

export interface ElfFile {
  readonly linked: boolean;
  readonly sections: readonly ElfSection[];
  readonly symbols: readonly ElfSymbol[];
  /** What a programmer would write to the chip. */
  readonly segments: readonly { readonly address: number; readonly bytes: Uint8Array }[];
}

/** A program at its final addresses. The linker counts the data space from DATA_SPACE. */
export interface Loaded {
  readonly flash: Uint8Array;
  readonly statics?: Uint8Array;
  /** The parts of flash that hold instructions. */
  readonly code: readonly { readonly address: number; readonly size: number }[];
  readonly symbols: readonly ElfSymbol[];
}

export const DATA_SPACE = 0x800000;

const [SYMBOL_TABLE, ZEROS, LOADED_SEGMENT] = [2, 8, 1];
const LONGEST_NAME = 1024;

export function damaged(what: string): InputError {
  return new InputError(`the ELF file is truncated or damaged: ${what}`);
}

function slice(bytes: Uint8Array, offset: number, size: number, what: string): Uint8Array {
  if (size > 0 && offset + size > bytes.length) throw damaged(`it ends before ${what} does`);
  return bytes.subarray(offset, offset + size);
}

/** A table's entries, each as a reader of the little-endian number at an offset. */
export function entries(
  table: Uint8Array,
  size: number,
): ((at: number, width?: number) => number)[] {
  return Array.from({ length: Math.floor(table.length / size) }, (_, index) => (at, width = 4) => {
    const start = index * size + at;
    return table.subarray(start, start + width).reduceRight((value, byte) => value * 256 + byte, 0);
  });
}

function nameAt(table: Uint8Array | undefined, offset: number): string {
  const rest = table?.subarray(offset, offset + LONGEST_NAME) ?? new Uint8Array();
  return String.fromCharCode(...rest.subarray(0, Math.max(rest.indexOf(0), 0)));
}

function symbolsOf(sections: readonly ElfSection[]): ElfSymbol[] {
  const table = sections.find(({ type }) => type === SYMBOL_TABLE);
  if (!table) return [];
  return entries(table.bytes, 16).map((field) => ({
    name: nameAt(sections.at(table.link)?.bytes, field(0)),
    value: field(4),
    size: field(8),
    kind: (['label', 'object', 'function'] as const).at(field(12, 1) & 15) ?? 'other',
    binding: (['local', 'global', 'weak'] as const).at(field(12, 1) >> 4) ?? 'local',
    section: field(14, 2),
  }));
}

const PROCESSORS = new Map([
  [3, 'x86'],
  [8, 'MIPS'],
  [20, 'PowerPC'],
  [21, 'PowerPC'],
  [40, 'ARM'],
  [62, 'x86-64'],
  [94, 'Xtensa'],
  [105, 'MSP430'],
  [183, '64-bit ARM'],
  [243, 'RISC-V'],
  [6317, 'AVR32'],
]);
const AVR = 83;
export const REBUILD = 'build it with avr-gcc -mmcu=atmega128';

/** `core` is the number in avr-gcc's name for it, such as 51 for avr51; the XMEGAs are 101 on. */
function checkCore(core: number): void {
  const refuse = (what: string): never => {
    throw new InputError(`the ELF file is for an AVR with ${what}; ${REBUILD}`);
  };
  if (core === 6) refuse('a 3-byte program counter, such as the ATmega2560');
  if (core === 1 || core === 100) refuse('the reduced core of the smallest ATtinys');
  if (core > 100) refuse('the XMEGA core, whose timing and memory map differ');
}

export function parseElf(bytes: Uint8Array): ElfFile {
  const [header] = entries(slice(bytes, 0, 52, 'its header'), 52);
  const bigEndian = bytes[5] === 2;
  const machine = bigEndian ? (bytes[18] << 8) | bytes[19] : header(18, 2);
  if (machine !== AVR) {
    const processor = PROCESSORS.get(machine) ?? `another processor (number ${machine})`;
    throw new InputError(`the ELF file is for ${processor}, not AVR; ${REBUILD}`);
  }
  const type = header(16, 2);
  if (bytes[4] !== 1 || bigEndian || type < 1 || type > 2)
    throw damaged("its header is not an AVR's");
  checkCore(header(36) & 0x7f);

  const unnamed = entries(
    slice(bytes, header(32), 40 * header(48, 2), 'its table of sections'),
    40,
  ).map((field) => ({
    nameOffset: field(0),
    type: field(4),
    allocated: (field(8) & 2) !== 0,
    executable: (field(8) & 4) !== 0,
    address: field(12),
    size: field(20),
    link: field(24),
    info: field(28),
    alignment: field(32) || 1,
    bytes: slice(bytes, field(16), field(4) === ZEROS ? 0 : field(20), 'a section'),
  }));
  const names = unnamed.at(header(50, 2))?.bytes;
  const sections = unnamed.map((section) => ({
    ...section,
    name: nameAt(names, section.nameOffset),
  }));
  const segments = entries(
    slice(bytes, header(28), 32 * header(44, 2), 'its table of segments'),
    32,
  )
    .filter((field) => field(0) === LOADED_SEGMENT && field(16) > 0)
    .map((field) => ({
      address: field(12),
      bytes: slice(bytes, field(4), field(16), 'a segment'),
    }));
  return { linked: type === 2, sections, symbols: symbolsOf(sections), segments };
}
