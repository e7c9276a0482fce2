// From several files to one image, with our own helpers where a compiler's libraries would be.
import { InputError } from '../../formats/input-error';
import { withListing } from '../binary/listing';
import { objectUnit } from '../binary/object-unit';
import { checkedElf } from '../elf';
import type { Sources } from '../expander';
import type { Image, Site } from '../image';
import type { BinaryDialect, UserDialect } from '../user-dialect';
import { sourceUnit, type SourceOptions } from '../user-source';
import { linkUnits } from './link';
import type { Unit } from './unit';

export interface LinkInput {
  readonly name: string;
  /** An ELF file. Without it, the name is that of a source. */
  readonly object?: Uint8Array;
}

export interface LinkedProgram {
  readonly image: Image;
  /** The disassembly of all the objects, if there are any. */
  readonly listing?: { readonly name: string; readonly text: string };
}

const readsObjects = (dialect: UserDialect): dialect is BinaryDialect => 'elf' in dialect;

function readObject(name: string, bytes: Uint8Array, dialect: UserDialect): Unit {
  try {
    if (!readsObjects(dialect)) {
      throw new InputError(
        `ELF files are not read for the ${dialect.chipName}; bring the assembly source`,
      );
    }
    const elf = checkedElf(bytes, dialect);
    if (elf.linked) throw new InputError('it is linked already; bring its objects, made with -c');
    return objectUnit(name, elf, dialect);
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${name}: ${error.message}`) : error;
  }
}

/** Throws an AssemblyError or an InputError. */
export function linkProgram(
  inputs: readonly LinkInput[],
  sources: Sources,
  dialect: UserDialect,
  options?: SourceOptions,
): LinkedProgram {
  const units = inputs.map(({ name, object }) =>
    object ? readObject(name, object, dialect) : sourceUnit(name, sources, dialect, options),
  );
  const { image, contents, helpers } = linkUnits(units, dialect, (name) => {
    const file = dialect.runtime?.helpers.get(name);
    if (file === undefined || !sources.has(file)) return undefined;
    const unit = sourceUnit(file, sources, dialect, { defines: [`WANT_${name}`] });
    return unit.globals.has(name) ? unit : undefined;
  });

  let program: LinkedProgram = { image };
  const firstObject = inputs.find(({ object }) => object);
  if (firstObject && readsObjects(dialect)) {
    const name = `${firstObject.name}.lst`;
    const listed = withListing(name, image, contents, dialect);
    const sites = new Map([...listed.image.sites, ...image.sites].sort(([a], [b]) => a - b));
    program = { image: { ...image, sites }, listing: { name, text: listed.listing } };
  }
  if (helpers.size === 0) return program;

  const names = [...helpers.keys()];
  const { name: file = inputs[0].name, text = '' } = program.listing ?? {};
  const line = text.split('\n').findIndex((each) => names.some((name) => each.includes(name)));
  const site: Site = [...helpers.values()].find(Boolean) ?? { file, line: Math.max(1, line + 1) };
  const reason = `the cycles and bytes of ${names.join(', ')} are those of Carrylab's own helpers, not of libgcc or the C library; an ELF file that ${dialect.compiler} linked gives the exact figures`;
  const warnings = [{ site, reason }, ...(image.warnings ?? [])];
  return { ...program, image: { ...program.image, warnings } };
}
