// Reads Atmel's statements: includes, macros, conditions and the other directives.
import { AssemblyError, at, SourceProblem } from '../../../../toolchain/errors';
import type { Expansion, Image, Site } from '../../../../toolchain/image';
import { LIMITS } from '../../../../toolchain/limits';
import type { Statement } from '../../../../toolchain/statements';
import type { Files } from '../../../../toolchain/user/files';
import { Warnings } from '../../../../toolchain/warnings';
import type { Chip } from '../../chips';
import { Conditions } from './conditions';
import { splitOperands } from './operands';
import { checkDevice, deviceOfFile, partFileOf, partSymbolsFor } from './parts';
import { Preprocessor } from './preprocessor';
import { Segments } from './segments';
import { Symbols } from './symbols';

const DATA_WIDTHS = new Map([
  ['.db', 1],
  ['.dw', 2],
  ['.dd', 4],
  ['.dq', 8],
]);
const PASSED_OVER = /^\.(list|nolist|listmac|message|csegsize)$/;
const MACRO_END = /^\.endm(acro)?$/;

interface Macro {
  readonly name: string;
  readonly body: readonly Statement[];
}

function parse(text: string): { labels: string[]; operation: string; rest: string } {
  const labels: string[] = [];
  for (let label; (label = /^(\w+)\s*:\s*/.exec(text)); text = text.slice(label[0].length)) {
    labels.push(label[1]);
  }
  const operation = /^\.?\w+|^\S*/.exec(text)?.[0] ?? '';
  return { labels, operation: operation.toLowerCase(), rest: text.slice(operation.length).trim() };
}

function assignment(directive: string, rest: string): [name: string, value: string] {
  const match = /^(\w+)\s*=(.*)/.exec(rest);
  if (match) return [match[1], match[2].trim()];
  const value = directive === '.def' ? 'r16' : 'value';
  throw new SourceProblem(`write this as ${directive} name = ${value}`);
}

function* bound({ body }: Macro, values: readonly string[]): Generator<Statement, void> {
  for (const { file, line, text } of body) {
    const filled = text.replace(/@(\d+)/g, (mark, n: string) => values.at(Number(n)) ?? mark);
    yield { file, line, text: filled.trim() };
  }
}

class Assembler {
  private readonly warnings = new Warnings('AVRASM2');
  private readonly symbols = new Symbols(this.warnings.warn, (key) => this.adviceOn(key));
  private readonly macros = new Map<string, Macro>();
  private readonly preprocessor: Preprocessor;
  private readonly segments: Segments;
  private spent = 0;
  private depth = 0;
  /** Whether `.exit` is leaving the present file. */
  private leaving = false;
  private allRead = false;

  constructor(
    private readonly files: Files,
    private readonly chip: Chip,
  ) {
    this.preprocessor = new Preprocessor(files);
    this.segments = new Segments(chip, this.symbols, this.warnings);
  }

  assemble(main: string, definitions: readonly string[]): Image {
    at({ file: main, line: 1 }, () => {
      definitions.forEach((definition) => this.preprocessor.definitions.define(definition));
      this.read(this.preprocessor.read(main));
    });
    this.allRead = true;
    return this.segments.finish();
  }

  private adviceOn(key: string): string {
    if (partSymbolsFor(this.chip).has(key)) return `; add .include "${partFileOf(this.chip)}"`;
    return this.allRead ? '' : ' above this line, which needs its value';
  }

  private read(statements: IterableIterator<Statement>, expansion?: Expansion): void {
    if (++this.depth > LIMITS.nesting) {
      throw new SourceProblem(`macros and includes nest more than ${LIMITS.nesting} deep`);
    }
    const conditions = new Conditions('.');
    for (const { file, line, text } of statements) {
      const site = { file, line, expansion };
      at(site, () => this.interpret(text, site, conditions, statements));
      if (this.leaving) break;
    }
    if (!this.leaving) conditions.checkClosed();
    this.depth--;
  }

  private interpret(
    text: string,
    site: Site,
    conditions: Conditions,
    following: Iterator<Statement>,
  ): void {
    this.spendOn(text);
    this.warnings.site = site;
    const { labels, operation, rest } = parse(text);
    if (conditions.active) {
      const unbound = /@\d+/.exec(text.replace(/"[^"]*"/g, ''))?.[0];
      if (unbound && !/^\.el/.test(operation)) {
        const macro = site.expansion?.macro;
        throw new SourceProblem(
          macro ? `${macro} is given no argument for ${unbound}` : `${unbound} is outside a macro`,
        );
      }
      labels.forEach((label) => this.segments.label(label, site));
    }
    const holds = (): boolean => this.holds(operation, rest, site);
    if (operation.startsWith('.') && conditions.follow(operation.slice(1), site, holds)) return;
    if (!conditions.active || operation === '') return;
    if (operation === '.macro') return this.defineMacro(rest, following);
    if (operation.startsWith('.')) return this.directive(operation, rest, site);
    const macro = this.macros.get(operation);
    if (macro) this.read(bound(macro, splitOperands(rest)), { macro: macro.name, call: site });
    else this.segments.instruction(operation, splitOperands(rest), site);
  }

  private holds(directive: string, rest: string, site: Site): boolean {
    if (!directive.endsWith('def')) return this.constant(rest, site) !== 0;
    if (!/^\w+$/.test(rest)) throw new SourceProblem(`${directive} needs one name`);
    const isDefined =
      this.symbols.isDefined(rest, site.expansion) || this.preprocessor.definitions.has(rest);
    return isDefined === (directive === '.ifdef');
  }

  private constant(text: string, site: Site): number {
    return Number(this.symbols.parse(text, this.segments.placeOf(site)).compute());
  }

  private directive(name: string, rest: string, site: Site): void {
    const { segments, symbols } = this;
    const width = DATA_WIDTHS.get(name);
    if (width) return segments.data(name, width, splitOperands(rest), site);
    switch (name) {
      case '.cseg':
      case '.dseg':
      case '.eseg':
        segments.current = name;
        return;
      case '.org':
        return segments.moveTo(this.constant(rest, site));
      case '.byte':
        return segments.reserve(this.constant(rest, site));
      case '.overlap':
      case '.nooverlap':
        segments.mayOverlap = name === '.overlap';
        return;
      case '.equ':
      case '.set':
        return symbols.assign(name, ...assignment(name, rest), segments.placeOf(site));
      case '.define': {
        // avra's own, for a constant that is 1 unless a value follows.
        const [symbol] = rest.split(/\s/, 1);
        const value = rest.slice(symbol.length).trim() || '1';
        return symbols.assign('.equ', symbol, value, segments.placeOf(site));
      }
      case '.def':
        return symbols.nameRegister(...assignment(name, rest));
      case '.undef':
        return symbols.forgetRegister(rest);
      case '.include':
        return this.include(rest, site);
      case '.device':
        return checkDevice(rest, this.chip);
      case '.exit':
        this.leaving = true;
        return;
      case '.error':
        throw new SourceProblem(`.error ${rest}`.trim());
      case '.warning':
        return this.warnings.warn(`.warning ${rest}`.trim());
    }
    if (MACRO_END.test(name)) throw new SourceProblem(`${name} has no .macro`);
    if (!PASSED_OVER.test(name)) {
      throw new SourceProblem(`"${name}" is not a directive of Atmel's dialect`);
    }
  }

  /** A part's file that the user brings is read. Otherwise ours stands for it. */
  private include(rest: string, site: Site): void {
    const name = /^(?:"[^"]+"|<[^>]+>)$/.exec(rest)?.[0].slice(1, -1);
    if (!name) throw new SourceProblem('.include needs a name in double quotes or in < >');
    let path;
    try {
      path = this.files.find(name, site);
    } catch (error) {
      const device = deviceOfFile(name);
      if (!device || !(error instanceof AssemblyError)) throw error;
      return this.includePart(device);
    }
    this.read(this.preprocessor.read(path), site.expansion);
    this.leaving = false;
  }

  private includePart(device: string): void {
    const { chip } = this;
    checkDevice(device, chip);
    this.symbols.part = partSymbolsFor(chip);
    const guard = `_${partFileOf(chip).replace('.', '_').toUpperCase()}_`;
    for (const definition of [guard, `__${chip.name}__ 1`, `__PART_NAME__ ${chip.name}`]) {
      this.preprocessor.definitions.define(definition);
    }
  }

  private defineMacro(name: string, following: Iterator<Statement>): void {
    if (!/^[a-z_]\w*$/i.test(name)) {
      throw new SourceProblem('.macro takes a name alone; its arguments are @0 to @9');
    }
    if (this.macros.has(name.toLowerCase())) {
      throw new SourceProblem(`macro ${name} is already defined`);
    }
    const body: Statement[] = [];
    for (let next = following.next(); !next.done; next = following.next()) {
      const statement = next.value;
      this.spendOn(statement.text);
      const { labels, operation } = parse(statement.text);
      if (operation === '.macro') break;
      if (MACRO_END.test(operation)) {
        body.push(...labels.map((label) => ({ ...statement, text: `${label}:` })));
        return void this.macros.set(name.toLowerCase(), { name, body });
      }
      body.push(statement);
    }
    throw new SourceProblem(`macro ${name} has no .endmacro`);
  }

  private spendOn(text: string): void {
    if (text.length > LIMITS.statementLength) {
      throw new SourceProblem(`a statement is longer than ${LIMITS.statementLength} characters`);
    }
    this.spent += 1 + (text.length >> 6);
    if (this.spent > LIMITS.statements) {
      const limit = LIMITS.statements.toLocaleString('en-US');
      throw new SourceProblem(`the source expands to more than ${limit} statements`);
    }
  }
}

/** Each of the definitions is written as it would follow #define. */
export function assembleAtmel(
  main: string,
  files: Files,
  chip: Chip,
  definitions: readonly string[] = [],
): Image {
  return new Assembler(files, chip).assemble(main, definitions);
}
