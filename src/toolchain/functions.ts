// Which labels to offer as the routine, and which names belong to the compiler's libraries.

const START_UP = /^(_?exit|_etext|_edata|_end|__(vector|init$|bad_|do_|stop_|[cd]tors_|data_).*)$/;
const LIBGCC =
  /^__(\w+(qi|hi|si|di|sf)\d?(_\w+)?|tablejump\w*|prologue_\w+|epilogue_\w+|trampolines_\w+)$/;
const LIBC = /^((mem|str)(n?cpy|move|set|n?cmp|n?len|chr|n?cat)(_P)?|[mc]alloc|free|abort|rand)$/;

/** The library that would supply a symbol when linking, if any. */
export function libraryOf(symbol: string): string | undefined {
  return LIBGCC.test(symbol) ? 'libgcc' : LIBC.test(symbol) ? 'the C library' : undefined;
}

export interface Candidate {
  readonly name: string;
  readonly address: number;
  readonly global: boolean;
}

/** The user's global functions, then their local ones, then `main` and the C library's. */
export function rankFunctions(candidates: readonly Candidate[]): string[] {
  const rank = ({ name, global }: Candidate): number =>
    LIBC.test(name) || name.startsWith('__') ? 3 : name === 'main' ? 2 : global ? 0 : 1;
  const ranked = candidates
    .filter(({ name }) => !START_UP.test(name) && !LIBGCC.test(name))
    .sort((a, b) => rank(a) - rank(b) || a.address - b.address);
  return [...new Set(ranked.map(({ name }) => name))];
}
