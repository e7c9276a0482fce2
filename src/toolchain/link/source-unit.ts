// A source as one of several files: one pass gives its sizes and symbols, and another its bytes.
import type { ReadStatements } from '../expander';
import { LOCAL_COMMON } from '../layout';
import { SectionAssembler } from '../user/section-assembler';
import type { UserDialect } from '../user-dialect';
import type { Warnings } from '../warnings';
import type { Unit } from './unit';

/** A source after the preprocessor. */
export interface OpenSource {
  readonly entry: string;
  readonly statementsOf: ReadStatements;
  readonly warnings: Warnings;
  /** Runs an action, and gives any error of the source its likeliest cause. */
  readonly explaining: <Result>(action: () => Result) => Result;
}

export function unitOf(
  source: OpenSource,
  dialect: UserDialect,
  yielded?: ReadonlySet<string>,
): Unit {
  const { entry, statementsOf, warnings, explaining } = source;
  const first = new SectionAssembler(dialect, warnings, undefined, yielded);
  const uses = first.watchForwardUses();
  explaining(() => first.read(entry, statementsOf));
  // In an object file, the variables of .lcomm are the end of its .bss.
  const sections = first.paddedSections
    .map((section, index) => ({ ...section, index }))
    .sort((a, b) => Number(a.name === LOCAL_COMMON) - Number(b.name === LOCAL_COMMON))
    .map((section) => ({
      ...section,
      name: section.name === LOCAL_COMMON ? '.bss' : section.name,
      alignment: Math.max(section.alignment, section.hasCode ? dialect.instructionAlignment : 1),
    }));
  return {
    file: entry,
    sections,
    globals: first.exports,
    needs: new Map([...uses].filter(([name]) => !first.isDefined(name))),
    hasLocal: (name) => first.isDefined(name),
    yielding: (names) => unitOf(source, dialect, names),
    place(layout, resolve) {
      const addresses: number[] = [];
      sections.forEach(({ index }, at) => (addresses[index] = layout.addresses[at]));
      const firstPass = { layout: { ...layout, addresses }, constants: first.constants };
      const second = new SectionAssembler(dialect, warnings, firstPass, yielded);
      explaining(() => second.read(entry, statementsOf)).checkSizesAgainst(first, entry);
      const placed = second.placedAmong(resolve);
      return {
        ...placed,
        write: (flash, contents) => explaining(() => placed.write(flash, contents)),
      };
    },
  };
}
