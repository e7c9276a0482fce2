// The lexical level of GNU as: comments, the `$` separator, labels and comma-separated lists.
import { AssemblyError, SourceProblem } from './errors';
import { LIMITS } from './limits';

export interface Statement {
  readonly file: string;
  readonly line: number;
  readonly text: string;
}

const STRING = String.raw`"(?:[^"\\\n]|\\.)*"`;
const CHARACTER = String.raw`'(?:[^\\\n]|\\.)'`;
// An unclosed string or comment matches too, so that no text is scanned again and again.
const QUOTED = `${STRING}?|${CHARACTER}`;
const COMMENT = String.raw`/\*[^]*?(?:\*/|(?![^]))|(?:;|//).*|^[ \t]*#(?:[ \t].*)?$`;
const QUOTE_COMMENT_OR_SEPARATOR = new RegExp(`(${QUOTED})|${COMMENT}|\\$`, 'gm');
const LIST_TOKEN = new RegExp(`${QUOTED}|[(), ]`, 'g');
const QUOTE_OR_BLANKS = new RegExp(String.raw`(${QUOTED})|(?<=[\w."'])(\s+)(?=[\w."'])|\s+`, 'g');
const SEPARATOR = '\r';

export function splitStatements(file: string, source: string): Statement[] {
  const lines = source.split(/\r\n?|\n/);
  const long = lines.findIndex((line) => line.length > LIMITS.lineLength);
  if (long >= 0) {
    const reason = `a line is longer than ${LIMITS.lineLength} characters`;
    throw new AssemblyError({ file, line: long + 1 }, reason);
  }
  const whole = lines.join('\n');
  const bare = whole.replace(
    QUOTE_COMMENT_OR_SEPARATOR,
    (match: string, quoted: string | undefined, at: number) => {
      if (quoted) return quoted;
      if (match.startsWith('/*') && !match.endsWith('*/')) {
        const line = whole.slice(0, at).split('\n').length;
        throw new AssemblyError({ file, line }, '/* has no */');
      }
      // A block comment leaves its line breaks behind, so that line numbers hold.
      return match === '$' ? SEPARATOR : ` ${match.replace(/[^\n]/g, '')}`;
    },
  );
  return bare
    .split('\n')
    .flatMap((texts, index) =>
      texts.split(SEPARATOR).map((text) => ({ file, line: index + 1, text: text.trim() })),
    )
    .filter(({ text }) => text !== '');
}

export interface Parsed {
  readonly labels: readonly string[];
  /** In lower case: a mnemonic, a directive or a macro's name. Empty after a bare label. */
  readonly operation: string;
  readonly rest: string;
}

export function parseStatement(text: string): Parsed {
  const labels: string[] = [];
  for (let label; (label = /^([\w.]+)\s*:\s*/.exec(text)); text = text.slice(label[0].length)) {
    labels.push(label[1]);
  }
  const assignment = /^([\w.]+)\s*=(?!=)(.*)/.exec(text);
  if (assignment) return { labels, operation: '.set', rest: `${assignment[1]},${assignment[2]}` };
  const operation = /^[\w.]+|^\S*/.exec(text)?.[0] ?? '';
  return { labels, operation: operation.toLowerCase(), rest: text.slice(operation.length).trim() };
}

/** As GNU as does, drops every blank outside quotes but one between two words. */
export function squeeze(text: string): string {
  return text.replace(
    QUOTE_OR_BLANKS,
    (_, quoted?: string, gap?: string) => quoted ?? (gap ? ' ' : ''),
  );
}

/** Splits at the separators, commas or blanks, that are outside quotes and parentheses. */
export function splitList(text: string, separators: ',' | ', ' = ','): string[] {
  if (text === '') return [];
  const items: string[] = [];
  let start = 0;
  let depth = 0;
  for (const { 0: token, index } of text.matchAll(LIST_TOKEN)) {
    if (token === '(') depth++;
    if (token === ')') depth--;
    if (!separators.includes(token) || depth > 0) continue;
    items.push(text.slice(start, index).trim());
    start = index + 1;
  }
  return [...items, text.slice(start).trim()];
}

const ESCAPES: Readonly<Record<string, string>> = { n: '\n', r: '\r', t: '\t', b: '\b', f: '\f' };

/** Replaces C escapes by the characters they stand for. */
export function unescape(text: string): string {
  return text.replace(/\\(x[\da-f]+|[0-7]{1,3}|.)/gi, (_, escape: string) => {
    if (/^x./i.test(escape)) return String.fromCharCode(parseInt(escape.slice(1), 16) & 0xff);
    if (/^[0-7]/.test(escape)) return String.fromCharCode(parseInt(escape, 8) & 0xff);
    return ESCAPES[escape] ?? escape;
  });
}

export function parseString(text: string): string {
  if (!new RegExp(`^${STRING}$`).test(text)) {
    throw new SourceProblem(`expected a string in double quotes, found "${text}"`);
  }
  return unescape(text.slice(1, -1));
}
