// Labels, constants and registers' names, none of which minds letter case.
import { SourceProblem } from '../../../../toolchain/errors';
import type { Expansion } from '../../../../toolchain/image';
import { LIMITS } from '../../../../toolchain/limits';
import type { Warn } from '../../../../toolchain/warnings';
import { parseExpression, type Compute, type Expression } from './expression';

/** Where an expression stands. */
export interface Place {
  /** In words. */
  readonly pc: number;
  readonly expansion?: Expansion;
}

interface Entry {
  readonly kind: 'label' | '.equ' | '.set';
  /** A number where it is known, or else what to compute once later lines are read. */
  value: bigint | Expression;
}

const POINTER_HALVES = ['xl', 'xh', 'yl', 'yh', 'zl', 'zh'];

function keyOf(name: string): string {
  if (!/^[a-z_]\w*$/i.test(name) || /^(pc|r[12]?\d|r3[01])$/i.test(name)) {
    throw new SourceProblem(`"${name}" cannot be the name of a symbol`);
  }
  return name.toLowerCase();
}

export class Symbols {
  /** The names, in lower case, whose values have been asked for. */
  readonly used = new Set<string>();
  /** What the part's file defines. The source's own definitions win. */
  part?: ReadonlyMap<string, bigint>;
  private readonly globals = new Map<string, Entry>();
  private readonly locals = new Map<Expansion, Map<string, Entry>>();
  private readonly localNames = new Set<string>();
  private readonly registers = new Map(POINTER_HALVES.map((name, index) => [name, 26 + index]));
  private resolving = 0;

  constructor(
    private readonly warn: Warn,
    /** What to say of a name that nothing defines. */
    private readonly adviceOn: (key: string) => string,
  ) {}

  /** A label in a macro belongs to that one use of it. */
  label(name: string, address: number, expansion?: Expansion): void {
    if (expansion && !this.locals.has(expansion)) this.locals.set(expansion, new Map());
    const table = (expansion && this.locals.get(expansion)) ?? this.globals;
    if (table.has(keyOf(name))) throw new SourceProblem(`"${name}" is already defined`);
    if (expansion) this.localNames.add(keyOf(name));
    table.set(keyOf(name), { kind: 'label', value: BigInt(address) });
  }

  assign(kind: '.equ' | '.set', name: string, text: string, place: Place): void {
    const waitingFor: string[] = [];
    const expression = this.parse(text, place, waitingFor);
    const value = waitingFor.length === 0 ? expression.compute() : expression;
    const earlier = this.globals.get(keyOf(name));
    if (earlier && (earlier.kind !== kind || (kind === '.equ' && earlier.value !== value))) {
      const advice = earlier.kind === '.equ' ? '; only a symbol made by .set can change' : '';
      throw new SourceProblem(`"${name}" is already defined${advice}`);
    }
    this.globals.set(keyOf(name), { kind, value });
  }

  nameRegister(name: string, register: string): void {
    this.registers.set(keyOf(name), this.register(register));
  }

  forgetRegister(name: string): void {
    this.registers.delete(keyOf(name));
  }

  register(text: string): number {
    const number = /^r([0-2]?\d|3[01])$/i.test(text)
      ? Number(text.slice(1))
      : this.registers.get(text.toLowerCase());
    if (number !== undefined) return number;
    throw new SourceProblem(`"${text}" is not a register: r0 to r31, or a name given by .def`);
  }

  isDefined(name: string, expansion?: Expansion): boolean {
    const key = name.toLowerCase();
    return this.registers.has(key) || this.find(key, expansion) !== undefined;
  }

  /** `waitingFor` is given the names whose values are not known yet. */
  parse(text: string, { pc, expansion }: Place, waitingFor?: string[]): Expression {
    const lookUp = (name: string): Compute => {
      const key = name.toLowerCase();
      if (key === 'pc') return () => BigInt(pc);
      this.used.add(key);
      const present = this.find(key, expansion);
      if (typeof present?.value !== 'bigint') waitingFor?.push(name);
      // A label further down the macro hides one outside it, so only `.set` is settled here.
      return () =>
        this.valueOf(name, present?.kind === '.set' ? present : this.find(key, expansion));
    };
    return parseExpression(text, {
      lookUp,
      warn: this.warn,
      isDefined: (name) => this.isDefined(name, expansion),
    });
  }

  private find(key: string, expansion?: Expansion): Entry | undefined {
    const innermost = this.localNames.has(key) ? expansion : undefined;
    for (let scope = innermost; scope; scope = scope.call.expansion) {
      const local = this.locals.get(scope)?.get(key);
      if (local) return local;
    }
    const value = this.part?.get(key);
    return this.globals.get(key) ?? (value === undefined ? undefined : { kind: '.equ', value });
  }

  private valueOf(name: string, entry?: Entry): bigint {
    if (!entry) throw new SourceProblem(this.whyUndefined(name));
    if (typeof entry.value === 'bigint') return entry.value;
    const { compute, depth } = entry.value;
    this.resolving += depth;
    if (this.resolving > LIMITS.expressionDepth) {
      throw new SourceProblem(`"${name}" is defined through itself, or through too many symbols`);
    }
    entry.value = compute();
    this.resolving -= depth;
    return entry.value;
  }

  private whyUndefined(name: string): string {
    const key = name.toLowerCase();
    if (this.registers.has(key) || /^r\d\d?$/.test(key)) {
      return `"${name}" is a register, where a number is needed`;
    }
    const isLocal = this.localNames.has(key);
    const advice = isLocal ? ' here; a label in a macro is local to it' : this.adviceOn(key);
    return `"${name}" is not defined${advice}`;
  }
}
