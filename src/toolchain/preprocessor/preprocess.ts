// The C preprocessor, as GCC runs it on a .S file. Each statement keeps its true file and line.
import { InputError, quote } from '../../formats/input-error';
import { AssemblyError, at, SourceProblem } from '../errors';
import type { Site } from '../image';
import { LIMITS } from '../limits';
import { splitStatements, type Statement } from '../statements';
import type { UserDialect } from '../user-dialect';
import type { Warnings } from '../warnings';
import type { BuiltInHeader } from './built-ins';
import { holds } from './condition';
import { Definitions } from './definitions';
import { logicalLines, tokenize } from './lines';

export interface Headers {
  text(path: string): string;
  /** The path of the file that the line `from` includes. Throws if there is none. */
  find(name: string, from: Site, angled?: boolean): string;
}

interface Condition {
  readonly site: Site;
  /** Whether the present branch is kept, a later one may be, or none will be. */
  state: 'taking' | 'waiting' | 'done';
  sawElse: boolean;
}

/** Reading a line, or making a statement, costs about as much as this many tokens. */
const STEPS_PER_LINE = 4;

const DIRECTIVES = 'define undef include if ifdef ifndef elif else endif'.split(' ');

function nameIn(directive: string, rest: string): string {
  const name = /^[a-z_]\w*/i.exec(rest)?.[0];
  if (!name) throw new SourceProblem(`#${directive} needs a name`);
  return name;
}

class Preprocessor {
  readonly statements: Statement[] = [];
  readonly definitions = new Definitions();
  private readonly files = new Map<string, Statement[]>();
  private readonly readOnce = new Set<string>();
  private readonly builtInParts = new Set<readonly string[]>();
  private depth = 0;
  /** What #line has made of the present file's name and line numbers. */
  private renumbering = { file: '', shift: 0 };

  constructor(
    entry: string,
    private readonly headers: Headers,
    private readonly dialect: UserDialect,
    private readonly warnings: Warnings,
  ) {
    const { definitions } = this;
    dialect.builtIns.predefined.forEach((definition) => definitions.define(definition));
    let counter = 0;
    definitions.compute('__COUNTER__', () => String(counter++));
    definitions.compute('__LINE__', () => String(warnings.site.line + this.renumbering.shift));
    definitions.compute('__FILE__', () => JSON.stringify(this.renumbering.file));
    definitions.compute('__BASE_FILE__', () => JSON.stringify(entry));
    definitions.compute('__INCLUDE_LEVEL__', () => String(this.depth - 1));
    for (const name of ['__DATE__', '__TIME__', '__TIMESTAMP__']) {
      definitions.compute(name, () => {
        throw new SourceProblem(`${name} would give other bytes at every build`);
      });
    }
  }

  /** As -D takes it: NAME, which is then 1, NAME=VALUE or F(x)=VALUE. */
  defineOption(option: string): void {
    const [, name, value = '1'] = /^\s*([^=\n]*)(?:=(.*))?/.exec(option) ?? [];
    try {
      this.definitions.define(`${name} ${value}`);
    } catch (error) {
      if (!(error instanceof SourceProblem)) throw error;
      throw new InputError(`-D ${quote(option)}: ${error.message}`);
    }
  }

  read(path: string): void {
    if (this.readOnce.has(path)) return;
    if (++this.depth > LIMITS.nesting) {
      throw new SourceProblem(`includes nest more than ${LIMITS.nesting} deep`);
    }
    const lines = this.files.get(path) ?? logicalLines(path, this.headers.text(path));
    this.files.set(path, lines);
    const outer = this.renumbering;
    this.renumbering = { file: path, shift: 0 };
    const conditions: Condition[] = [];
    let position = 0;
    const nextLine = (): string | undefined => lines.at(position++)?.text;
    while (position < lines.length) {
      const { file, line, text } = lines[position++];
      const site = { file, line };
      at(site, () => {
        this.definitions.spend(STEPS_PER_LINE + (text.length >> 3));
        this.warnings.site = site;
        const active = (conditions.at(-1)?.state ?? 'taking') === 'taking';
        if (text.startsWith('#')) this.directive(text, site, conditions, active);
        else if (active) this.emit(this.definitions.expandLine(text, nextLine), site);
      });
    }
    const unclosed = conditions.at(-1);
    if (unclosed) throw new AssemblyError(unclosed.site, '#if has no #endif');
    this.renumbering = outer;
    this.depth--;
  }

  private emit(text: string, { file, line }: Site): void {
    try {
      for (const statement of splitStatements(file, text, this.dialect, (_, why) =>
        this.warnings.warn(why),
      )) {
        this.definitions.spend(STEPS_PER_LINE);
        this.statements.push({ file, line, text: statement.text });
      }
    } catch (error) {
      throw error instanceof AssemblyError ? new SourceProblem(error.reason) : error;
    }
  }

  private directive(text: string, site: Site, conditions: Condition[], active: boolean): void {
    const [head, name] = /^#\s*(\w*)\s*/.exec(text) ?? ['', ''];
    const rest = text.slice(head.length);
    // With a blank after the #, this is more likely a comment such as `# If the carry is set`.
    if (/^#[a-z]*[A-Z]/.test(text) && DIRECTIVES.includes(name.toLowerCase())) {
      this.warnings.warn(
        `"#${name}" is in the wrong letter case for a directive, so it is a comment`,
      );
    }
    if (name === 'if' || name === 'ifdef' || name === 'ifndef') {
      const state = !active ? 'done' : this.test(name, rest) ? 'taking' : 'waiting';
      conditions.push({ site, state, sawElse: false });
    } else if (name === 'elif' || name === 'else' || name === 'endif') {
      this.nextBranch(name, rest, conditions);
    } else if (active) {
      this.perform(name, rest, site);
    }
  }

  private test(directive: string, rest: string): boolean {
    if (directive.endsWith('def')) {
      return this.definitions.has(nameIn(directive, rest)) === (directive === 'ifdef');
    }
    const answered = rest
      .replace(
        /\bdefined\b\s*(?:\(\s*(\w+)\s*\)|(\w+))/g,
        (_, enclosed?: string, bare?: string) =>
          ` ${Number(this.definitions.has(enclosed ?? bare ?? ''))} `,
      )
      .replace(/\b__has_include\s*\(\s*["<]([^"<>]+)[">]\s*\)/g, (_, name: string) => {
        this.requireInclude(name);
        return ' 1 ';
      });
    const tokens = tokenize(this.definitions.expandLine(answered));
    this.definitions.spend(tokens.length);
    return holds(tokens);
  }

  /** A file that is not here may be there in a real build, so the answer is never no. */
  private requireInclude(name: string): void {
    if (!this.dialect.builtIns.headers.has(name)) this.headers.find(name, this.warnings.site);
  }

  private nextBranch(directive: string, rest: string, conditions: Condition[]): void {
    const condition = conditions.at(-1);
    if (!condition) throw new SourceProblem(`#${directive} has no #if`);
    if (directive === 'endif') return void conditions.pop();
    if (condition.sawElse) throw new SourceProblem(`#${directive} comes after #else`);
    condition.sawElse = directive === 'else';
    if (condition.state !== 'waiting') condition.state = 'done';
    else if (condition.sawElse || this.test(directive, rest)) condition.state = 'taking';
  }

  /** Any other line, such as a line marker or #APP, changes nothing. */
  private perform(directive: string, rest: string, site: Site): void {
    if (directive === 'define') this.define(rest);
    else if (directive === 'undef') this.definitions.undefine(nameIn(directive, rest));
    else if (directive === 'include') this.include(rest, site);
    else if (directive === 'error') throw new SourceProblem(`#error ${rest}`.trim());
    else if (directive === 'warning') this.warnings.warn(`#warning ${rest}`.trim());
    else if (directive === 'line') this.renumber(rest, site);
    else if (directive === 'pragma' && rest === 'once') this.readOnce.add(site.file);
  }

  private define(text: string): void {
    if (!this.definitions.define(text)) return;
    this.warnings.warn(`"${nameIn('define', text)}" is defined again here, with another value`);
  }

  /** Only `__LINE__` and `__FILE__` follow #line. Errors keep to the true lines. */
  private renumber(rest: string, { line }: Site): void {
    const [, number, file = this.renumbering.file] = /^(\d+)\s*(?:"(.*)")?/.exec(rest) ?? [];
    if (number) this.renumbering = { file, shift: Number(number) - line - 1 };
  }

  private include(rest: string, site: Site): void {
    const spelled = /^["<]/.test(rest) ? rest : this.definitions.expandLine(rest).trim();
    const name = /^(?:"[^"]+"|<[^>]+>)/.exec(spelled)?.[0].slice(1, -1);
    if (!name) throw new SourceProblem('#include needs a name in double quotes or in < >');
    const builtIn = this.dialect.builtIns.headers;
    const header = builtIn.get(name);
    if (header) return this.includeBuiltIn(name, header);
    const meant = name.toLowerCase();
    if (builtIn.has(meant))
      throw new SourceProblem(`"${name}" is in the wrong letter case: the file is "${meant}"`);
    this.read(this.headers.find(name, site, spelled.startsWith('<')));
  }

  private includeBuiltIn(name: string, { parts, instead }: BuiltInHeader): void {
    if (instead) this.warnings.warn({ refused: `<${name}> in assembly; include <${instead}>` });
    const { overridable } = this.dialect.builtIns;
    for (const part of parts.filter((candidate) => !this.builtInParts.has(candidate))) {
      this.builtInParts.add(part);
      for (const text of part) {
        const macro = nameIn('define', text);
        if (!overridable?.test(macro) || !this.definitions.has(macro)) this.define(text);
      }
    }
  }
}

export interface Preprocessed {
  readonly statements: readonly Statement[];
  readonly macroNames: readonly string[];
}

export function preprocess(
  entry: string,
  headers: Headers,
  dialect: UserDialect,
  warnings: Warnings,
  defines: readonly string[] = [],
): Preprocessed {
  const preprocessor = new Preprocessor(entry, headers, dialect, warnings);
  for (const option of defines) preprocessor.defineOption(option);
  preprocessor.read(entry);
  return { statements: preprocessor.statements, macroNames: preprocessor.definitions.names() };
}
