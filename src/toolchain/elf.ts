// Reads a program or an object file from GCC.
import { elfMachineName } from '../formats/elf-machines';
import { InputError } from '../formats/input-error';
import { machineOf, parseElf, type ElfFile, type Loaded } from './binary/elf-file';
import { Content, hex, withListing, type Binary } from './binary/listing';
import { checkFits } from './binary/memories';
import { objectUnit } from './binary/object-unit';
import { readSymbols } from './binary/symbol-table';
import { rankFunctions } from './functions';
import { roundUp } from './layout';
import { linkUnits } from './link/link';
import type { BinaryDialect } from './user-dialect';

export function isElf(bytes: Uint8Array): boolean {
  return String.fromCharCode(...bytes.subarray(0, 4)) === '\x7fELF';
}

function loadLinked(elf: ElfFile, dialect: BinaryDialect): Loaded {
  const { dataOrigin, sramStart } = dialect.linker;
  const segments = elf.segments.filter(({ address }) => address < dataOrigin);
  const used = elf.sections.filter(({ allocated, size }) => allocated && size > 0);
  const variables = used
    .filter(({ address }) => address >= dataOrigin && address < dialect.otherMemories.start)
    .map((section) => ({ ...section, offset: section.address - dataOrigin - sramStart }));
  const low = variables.find(({ offset }) => offset < 0);
  if (low) {
    const address = hex(low.address - dataOrigin);
    throw new InputError(
      `its variables lie at ${address}, below the ${dialect.chipName}'s SRAM; build it with ${dialect.command}`,
    );
  }
  const flashBytes = segments.reduce((end, s) => Math.max(end, s.address + s.bytes.length), 0);
  const staticBytes = variables.reduce((end, { offset, size }) => Math.max(end, offset + size), 0);
  checkFits(dialect, flashBytes, staticBytes);

  const flash = new Uint8Array(roundUp(flashBytes, dialect.instructionAlignment));
  for (const { address, bytes } of segments) flash.set(bytes, address);
  const statics = staticBytes > 0 ? new Uint8Array(staticBytes) : undefined;
  for (const { offset, bytes } of variables) statics?.set(bytes, offset);
  const symbols = elf.symbols.filter(({ section }) => elf.sections.at(section)?.allocated);
  return { flash, statics, code: used.filter(({ executable }) => executable), symbols };
}

/** What lies before the first code is padding, unless a table of the program's is there. */
function blankContents(flash: Uint8Array, { instructionAlignment }: BinaryDialect): Uint8Array {
  const first = Math.max(0, flash.findIndex(Boolean) & -instructionAlignment);
  return new Uint8Array(flash.length).fill(Content.Data, first);
}

function listProgram(name: string, elf: ElfFile, dialect: BinaryDialect): Binary {
  const { flash, statics, code, symbols } = loadLinked(elf, dialect);
  const contents = blankContents(flash, dialect);
  for (const { address, size } of code) contents.fill(Content.Code, address, address + size);
  const { labels, functions: candidates } = readSymbols(symbols, contents, dialect);
  const functions = rankFunctions(dialect.runtime, candidates);
  return withListing(name, { bytes: flash, labels, statics, functions }, contents, dialect);
}

function listObject(name: string, elf: ElfFile, dialect: BinaryDialect): Binary {
  const unit = objectUnit('the object file', elf, dialect);
  const { image, contents } = linkUnits([unit], dialect, () => undefined);
  const blank = blankContents(image.bytes, dialect);
  const known = blank.map((content, at) =>
    (contents[at] as Content) === Content.Code ? Content.Code : content,
  );
  return withListing(name, image, known, dialect);
}

/** Throws an InputError unless it is an ELF file for this chip. */
export function checkedElf(bytes: Uint8Array, dialect: BinaryDialect): ElfFile {
  if (!isElf(bytes)) throw new InputError('this is not an ELF file');
  const [theirs, ours] = [machineOf(bytes), dialect.elf.machine].map(elfMachineName);
  if (theirs !== ours) {
    throw new InputError(
      `the ELF file is for ${theirs}, not ${ours}; build it with ${dialect.command}`,
    );
  }
  const elf = parseElf(bytes);
  dialect.elf.check(elf);
  return elf;
}

/** Reads one file on its own. Throws an InputError that gives the cause. */
export function readElf(name: string, bytes: Uint8Array, dialect: BinaryDialect): Binary {
  const elf = checkedElf(bytes, dialect);
  const binary = (elf.linked ? listProgram : listObject)(name, elf, dialect);
  if (binary.image.sites.size === 0) throw new InputError('the ELF file holds no code');
  return binary;
}
