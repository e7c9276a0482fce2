// The assembler with sections and variables. A section's address depends on the sizes of all the
// others, so a first pass puts each at 0, and a second is made only if one belongs elsewhere.
import { Assembler, type Piece } from '../assemble';
import { AssemblyError, at, SourceProblem } from '../errors';
import { Expander, type ReadStatements } from '../expander';
import { rankFunctions, type Candidate } from '../functions';
import type { Image, Site } from '../image';
import {
  COMMON,
  layOut,
  LOCAL_COMMON,
  memoryOf,
  roundUp,
  sramShortage,
  staticsOf,
  type Layout,
  type Memory,
  type Section,
} from '../layout';
import { wrongCase } from '../letter-case';
import { LIMITS } from '../limits';
import type { Definition, Placed, Resolve } from '../link/unit';
import { unquote } from '../macro-arguments';
import { force, type Placement } from '../term';
import type { UserDialect } from '../user-dialect';
import type { Warnings } from '../warnings';

/** Sections for debuggers, whose contents are passed over. */
const UNUSED_SECTION = /^\.(debug|stab|comment|note|gnu|eh_frame)/;
const SECTION_SWITCH = /^\.(text|data|bss|(push|pop)?section|previous)$/;
const SYMBOL_DIRECTIVE = /^\.(set|equ|equiv|globa?l|weak|local|type|l?comm|end)$/;
const ANNOTATION =
  /^\.(cfi_\w+|loc|stab[sdn]|hidden|internal|protected|arch|(no)?list|title|sbttl|print)$/;
const SYNONYMS = new Map([
  ['.int', '.long'],
  ['.hword', '.word'],
  ['.8byte', '.quad'],
]);

interface OpenSection extends Placement {
  readonly name: string;
  readonly executable: boolean;
  readonly memory?: Memory;
  /** Whether code may use its labels. */
  readonly hasAddresses: boolean;
  size: number;
  alignment: number;
  hasCode?: boolean;
}

interface FirstPass {
  readonly layout: Layout;
  /** Every value that decided what was assembled. Reusing them keeps the two passes alike. */
  readonly constants: readonly number[];
}

export class SectionAssembler extends Assembler {
  readonly constants: number[] = [];
  private readonly sections = new Map<string, OpenSection>();
  private section: OpenSection;
  private previous: OpenSection;
  private readonly pushed: OpenSection[] = [];
  private readonly globals = new Map<string, Site>();
  private readonly locals = new Set<string>();
  private readonly types = new Map<string, string>();
  private readonly commons = new Set<string>();
  private readonly weak = new Set<string>();
  private readonly commonSizes = new Map<string, number>();
  private ended = false;
  private lastVariable?: Site;

  constructor(
    override readonly dialect: UserDialect,
    warnings: Warnings,
    private readonly firstPass?: FirstPass,
    /** Weak and common globals for which another file's definition counts. */
    private readonly yielded?: ReadonlySet<string>,
  ) {
    super(dialect, warnings);
    this.placement = this.section = this.previous = this.sectionNamed('.text');
    this.address = this.section.start;
    this.alignment = 1;
  }

  override label(name: string): void {
    if (this.ended || this.yielded?.has(name)) return;
    if (!this.section.hasAddresses && !/^\d/.test(name)) {
      const problem = `"${name}" is in ${this.section.name}, which has no place in memory`;
      return this.symbols.set(name, () => {
        throw new SourceProblem(problem);
      });
    }
    super.label(name);
    if (this.section.memory !== 'flash') this.symbols.labels.delete(name);
  }

  override constant(expression: string, mayBeAddress?: boolean): number {
    this.dialect.checkStatement?.('.if', expression, this.warnings.warn);
    const value =
      this.firstPass?.constants[this.constants.length] ?? super.constant(expression, mayBeAddress);
    this.constants.push(value);
    return value;
  }

  override statement(operation: string, rest: string, site: Site): void {
    if (!this.ended) super.statement(operation, rest, site);
  }

  protected override plainStatement(operation: string, rest: string, site: Site): void {
    const { memory, name } = this.section;
    if (!operation.startsWith('.') && memory !== 'flash') {
      throw new SourceProblem(`"${operation}" is in ${name}, where no code runs; put .text first`);
    }
    if (!operation.startsWith('.')) this.section.hasCode = true;
    const alwaysRead = SECTION_SWITCH.test(operation) || SYMBOL_DIRECTIVE.test(operation);
    if (!this.section.hasAddresses && !alwaysRead) return;
    const usual = SYNONYMS.get(operation) ?? operation;
    this.dialect.checkStatement?.(usual, rest, this.warnings.warn);
    super.plainStatement(usual, rest, site);
  }

  get sizes(): number[] {
    this.enter(this.section);
    return [...this.sections.values()].map(({ size }) => size);
  }

  /** GNU as pads each section to its own alignment. The common variables are the linker's. */
  get paddedSections(): (Section & Pick<OpenSection, 'hasCode'>)[] {
    this.enter(this.section);
    return [...this.sections.values()].map((section) => ({
      ...section,
      size: roundUp(section.size, section.name === COMMON ? 1 : section.alignment),
    }));
  }

  /** The image of a source that is linked with nothing else. */
  link(layout: Layout): Image {
    const size = layout.codeBytes + layout.dataBytes;
    this.checkCaseOfGlobals();
    const image = this.finish(size);
    const statics = staticsOf(image.bytes, layout);
    return { ...image, statics, functions: rankFunctions(this.dialect.runtime, this.functions) };
  }

  private get functions(): Candidate[] {
    return [...this.symbols.labels]
      .map(([name, address]) => ({ name, address, global: this.globals.has(name) }))
      .filter(({ name, address, global }) => {
        const type = this.types.get(name);
        return this.sites.has(address) && (type ? /func/i.test(type) : global);
      });
  }

  get exports(): Map<string, Definition> {
    const exports = new Map<string, Definition>();
    for (const [name, site] of this.globals) {
      const kind = this.weak.has(name) ? 'weak' : 'strong';
      if (this.symbols.has(name)) exports.set(name, { kind, site });
    }
    for (const [name, size] of this.commonSizes) exports.set(name, { kind: 'common', size });
    return exports;
  }

  /** The map gains each name that is used before it is defined, with the first line that does. */
  watchForwardUses(): Map<string, Site> {
    const uses = new Map<string, Site>();
    this.symbols.onForwardUse = (name) => uses.set(name, uses.get(name) ?? this.warnings.site);
    return uses;
  }

  /** As one of several files, once all its statements are read. */
  placedAmong(resolve: Resolve): Placed {
    const { symbols, warnings } = this;
    symbols.external = (name) => resolve(name) ?? (this.weak.has(name) ? 0n : undefined);
    return {
      valueOf: (name) =>
        at(this.globals.get(name) ?? warnings.site, () => force(symbols.lookUp(name))),
      write: (flash) => {
        this.checkCaseOfGlobals();
        this.fillIn(flash);
        const { functions, sites } = this;
        return { labels: symbols.labels, functions, sites, warnings: warnings.list() };
      },
    };
  }

  read(entry: string, statementsOf: ReadStatements): this {
    at({ file: entry, line: 1 }, () => new Expander(statementsOf, this).include(entry));
    return this;
  }

  checkSizesAgainst(first: SectionAssembler, entry: string): void {
    if (this.sizes.join() === first.sizes.join()) return;
    throw new AssemblyError(
      { file: entry, line: 1 },
      'the size of an instruction depends on where the linker puts a label',
    );
  }

  protected override directive(name: string, items: readonly string[], site: Site): void {
    const [first = '', second = '', third = ''] = items;
    switch (name) {
      case '.text':
      case '.data':
      case '.bss':
        if (this.constant(first || '0') !== 0) {
          throw new SourceProblem(`subsections are not assembled; use .section ${name}.${first}`);
        }
        return this.switchTo(this.sectionNamed(name));
      case '.pushsection':
      case '.section':
        if (name === '.pushsection') this.pushed.push(this.section);
        return this.switchTo(this.sectionNamed(unquote(first), second.includes('x')));
      case '.popsection':
        return this.switchTo(this.pushed.pop() ?? this.section);
      case '.previous':
        return this.switchTo(this.previous);
      case '.global':
      case '.globl':
      case '.weak':
        if (name === '.weak') items.forEach((item) => this.weak.add(item));
        return items.forEach((item) => this.globals.set(item, site));
      case '.local':
        return items.forEach((item) => this.locals.add(item));
      case '.type':
        return void this.types.set(first, second);
      case '.comm':
      case '.lcomm':
        return this.reserve(name === '.lcomm' || this.locals.has(first), items, site);
      case '.set':
      case '.equ':
        if (this.yielded?.has(first)) return;
        break;
      case '.equiv':
        if (this.symbols.has(first)) throw new SourceProblem(`"${first}" is already defined`);
        return super.directive('.set', items, site);
      case '.warning':
        return this.warnings.warn(`.warning ${items.join(', ')}`.trim());
      case '.fill':
        return this.fill(this.constant(first), this.constant(second || '1'), third, site);
      case '.end':
        this.ended = true;
        return;
    }
    if (!ANNOTATION.test(name)) super.directive(name, items, site);
  }

  protected override place(size: number, site: Site, bytes: Piece['bytes']): void {
    const { memory, name } = this.section;
    if (memory === 'flash') return super.place(size, site, bytes);
    const offset = this.address - this.dialect.linker.sramStart;
    this.address += size;
    if (!memory) return;
    this.lastVariable = site;
    if (!this.firstPass) return;
    if (memory === 'data') {
      this.pieces.push({ site, address: this.firstPass.layout.codeBytes + offset, bytes });
      return;
    }
    const nothing = (): number[] => {
      if (Array.from(bytes()).every((byte) => byte === 0)) return [];
      throw new SourceProblem(`${name} holds only zeros; put this value in .data`);
    };
    this.pieces.push({ site, address: 0, bytes: nothing });
  }

  checkVariablesFit(bytes: number): void {
    const shortage = sramShortage(this.dialect, bytes);
    if (shortage === undefined) return;
    const reason = `${shortage}; keep tables in ${this.dialect.linker.tables}`;
    throw new AssemblyError(this.lastVariable ?? this.warnings.site, reason);
  }

  /** `.global Mul` beside `mul:` exports nothing, and GNU as does not say so. */
  private checkCaseOfGlobals(): void {
    const spellings = new Map([...this.symbols.names()].map((name) => [name.toLowerCase(), name]));
    for (const [name, site] of this.globals) {
      const meant = this.isDefined(name) ? undefined : spellings.get(name.toLowerCase());
      if (meant) this.warnings.add(site, wrongCase(name, meant));
    }
  }

  private fill(count: number, width: number, text: string, site: Site): void {
    if (count < 0 || width < 0 || width > 8) {
      throw new SourceProblem('.fill takes a count, a size from 0 to 8, and a value');
    }
    // GNU as takes four bytes of the value, and zeros beyond them.
    const value = this.constant(text || '0');
    const byteAt = (index: number): number => {
      const rank = this.dialect.bigEndian ? width - 1 - (index % width) : index % width;
      return rank < 4 ? value >> (8 * rank) : 0;
    };
    const length = count * width;
    this.place(length, site, () => Uint8Array.from({ length }, (_, index) => byteAt(index)));
  }

  private reserve(local: boolean, items: readonly string[], site: Site): void {
    const [name = '', size = '', alignment = ''] = items;
    // A header may declare the same common variable again.
    if (!local && (this.commons.has(name) || this.yielded?.has(name))) return;
    this.commons.add(name);
    const resumed = this.section;
    this.enter(this.sectionNamed(local ? LOCAL_COMMON : COMMON));
    const bytes = this.constant(size);
    if (!local) this.commonSizes.set(name, bytes);
    // Unless told otherwise, the linker aligns a common variable by its size, up to 16.
    const natural = local ? 1 : ([1, 2, 4, 8].find((step) => step >= bytes) ?? 16);
    this.align(this.constant(alignment || '0') || natural, '', '', site);
    this.label(name);
    this.pad(bytes, '', site);
    this.enter(resumed);
  }

  private sectionNamed(name: string, executable = false): OpenSection {
    const known = this.sections.get(name);
    if (known) return known;
    const { linker } = this.dialect;
    const memory = memoryOf(linker, { name, executable });
    const other = linker.otherSections.find(({ names }) => names.test(name));
    if (!memory && !other && !UNUSED_SECTION.test(name)) {
      throw new SourceProblem(
        `the section "${name}" has no place in memory; use .text, ${linker.tables}, .data or .bss`,
      );
    }
    if (this.sections.size === LIMITS.sections) {
      throw new SourceProblem(`there are more than ${LIMITS.sections} sections`);
    }
    const start = this.firstPass?.layout.addresses[this.sections.size] ?? 0;
    const origin = other?.origin ?? (memory === 'flash' ? 0 : linker.dataOrigin);
    const hasAddresses = memory !== undefined || other?.origin !== undefined;
    const section = {
      name,
      executable,
      memory,
      hasAddresses,
      start,
      origin,
      size: 0,
      alignment: 1,
    };
    this.sections.set(name, section);
    return section;
  }

  private switchTo(section: OpenSection): void {
    this.previous = this.section;
    this.enter(section);
  }

  private enter(section: OpenSection): void {
    this.section.size = this.address - this.section.start;
    this.section.alignment = this.alignment;
    this.placement = this.section = section;
    this.address = section.start + section.size;
    this.alignment = section.alignment;
  }
}

export function assembleSections(
  entry: string,
  statementsOf: ReadStatements,
  dialect: UserDialect,
  warnings: Warnings,
): Image {
  const pass = (firstPass?: FirstPass): SectionAssembler =>
    new SectionAssembler(dialect, warnings, firstPass).read(entry, statementsOf);
  const first = pass();
  const layout = layOut(dialect.linker, first.paddedSections, dialect.flashStart);
  first.checkVariablesFit(layout.staticBytes);
  if (layout.addresses.every((address) => address === 0)) return first.link(layout);
  const second = pass({ layout, constants: first.constants });
  second.checkSizesAgainst(first, entry);
  return second.link(layout);
}
