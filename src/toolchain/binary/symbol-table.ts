// The labels and functions among a binary's symbols.
import type { Written } from '../link/unit';
import type { UserDialect } from '../user-dialect';
import type { ElfSymbol } from './elf-file';
import { Content } from './listing';

/** `symbols` are at their final addresses. Those that name data are marked so in `contents`. */
export function readSymbols(
  symbols: readonly ElfSymbol[],
  contents: Uint8Array,
  { instructionAlignment }: UserDialect,
): Written {
  const named = symbols.filter(
    ({ name, kind, value }) =>
      kind !== 'other' && value < contents.length && /^(?!\.L)[\w.$]+$/.test(name),
  );
  for (const { kind, value, size } of named) {
    if (kind === 'object') contents.fill(Content.Data, value, value + size);
  }
  // Unused interrupts all lead to one place, under dozens of weak names.
  const shown = named.filter(({ name, binding }) => binding !== 'weak' || !name.startsWith('__'));
  const isCode = (address: number): boolean =>
    address % instructionAlignment === 0 && (contents[address] as Content) === Content.Code;
  return {
    labels: new Map(shown.map(({ name, value }) => [name, value])),
    functions: shown
      .filter(
        ({ kind, binding, value }) => isCode(value) && (kind === 'function' || binding !== 'local'),
      )
      .map(({ name, value, binding }) => ({ name, address: value, global: binding !== 'local' })),
  };
}
