// The C preprocessor, as avr-gcc runs it on a .S file. Each statement keeps its true file and line.
import { AssemblyError, at, SourceProblem } from '../errors';
import type { Site } from '../image';
import { LIMITS } from '../limits';
import { splitStatements, type Statement } from '../statements';
import { IO_NAMES, isBuiltInHeader, PREDEFINED } from './built-in';
import { holds } from './condition';
import { Definitions } from './definitions';
import { logicalLines, tokenize } from './lines';

export interface Headers {
  text(path: string): string;
  /** The path of the file that the line `from` includes. Throws if there is none. */
  find(name: string, from: Site): string;
}

interface Condition {
  readonly site: Site;
  /** Whether the present branch is kept, a later one may be, or none will be. */
  state: 'taking' | 'waiting' | 'done';
  sawElse: boolean;
}

/** Reading a line, or making a statement, costs about as much as this many tokens. */
const STEPS_PER_LINE = 4;

function nameIn(directive: string, rest: string): string {
  const name = /^[a-z_]\w*/i.exec(rest)?.[0];
  if (!name) throw new SourceProblem(`#${directive} needs a name`);
  return name;
}

class Preprocessor {
  readonly statements: Statement[] = [];
  private readonly definitions = new Definitions();
  private readonly files = new Map<string, Statement[]>();
  private readonly readOnce = new Set<string>();
  private hasIoNames = false;
  private depth = 0;

  constructor(private readonly headers: Headers) {
    PREDEFINED.forEach((definition) => this.definitions.define(definition));
  }

  read(path: string): void {
    if (this.readOnce.has(path)) return;
    if (++this.depth > LIMITS.nesting) {
      throw new SourceProblem(`includes nest more than ${LIMITS.nesting} deep`);
    }
    const lines = this.files.get(path) ?? logicalLines(path, this.headers.text(path));
    this.files.set(path, lines);
    const conditions: Condition[] = [];
    let position = 0;
    const nextLine = (): string | undefined => lines.at(position++)?.text;
    while (position < lines.length) {
      const { file, line, text } = lines[position++];
      const site = { file, line };
      at(site, () => {
        this.definitions.spend(STEPS_PER_LINE + (text.length >> 3));
        this.definitions.line = line;
        const active = (conditions.at(-1)?.state ?? 'taking') === 'taking';
        if (text.startsWith('#')) this.directive(text, site, conditions, active);
        else if (active) this.emit(this.definitions.expandLine(text, nextLine), site);
      });
    }
    const unclosed = conditions.at(-1);
    if (unclosed) throw new AssemblyError(unclosed.site, '#if has no #endif');
    this.depth--;
  }

  private emit(text: string, { file, line }: Site): void {
    try {
      for (const statement of splitStatements(file, text)) {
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
    const answered = rest.replace(
      /\bdefined\b\s*(?:\(\s*(\w+)\s*\)|(\w+))/g,
      (_, enclosed?: string, bare?: string) =>
        ` ${Number(this.definitions.has(enclosed ?? bare ?? ''))} `,
    );
    const tokens = tokenize(this.definitions.expandLine(answered));
    this.definitions.spend(tokens.length);
    return holds(tokens);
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

  /** Any other line, such as a line marker, #warning or #APP, changes nothing. */
  private perform(directive: string, rest: string, site: Site): void {
    if (directive === 'define') this.definitions.define(rest);
    else if (directive === 'undef') this.definitions.undefine(nameIn(directive, rest));
    else if (directive === 'include') this.include(rest, site);
    else if (directive === 'error') throw new SourceProblem(`#error ${rest}`.trim());
    else if (directive === 'pragma' && rest === 'once') this.readOnce.add(site.file);
  }

  private include(rest: string, site: Site): void {
    const spelled = /^["<]/.test(rest) ? rest : this.definitions.expandLine(rest).trim();
    const name = /^(?:"[^"]+"|<[^>]+>)/.exec(spelled)?.[0].slice(1, -1);
    if (!name) throw new SourceProblem('#include needs a name in double quotes or in < >');
    if (!isBuiltInHeader(name)) return this.read(this.headers.find(name, site));
    if (this.hasIoNames) return;
    this.hasIoNames = true;
    // A source that defines __SFR_OFFSET first, to have port numbers, keeps its own.
    const fresh = IO_NAMES.filter((text) => !this.definitions.has(nameIn('define', text)));
    fresh.forEach((definition) => this.definitions.define(definition));
  }
}

export function preprocess(entry: string, headers: Headers): Statement[] {
  const preprocessor = new Preprocessor(headers);
  preprocessor.read(entry);
  return preprocessor.statements;
}
