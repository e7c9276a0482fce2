import { SourceProblem } from './errors';
import { evaluate, force, type Value } from './expression';
import { LIMITS } from './limits';

/** Labels and `.set` symbols. A use sees the latest definition, or else the first one to follow. */
export class Symbols {
  readonly labels = new Map<string, number>();
  private readonly latest = new Map<string, Value>();
  private readonly first = new Map<string, Value>();
  private readonly labelNames = new Set<string>();
  private readonly numericLabelCounts = new Map<string, number>();
  private resolving = 0;

  has(name: string): boolean {
    return this.latest.has(name);
  }

  set(name: string, value: Value): void {
    if (!/^[a-z_.][\w.]*$/i.test(name) || name === '.') {
      throw new SourceProblem(`"${name}" cannot be the name of a symbol`);
    }
    if (this.labelNames.has(name)) throw new SourceProblem(`"${name}" is already a label`);
    this.define(name, typeof value === 'bigint' ? value : this.deferred(name, value));
  }

  label(name: string, address: number): void {
    if (/^\d+$/.test(name)) {
      const count = (this.numericLabelCounts.get(name) ?? 0) + 1;
      this.numericLabelCounts.set(name, count);
      this.define(`${name}:${count}`, BigInt(address));
      return;
    }
    if (this.has(name)) throw new SourceProblem(`"${name}" is already defined`);
    this.set(name, BigInt(address));
    this.labelNames.add(name);
    if (!name.startsWith('.L')) this.labels.set(name, address);
  }

  /** `here` is the value of the symbol `.`. */
  evaluate(text: string, here: number): Value {
    return evaluate(text, (name) => (name === '.' ? BigInt(here) : this.lookUp(name)));
  }

  /** For an expression that decides what is assembled, and so cannot wait for later lines. */
  constant(text: string, here: number): number {
    return Number(force(this.evaluate(text, here)));
  }

  private define(key: string, value: Value): void {
    if (!this.first.has(key)) this.first.set(key, value);
    this.latest.set(key, value);
  }

  private lookUp(name: string): Value {
    let key = name;
    if (/^\d/.test(name)) {
      const number = name.slice(0, -1);
      const count = this.numericLabelCounts.get(number) ?? 0;
      key = `${number}:${name.endsWith('f') ? count + 1 : count}`;
    }
    return this.latest.get(key) ?? (() => this.resolve(key, name));
  }

  private resolve(key: string, name: string): bigint {
    const value = this.first.get(key);
    if (value === undefined) throw new SourceProblem(`"${name}" is not defined`);
    return force(value);
  }

  /** Computes once, so that symbols built on one another take linear time, and catches circles. */
  private deferred(name: string, compute: () => bigint): Value {
    let known: bigint | undefined;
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
