// What a file offers to others and wants from them, to tell which files belong together. A source
// is only skimmed, so that one with a mistake or without its headers still finds its project.
import { InputError } from '../../formats/input-error';
import { COMMON_SECTION, parseElf, UNDEFINED_SECTION } from '../binary/elf-file';
import type { Punctuation } from '../dialect';

export interface Outline {
  readonly exports: ReadonlySet<string>;
  /** Those of its exports that other files may define too: weak ones and common variables. */
  readonly shared: ReadonlySet<string>;
  /** For a source, this also has words that are no symbols, such as registers. */
  readonly uses: ReadonlySet<string>;
}

const NAME = /(?<![\w.\\$%@])[a-z_][\w.]*/gi;
const LABEL = /^([\w.]+)\s*:\s*/;
const EXPORTING = /\.(globa?l|weak)\b/i;
const ASSIGNING = /^(\.(set|equ|equiv|lcomm|macro)|#define)$/;
const DECLARING = /^(\.(extern|type|size|section|func|hidden|file)|#.*)$/;

const namesIn = (text: string): string[] => text.match(NAME) ?? [];

/** The macros that make a label of their first argument, and whether they export it. */
function labelMacrosIn(code: string): Map<string, boolean> {
  // Those of lib/abi.inc, which a work need not bring.
  const macros = new Map([
    ['routine', true],
    ['subroutine', false],
  ]);
  const definitions = [
    /^[ \t]*\.macro[ \t]+([\w.]+)[ \t,]+(\w+).*((?:\n(?![ \t]*\.(?:endm|macro)\b).*)*)/gim,
    /^[ \t]*#[ \t]*define[ \t]+(\w+)\([ \t]*(\w+)[^)\n]*\)(.*)/gm,
  ];
  for (const [, name, first, body] of definitions.flatMap((each) => [...code.matchAll(each)])) {
    const isExported = new RegExp(String.raw`\.(globa?l|weak)\s+\\?${first}\b`, 'i').test(body);
    const isLabel = new RegExp(String.raw`\b${first}(\\\(\))?\s*:`).test(body);
    // One that only exports may also stand for a declaration.
    if (isLabel || (isExported && !/^\s*\S+\s+\S+\s*$/.test(body))) {
      macros.set(name.toLowerCase(), isExported);
    }
  }
  return macros;
}

/** `texts` are a source and what it includes. */
export function outlineOfSource(
  texts: readonly string[],
  { lineComment, separator }: Punctuation,
): Outline {
  const ignored = String.raw`"[^"\n]*"|/\*[^]*?(?:\*/|$)|(?://|(?!#[ \t]*define)[${lineComment}]).*|\\\n`;
  const code = texts.join('\n').replace(new RegExp(ignored, 'g'), ' ');
  const macros = labelMacrosIn(code);
  const [defined, declared, shared, used] = [0, 1, 2, 3].map(() => new Set<string>());
  for (const statement of code.split(new RegExp(`[\n${separator}]`))) {
    let rest = statement.trim().replace(/^#\s*/, '#');
    for (let label; (label = LABEL.exec(rest)); rest = rest.slice(label[0].length)) {
      defined.add(label[1]);
    }
    rest = rest.replace(/^([\w.]+)\s*=(?!=)/, '.set $1,');
    const operation = /^#?[\w.]*/.exec(rest)?.[0].toLowerCase() ?? '';
    const names = namesIn(rest.slice(operation.length));
    if (EXPORTING.test(operation)) {
      for (const name of names) declared.add(name);
      if (operation === '.weak') for (const name of names) shared.add(name);
      continue;
    }
    if (operation === '.comm' || macros.has(operation) || ASSIGNING.test(operation)) {
      const name = names.shift() ?? '';
      defined.add(name);
      if (operation === '.comm') shared.add(name);
      if (operation === '.comm' || macros.get(operation)) declared.add(name);
    } else if (DECLARING.test(operation)) continue;
    for (const name of names) used.add(name);
  }
  return {
    exports: new Set([...declared].filter((name) => defined.has(name))),
    shared,
    uses: new Set([...used].filter((name) => !defined.has(name))),
  };
}

/** Undefined for a program that is linked already, and for a damaged file. */
export function outlineOfObject(bytes: Uint8Array): Outline | undefined {
  try {
    const { linked, symbols } = parseElf(bytes);
    if (linked) return undefined;
    const [exports, shared, uses] = [0, 1, 2].map(() => new Set<string>());
    for (const { name, binding, section } of symbols) {
      if (binding === 'local') continue;
      (section === UNDEFINED_SECTION ? uses : exports).add(name);
      if (binding === 'weak' || section === COMMON_SECTION) shared.add(name);
    }
    return { exports, shared, uses };
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

export function needs(user: Outline, provider: Outline): boolean {
  return [...provider.exports].some((name) => user.uses.has(name));
}

/** The globals that no other file of the same program may define. */
export function soleExports({ exports, shared }: Outline): string[] {
  return [...exports].filter((name) => !shared.has(name));
}
