import type { ExpressionContext } from './address';
import { SourceProblem } from './errors';
import { evaluate } from './expression';
import { otherCaseOf, wrongCase } from './letter-case';
import { LIMITS } from './limits';
import { force, isBignum, type Address, type Pending, type Term, type Value } from './term';

/** The name, if the reason for an error is that it is not defined. */
export function undefinedSymbolIn(reason: string): string | undefined {
  return /^"([\w.]+)" is not defined$/.exec(reason)?.[1];
}

/** Labels and `.set` symbols. A use sees the latest definition, or else the first one to follow. */
export class Symbols {
  readonly labels = new Map<string, number>();
  private readonly latest = new Map<string, Value>();
  private readonly first = new Map<string, Value>();
  private readonly labelNames = new Set<string>();
  private readonly numericLabelCounts = new Map<string, number>();
  private resolving = 0;
  /** Told of each name that is used before any definition of it. */
  onForwardUse?: (name: string) => void;
  /** The value of a name that is not defined here, if another file has one. */
  external?: (name: string) => Term | undefined;

  constructor(private readonly context: ExpressionContext) {}

  has(name: string): boolean {
    return this.latest.has(name);
  }

  set(name: string, value: Value): void {
    if (!/^[a-z_.][\w.]*$/i.test(name) || name === '.') {
      throw new SourceProblem(`"${name}" cannot be the name of a symbol`);
    }
    if (this.labelNames.has(name)) throw new SourceProblem(`"${name}" is already a label`);
    if (typeof value === 'function') return this.define(name, this.deferred(name, value));
    if (!isBignum(value)) return this.define(name, value);
    this.context.warn({ refused: `more than 64 bits in a symbol; "${name}" keeps its lowest 64` });
    this.define(name, BigInt.asIntN(64, value));
  }

  label(name: string, address: Address): void {
    if (/^\d+$/.test(name)) {
      const count = (this.numericLabelCounts.get(name) ?? 0) + 1;
      this.numericLabelCounts.set(name, count);
      this.define(`${name}:${count}`, address);
      return;
    }
    if (this.has(name)) throw new SourceProblem(`"${name}" is already defined`);
    this.set(name, address);
    this.labelNames.add(name);
    if (!name.startsWith('.L')) this.labels.set(name, Number(address.value));
  }

  /** `here` is the value of the symbol `.`. */
  evaluate(text: string, here: Address): Value {
    return evaluate(text, (name) => (name === '.' ? here : this.lookUp(name)), this.context);
  }

  names(): Iterable<string> {
    return this.first.keys();
  }

  private define(key: string, value: Value): void {
    if (!this.first.has(key)) this.first.set(key, value);
    this.latest.set(key, value);
  }

  lookUp(name: string): Value {
    let key = name;
    if (/^\d/.test(name)) {
      const number = name.slice(0, -1);
      const count = this.numericLabelCounts.get(number) ?? 0;
      key = `${number}:${name.endsWith('f') ? count + 1 : count}`;
    }
    const known = this.latest.get(key);
    if (known !== undefined) return known;
    this.onForwardUse?.(key);
    return () => this.resolve(key, name);
  }

  private resolve(key: string, name: string): Term {
    const value =
      this.first.get(key) ?? this.context.dialect.symbols.get(key) ?? this.external?.(key);
    if (value !== undefined) return force(value);
    const meant = otherCaseOf(name, this.names());
    throw new SourceProblem(meant ? wrongCase(name, meant) : `"${name}" is not defined`);
  }

  /** Computes once, so that symbols built on one another take linear time, and catches circles. */
  private deferred(name: string, compute: Pending): Value {
    let known: Term | undefined;
    return () => {
      if (++this.resolving > LIMITS.expressionDepth) {
        throw new SourceProblem(`"${name}" is defined through itself, or through too many symbols`);
      }
      try {
        known ??= compute();
      } catch (error) {
        // Symbols and operators are each within their limit, yet together outgrow the host's stack.
        // Firefox calls that an InternalError.
        if (!(error instanceof Error) || !/^(Range|Internal)Error$/.test(error.name)) throw error;
        throw new SourceProblem(`"${name}" is defined through too many symbols`);
      }
      this.resolving--;
      return known;
    };
  }
}
