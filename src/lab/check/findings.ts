// What the checker says of a routine. Plain data, for the page and the command alike.
import type { CallOptions } from '../../machine/call';
import type { Site, Warning } from '../../toolchain/image';

/** A line that has a part in a problem, and what part: "sets the carry". */
export interface Mark {
  readonly site: Site;
  readonly role: string;
  /** In the problem's example: the cycle on which that instruction ends. */
  readonly cycle?: number;
}

/** A run that shows a problem. */
export interface Example {
  /** By argument, as `rawFormOf` writes them. */
  readonly inputs: Readonly<Record<string, string>>;
  readonly call: CallOptions;
  /** Where to put the cursor. */
  readonly cycle: number;
}

export interface Problem {
  readonly kind: 'syntax' | 'result' | 'abi' | 'fault' | 'timeout' | 'timing' | 'rule';
  /** Stands alone: it names the cause, the place and the input. */
  readonly message: string;
  /** The cause alone, in a sentence or two, for a page that shows the rest apart. */
  readonly summary: string;
  readonly marks: readonly Mark[];
  readonly example?: Example;
  /** For a wrong result, in big-endian hex, with the lowest wrong byte counted from 0. */
  readonly wrong?: {
    readonly name: string;
    readonly byte: number;
    readonly actual: string;
    readonly expected: string;
    /** The same as words in memory, lowest first, where the result has coefficients. */
    readonly words?: Readonly<Record<'actual' | 'expected', readonly number[]>>;
  };
}

export interface Costs {
  /** Means over random inputs, rounded. */
  readonly cycles: number;
  readonly coreCycles: number;
  readonly flashBytes: number;
  readonly stackBytes: number;
}

export interface Timing {
  /** Whether every case ran the same instructions, whatever its secrets. */
  readonly constant: boolean;
  readonly min: number;
  readonly max: number;
  /** The first instruction at which two cases went different ways. */
  readonly divergence?: Mark;
  /** Those two cases, the first as a run to open, and a sentence that names all three. */
  readonly pair?: readonly { readonly inputs: Example['inputs']; readonly cycles: number }[];
  readonly example?: Example;
  readonly account?: string;
}

export interface Findings {
  readonly passed: boolean;
  readonly problems: readonly Problem[];
  /** They do not fail the routine. */
  readonly warnings: readonly Warning[];
  /** How many inputs were tried. */
  readonly cases: number;
  /** These are missing if no run reached its end. */
  readonly costs?: Costs;
  /** The most of any input that was tried. */
  readonly worst?: Pick<Costs, 'cycles' | 'stackBytes'>;
  readonly timing?: Timing;
  /** By file and line, the cycles of one typical run. A macro's call counts all that it expands to. */
  readonly lineCycles: ReadonlyMap<string, ReadonlyMap<number, number>>;
}

/** It breaks an assignment's rule, and may be right all the same. */
export function isOfRule({ kind }: Pick<Problem, 'kind'>): boolean {
  return kind === 'rule' || kind === 'timing';
}

export function isRight({ problems }: Pick<Findings, 'problems'>): boolean {
  return problems.every(isOfRule);
}
