// Says why a source failed, where the first error is only a symptom. It runs after a failure alone,
// so a wrong guess never refuses a sound source.
import { AssemblyError } from '../errors';
import { libraryOf } from '../functions';
import { isIntelHex } from '../intel-hex';
import { LIMITS } from '../limits';
import { undefinedSymbolIn } from '../symbols';
import type { UserDialect } from '../user-dialect';

const OBJDUMP_LINE = /^ ?(?:[\da-f]+: (?:[\da-f]{2} ){2}|[\da-f]{8} <.*>:|.*: file format elf)/;
const C_LINE =
  /^ ?(?:(?:typedef|static|extern|const|void|unsigned|struct|char|int|long|u?int\d+_t) [\w*]|# ?include ?<(?:std|string|inttypes))/;

/** Each line without its comments, and with single blanks. */
export function codeLines(text: string, lineComment: string): string[] {
  return text
    .replace(
      new RegExp(String.raw`("[^"\n]*"?)|/\*[^]*?(?:\*/|$)|(?:[${lineComment}]|//).*`, 'g'),
      (match, quoted?: string) => quoted ?? match.replace(/[^\n]+/g, ' '),
    )
    .split('\n')
    .map((line) => line.slice(0, LIMITS.statementLength).replace(/[ \t]+/g, ' '));
}

export const withoutStrings = (line: string): string =>
  /^ ?[.#] ?include/i.test(line) ? line : line.replace(/"[^"]*"?/g, '""');

function foreignCharacter(line: string): string | undefined {
  const character = /[^\s -~]/u.exec(line)?.[0];
  if (character === undefined) return undefined;
  const code = (character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0');
  if (/^(0000|FFFD)$/.test(code)) {
    return `the character U+${code} shows that this is not UTF-8 text; save the source as UTF-8`;
  }
  const shown = /\p{C}/u.test(character) ? '' : ` "${character}"`;
  return `the character${shown} (U+${code}) cannot be used in assembly; retype it`;
}

const bringElf = (command: string): string =>
  `link with ${command} -nostartfiles, and bring the ELF file`;

function insteadOfC({ command, compiler }: UserDialect): string {
  return command ? `; compile and ${bringElf(command)}, or what ${compiler} -S writes` : '';
}

function librarySymbol(reason: string, dialect: UserDialect): string | undefined {
  const symbol = undefinedSymbolIn(reason) ?? '';
  const library = libraryOf(dialect.runtime, symbol);
  if (!library || !dialect.command) return undefined;
  return `"${symbol}" is in ${library}, which is not here; ${bringElf(dialect.command)}`;
}

function numericCharacter(reason: string, line: string): string | undefined {
  const constant = /'\\(?:x[\da-f]+|\d{2,3})'/i.exec(line)?.[0];
  if (!constant || !reason.includes("'")) return undefined;
  return `GNU as has no octal or hexadecimal escapes in a character such as ${constant}; write the number`;
}

/** The preprocessor does not know `;` as a comment, so it copies one into every use of a macro. */
function commentInDefine(line: string, text: string): string | undefined {
  const used = new Set(line.startsWith('#') ? [] : line.match(/\w+/g));
  for (const [, name] of text.matchAll(/^[ \t]*#[ \t]*define[ \t]+(\w+)[ \t][^;"'/\n]*;/gm)) {
    if (used.has(name))
      return `the ; in the #define of ${name} hides the rest of this line; use // there`;
  }
  return undefined;
}

/** `text` is that of the file in which the error lies. */
export function explain(error: AssemblyError, text: string, dialect: UserDialect): AssemblyError {
  const { site, reason } = error;
  const lines = codeLines(text, dialect.lineComment).map(withoutStrings);
  // An unclosed macro is reported at its start, but the cause is at its end.
  const closer = reason.endsWith('has no .endm')
    ? lines.findIndex((line) => /\.endmacro\b/i.test(line))
    : -1;
  // The header that C asks for is beside the point.
  const firstC = error.missing ? lines.findIndex((line) => C_LINE.test(line)) : -1;
  const index = [closer, firstC].find((found) => found >= 0) ?? site.line - 1;
  const line = lines[index] ?? '';
  const cause = isIntelHex(text)
    ? 'this is an Intel HEX file, not assembly source; open it as a file'
    : OBJDUMP_LINE.test(line)
      ? 'this is a listing from objdump, not assembly source; bring the ELF file that it was made from'
      : C_LINE.test(line)
        ? `this is C, not assembly${insteadOfC(dialect)}`
        : (dialect.diagnose?.({ reason, line, lines, text }) ??
          librarySymbol(reason, dialect) ??
          foreignCharacter(line) ??
          numericCharacter(reason, line));
  if (cause !== undefined) return new AssemblyError({ ...site, line: index + 1 }, cause);
  const mayBeHidden = dialect.lineComment === ';' && /operand|missing/.test(reason);
  const hidden = mayBeHidden ? commentInDefine(line, text) : undefined;
  return hidden === undefined ? error : new AssemblyError(site, `${reason}: ${hidden}`);
}
