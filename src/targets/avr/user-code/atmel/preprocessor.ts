// AVRASM2's comments and preprocessor. Unlike GCC's, it knows `;` and sees what `.include` reads,
// so it hands over a line at a time.
import { at, SourceProblem } from '../../../../toolchain/errors';
import type { Site } from '../../../../toolchain/image';
import { holds } from '../../../../toolchain/preprocessor/condition';
import { Definitions } from '../../../../toolchain/preprocessor/definitions';
import { logicalLines, tokenize } from '../../../../toolchain/preprocessor/lines';
import type { Statement } from '../../../../toolchain/statements';
import type { Files } from '../../../../toolchain/user/files';
import { Conditions } from './conditions';

/** A string has no escapes, though a character has. 0x1A ends a file that was saved under DOS. */
const LEXEME = new RegExp(
  String.raw`"[^"\n]*"?|'(?:\\x[\da-f]{1,2}|\\[0-7]{1,3}|\\?[ -~])'|/\*[^]*?(?:\*/|$)|(?:;|//).*|\$(?=[\da-f])|\x1a`,
  'gi',
);
// prettier-ignore
const ESCAPES: Partial<Record<string, number>> = { a: 7, b: 8, t: 9, n: 10, v: 11, f: 12, r: 13 };

function characterCode(spelling: string): number {
  if (spelling.length === 1) return spelling.charCodeAt(0);
  const escape = spelling.slice(1);
  if (/^x./i.test(escape)) return parseInt(escape.slice(1), 16);
  return /^[0-7]/.test(escape) ? parseInt(escape, 8) : (ESCAPES[escape] ?? escape.charCodeAt(0));
}

/** Without comments, and with characters and `$FF` as C's numbers. Every line keeps its place. */
function plainText(source: string): string {
  return source.replace(LEXEME, (lexeme) => {
    if (lexeme === '$') return '0x';
    if (lexeme.startsWith("'")) return String(characterCode(lexeme.slice(1, -1)));
    const isUnclosed = lexeme.startsWith('/*') && !lexeme.endsWith('*/');
    return lexeme.startsWith('"') || isUnclosed ? lexeme : lexeme.replace(/[^\n]+/g, ' ');
  });
}

/** These do what their namesakes with a dot do. */
const HANDED_ON = /^(include|error|warning|message)$/;
const STEPS_PER_LINE = 4;

export class Preprocessor {
  readonly definitions = new Definitions();
  private readonly lines = new Map<string, Statement[]>();
  private site: Site = { file: '', line: 1 };

  constructor(private readonly files: Files) {
    this.definitions.define('__AVRASM_VERSION__ 2002');
    this.definitions.compute('__LINE__', () => String(this.site.line));
    this.definitions.compute('__FILE__', () => `"${this.site.file}"`);
  }

  *read(file: string): Generator<Statement, void> {
    const lines = this.lines.get(file) ?? logicalLines(file, plainText(this.files.text(file)));
    this.lines.set(file, lines);
    const conditions = new Conditions('#');
    for (const { line, text } of lines) {
      this.site = { file, line };
      const kept = at(this.site, () => this.process(text, conditions))?.trim();
      if (kept) yield { file, line, text: kept };
    }
    conditions.checkClosed();
  }

  private process(text: string, conditions: Conditions): string | undefined {
    const { definitions } = this;
    definitions.spend(STEPS_PER_LINE + (text.length >> 3));
    if (!text.startsWith('#')) {
      if (!conditions.active) return undefined;
      // `.ifdef` asks about the name, not about what it stands for.
      if (/^\.ifn?def\b/i.test(text)) return text;
      return definitions.expandLine(text.replace(/\bdefined\s*\(\s*(\w+)\s*\)/gi, this.ifDefined));
    }
    const [head, word] = /^#\s*(\w*)\s*/.exec(text) ?? ['', ''];
    const [directive, rest] = [word.toLowerCase(), text.slice(head.length)];
    if (conditions.follow(directive, this.site, () => this.test(directive, rest))) return undefined;
    if (!conditions.active || directive === 'pragma' || text === '#') return undefined;
    if (directive === 'define') definitions.define(rest);
    else if (directive === 'undef') definitions.undefine(rest);
    else if (!HANDED_ON.test(directive)) throw new SourceProblem(`"#${word}" is not a directive`);
    else return `.${directive} ${rest.startsWith('<') ? rest : definitions.expandLine(rest)}`;
    return undefined;
  }

  private readonly ifDefined = (question: string, name: string): string =>
    this.definitions.has(name) ? '1' : question;

  private test(directive: string, rest: string): boolean {
    const { definitions } = this;
    if (directive.endsWith('def')) return definitions.has(rest) === (directive === 'ifdef');
    const answered = rest.replace(
      /\bdefined\b\s*(?:\(\s*(\w+)\s*\)|(\w+))/gi,
      (_, enclosed?: string, bare?: string) =>
        ` ${Number(definitions.has(enclosed ?? bare ?? ''))} `,
    );
    return holds(tokenize(definitions.expandLine(answered)));
  }
}
