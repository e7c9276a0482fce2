// Which labels to offer as the routine, and which names belong to the compiler's libraries.

/** The names that a linked program has without its author. */
export interface Runtime {
  readonly startUp: RegExp;
  readonly libgcc: RegExp;
  readonly libc: RegExp;
  /** By name, the file of ours that has each helper we supply, behind `#ifdef WANT_name`. */
  readonly helpers: ReadonlyMap<string, string>;
}

/** The library that would supply a symbol when linking, if any. */
export function libraryOf(runtime: Runtime | undefined, symbol: string): string | undefined {
  return runtime?.libgcc.test(symbol)
    ? 'libgcc'
    : runtime?.libc.test(symbol)
      ? 'the C library'
      : undefined;
}

export interface Candidate {
  readonly name: string;
  readonly address: number;
  readonly global: boolean;
}

/** The user's global functions, then their local ones, then `main` and the C library's. */
export function rankFunctions(
  runtime: Runtime | undefined,
  candidates: readonly Candidate[],
): string[] {
  const rank = ({ name, global }: Candidate): number =>
    runtime?.libc.test(name) || name.startsWith('__') ? 3 : name === 'main' ? 2 : global ? 0 : 1;
  const ranked = candidates
    .filter(({ name }) => !runtime?.startUp.test(name) && !runtime?.libgcc.test(name))
    .sort((a, b) => rank(a) - rank(b) || a.address - b.address);
  return [...new Set(ranked.map(({ name }) => name))];
}
