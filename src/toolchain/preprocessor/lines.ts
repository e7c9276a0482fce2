// The preprocessor's view of a text: lines joined where they continue, without comments, in tokens.
import { AssemblyError } from '../errors';
import { LIMITS } from '../limits';
import type { Statement } from '../statements';

// In assembly a quote may be left open, as in `; don't`. It then takes the rest of its line.
const QUOTED = String.raw`"(?:[^"\\]|\\.)*"?|'(?:[^'\\]|\\.)*'?`;
const QUOTE_OR_COMMENT = new RegExp(String.raw`${QUOTED}|/\*|//`, 'g');
const TOKEN = new RegExp(
  String.raw`[a-z_]\w*|\s+|\.?\d[\w.]*|${QUOTED}|##|\.\.\.|<<|>>|[=!<>]=|&&|\|\||[^]`,
  'gi',
);

export function tokenize(text: string): string[] {
  return text.match(TOKEN) ?? [];
}

export const isName = (token: string): boolean => /^[a-z_]/i.test(token);
export const isBlank = (token: string): boolean => token.trim() === '';

function joinContinuations(file: string, source: string): Statement[] {
  const lines: Statement[] = [];
  let text = '';
  let line = 1;
  const physical = source.split('\n');
  physical.forEach((part, index) => {
    const trimmed = part.trimEnd();
    const continues = trimmed.endsWith('\\');
    text += continues ? trimmed.slice(0, -1) : part;
    if (text.length > LIMITS.lineLength) {
      const reason = `a line is longer than ${LIMITS.lineLength} characters`;
      throw new AssemblyError({ file, line }, reason);
    }
    if (continues && index + 1 < physical.length) return;
    lines.push({ file, line, text });
    text = '';
    line = index + 2;
  });
  return lines;
}

/** The lines that hold anything, each numbered by where its first token stands. */
export function logicalLines(file: string, source: string): Statement[] {
  const lines: Statement[] = [];
  let kept = '';
  let firstLine = 0;
  /** The line on which the open comment began, or 0. */
  let opened = 0;
  for (const { line, text } of joinContinuations(file, source)) {
    const keep = (part: string): void => {
      if (firstLine === 0 && !isBlank(part)) firstLine = line;
      kept += part;
    };
    for (let position = 0; position < text.length;) {
      if (opened) {
        const end = text.indexOf('*/', position);
        if (end < 0) break;
        [opened, position] = [0, end + 2];
        keep(' ');
        continue;
      }
      QUOTE_OR_COMMENT.lastIndex = position;
      const match = QUOTE_OR_COMMENT.exec(text);
      keep(text.slice(position, match?.index));
      if (!match || match[0] === '//') break;
      if (match[0] === '/*') opened = line;
      else keep(match[0]);
      position = match.index + match[0].length;
    }
    if (opened) continue;
    if (firstLine) lines.push({ file, line: firstLine, text: kept.trim() });
    [kept, firstLine] = ['', 0];
  }
  if (opened) throw new AssemblyError({ file, line: opened }, '/* has no */');
  return lines;
}
