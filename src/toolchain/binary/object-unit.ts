// An object file, as `gcc -c` writes it, for the linker.
import { InputError } from '../../formats/input-error';
import { libraryOf } from '../functions';
import { COMMON, memoryOf, type Layout } from '../layout';
import { UndefinedInObject } from '../link/link';
import type { Definition, Placed, Resolve, Unit } from '../link/unit';
import { linkedValue } from '../term';
import type { BinaryDialect } from '../user-dialect';
import {
  ABSOLUTE_SECTION,
  COMMON_SECTION,
  damaged,
  entries,
  UNDEFINED_SECTION,
  type ElfFile,
  type ElfSymbol,
} from './elf-file';
import { Content } from './listing';
import { patch } from './relocation';
import { readSymbols } from './symbol-table';

const RELOCATION_TABLE = 4;

function definitionOf({ section, size, binding }: ElfSymbol): Definition {
  if (section === COMMON_SECTION) return { kind: 'common', size };
  return { kind: binding === 'weak' ? 'weak' : 'strong' };
}

export function objectUnit(file: string, elf: ElfFile, dialect: BinaryDialect): Unit {
  const { linker } = dialect;
  if (elf.symbols.some(({ name }) => name === '__gnu_lto_slim')) {
    throw new InputError('the object file holds no machine code; compile it without -flto');
  }
  const commons = elf.symbols.filter(({ section }) => section === COMMON_SECTION);
  const sections = [
    ...elf.sections,
    // The value of a common symbol is its alignment.
    ...commons.map(({ size, value }) => ({ name: COMMON, size, alignment: value || 1 })),
  ];
  const memories = sections.map((part) => memoryOf(linker, part));
  const visible = elf.symbols.filter(({ binding }) => binding !== 'local');
  const isDefined = ({ section }: ElfSymbol): boolean => section !== UNDEFINED_SECTION;
  const needsLinking = (cause: string): string =>
    `the object file ${cause}; link it with ${dialect.command} -nostartfiles, and bring the result`;

  function place(layout: Layout, resolve: Resolve): Placed {
    let nextCommon = elf.sections.length;
    const symbols = elf.symbols.map((symbol): ElfSymbol => {
      const common = symbol.section === COMMON_SECTION;
      const part = common ? nextCommon++ : symbol.section;
      if (part === ABSOLUTE_SECTION || !memories[part]) return symbol;
      const start = layout.addresses[part] + (memories[part] === 'flash' ? 0 : linker.dataOrigin);
      return { ...symbol, section: part, value: start + (common ? 0 : symbol.value) };
    });
    const exported = new Map(
      symbols.filter(({ binding }) => binding !== 'local').map((each) => [each.name, each]),
    );

    function addressOf(symbol: ElfSymbol): number {
      const { name, value, binding } = symbol;
      if (isDefined(symbol) || !name) return value;
      const term = resolve(name);
      if (term !== undefined) return Number(linkedValue(term));
      if (binding === 'weak') return 0;
      const library = libraryOf(dialect.runtime, name);
      if (!library) throw new UndefinedInObject(file, name);
      throw new InputError(needsLinking(`needs "${name}" from ${library}`));
    }

    function relocate(bytes: Uint8Array, start: number, table: Uint8Array): void {
      for (const field of entries(table, 12)) {
        const [offset, relocation, symbol] = [
          field(0),
          dialect.elf.relocations.at(field(4, 1)),
          symbols.at(field(5, 3)),
        ];
        if (!relocation) {
          throw new InputError(needsLinking(`has a relocation of type ${field(4, 1)}`));
        }
        if (!symbol || offset + relocation.size > bytes.length)
          throw damaged('a relocation points nowhere');
        const value = relocation.value(addressOf(symbol) + (field(8) | 0), start + offset);
        patch(bytes.subarray(offset), relocation, value);
      }
    }

    return {
      valueOf(global) {
        const { section = ABSOLUTE_SECTION, value = 0 } = exported.get(global) ?? {};
        if (!memories[section]) return BigInt(value);
        const origin = memories[section] === 'flash' ? 0 : linker.dataOrigin;
        const start = layout.addresses[section];
        return { section: { start, origin }, value: BigInt(value - origin) };
      },
      write(flash, contents) {
        const stored = elf.sections.map(({ name, bytes, size }, index) => {
          const memory = memories[index];
          if (memory !== 'flash' && memory !== 'data') return undefined;
          const start =
            layout.addresses[index] + (memory === 'data' ? layout.codeBytes - linker.sramStart : 0);
          const isCode = memory === 'flash' && !name.startsWith(linker.tables);
          contents.fill(isCode ? Content.Code : Content.Data, start, start + size);
          flash.set(bytes, start);
          return flash.subarray(start, start + bytes.length);
        });
        for (const { type, info: patched, bytes: table } of elf.sections) {
          const bytes = stored.at(patched);
          if (type === RELOCATION_TABLE && bytes) relocate(bytes, layout.addresses[patched], table);
        }
        const inFlash = symbols.filter(({ section }) => memories[section] === 'flash');
        return readSymbols(inFlash, contents, dialect);
      },
    };
  }

  return {
    file,
    sections,
    globals: new Map(visible.filter(isDefined).map((each) => [each.name, definitionOf(each)])),
    needs: new Map(
      visible
        .filter((each) => !isDefined(each) && each.binding !== 'weak')
        .map(({ name }) => [name, undefined]),
    ),
    hasLocal: (name) => elf.symbols.some((each) => each.name === name && isDefined(each)),
    yielding(names) {
      const symbols = elf.symbols.map((each) =>
        each.binding !== 'local' && names.has(each.name)
          ? { ...each, section: UNDEFINED_SECTION }
          : each,
      );
      return objectUnit(file, { ...elf, symbols }, dialect);
    },
    place,
  };
}
