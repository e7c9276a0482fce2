import { SourceProblem } from './errors';
import { splitList, squeeze, type Statement } from './statements';

interface Parameter {
  readonly name: string;
  readonly qualifier?: string;
  readonly fallback: string;
}

export interface Macro {
  readonly name: string;
  readonly parameters: readonly Parameter[];
  readonly body: readonly Statement[];
}

export type Bindings = ReadonlyMap<string, string>;

/** As in GNU as, blanks separate arguments too, except beside an operator or in parentheses. */
export function splitArguments(text: string): string[] {
  return splitList(squeeze(text), ', ');
}

export function unquote(argument: string): string {
  return argument.replace(/^"(.*)"$/, '$1');
}

export function defineMacro(header: string, body: readonly Statement[]): Macro {
  const [name, ...declarations] = splitArguments(header);
  if (!/^[a-z_.][\w.]*$/i.test(name ?? '')) throw new SourceProblem('.macro needs a name');
  const parameters = declarations.map((declaration) => {
    const parts = /^(\w+)\s*(?::\s*(req|vararg))?\s*(?:=\s*(.*))?$/.exec(declaration);
    if (!parts) throw new SourceProblem(`"${declaration}" is not a macro parameter`);
    return { name: parts[1], qualifier: parts[2], fallback: unquote(parts[3] ?? '') };
  });
  return { name: name.toLowerCase(), parameters, body };
}

export function bindArguments(macro: Macro, text: string): Map<string, string> {
  const given = new Map<string, string>();
  const values = splitArguments(text);
  for (const [index, value] of values.entries()) {
    const keyword = /^(\w+)\s*=(?!=)\s*(.*)/.exec(value);
    const parameter = keyword
      ? macro.parameters.find(({ name }) => name === keyword[1])
      : macro.parameters.at(index);
    if (!parameter) {
      const problem = keyword ? `has no parameter "${keyword[1]}"` : 'is given too many arguments';
      throw new SourceProblem(`macro ${macro.name} ${problem}`);
    }
    if (parameter.qualifier === 'vararg' && !keyword) {
      // The rest as it was written: each earlier argument is followed by one separator.
      const start = values.slice(0, index).join('').length + index;
      given.set(parameter.name, squeeze(text).slice(start));
      break;
    }
    given.set(parameter.name, unquote(keyword ? keyword[2] : value));
  }
  for (const { name, qualifier, fallback } of macro.parameters) {
    if (given.get(name)) continue;
    if (qualifier === 'req') throw new SourceProblem(`macro ${macro.name} needs "${name}"`);
    given.set(name, fallback);
  }
  return given;
}

export function substitute(text: string, bindings: Bindings): string {
  if (!text.includes('\\')) return text;
  return text
    .replace(/\\(\(\)|@|[\w.]+)/g, (match, name: string) =>
      name === '()' ? '' : (bindings.get(name) ?? match),
    )
    .trim();
}
