// One routine's figures in a comparison.
import { noCycles, type CategoryCycles } from '../../analysis/profile/categories';
import { CATEGORIES, targetOf, type Routine } from '../../catalog/types';
import type { Seen } from '../../formats/compare-link';
import type { Outline, Tally } from './tally';
import { FLAW_KINDS, type CheckerProblem, type Failure, type Failures } from './flaws';

export interface Row {
  readonly id: string;
  readonly target: string;
  /** Of the flash image. */
  readonly hash: string;
  readonly cycles: { readonly min: number; readonly mean: number; readonly max: number };
  /** These three are means over the samples, in cycles. */
  readonly coreCycles: number;
  readonly categories: CategoryCycles;
  readonly mnemonics: Readonly<Record<string, number>>;
  readonly flashBytes: number;
  /** The most in any sample. */
  readonly stackBytes: number;
  /** Of a circuit, in µm² and ns. */
  readonly area?: number;
  readonly criticalPath?: number;
  /** Its area, by the name of the block. */
  readonly blockAreas?: Readonly<Record<string, number>>;
  readonly constantTime: boolean;
  /** Right for all inputs. */
  readonly proved: boolean;
  readonly securityBits: number | null;
  readonly fieldBits: number | null;
  /** What it needs beyond a stock chip, and that part's published gates. */
  readonly hardware: string | null;
  readonly gates: number;
  /** What the host converts for it, which its cycles leave out. */
  readonly hostConverts: string | null;
  /** The flags that say how it is called, if not as from C. */
  readonly calling?: string;
  /** No sample failed, and a user's routine passed the checker too. Only such rows are ranked. */
  readonly verified: boolean;
  /** These two are over every kind of failure. */
  readonly wrongSamples: number;
  readonly firstFailure?: Failure;
  readonly failures: Failures;
  readonly checkerProblem?: CheckerProblem;
  /** The cycles of each sample. */
  readonly spread: Uint32Array;
}

function addTo(sums: Record<string, number>, more: Readonly<Record<string, number>>): void {
  for (const [key, value] of Object.entries(more)) sums[key] = (sums[key] ?? 0) + value;
}

/** Gathers a routine's tallies, in whatever order they come. */
export class RowTotals {
  private readonly spread: Uint32Array;
  private readonly categories = noCycles();
  private readonly mnemonics: Record<string, number> = {};
  private coreCycles = 0;
  private stackBytes = 0;
  private readonly failures: Failures = {};
  private measured = 0;

  constructor(
    readonly routine: Routine,
    readonly outline: Outline,
    samples: number,
  ) {
    this.spread = new Uint32Array(samples);
  }

  get isComplete(): boolean {
    return this.measured === this.spread.length;
  }

  add(from: number, tally: Tally): void {
    this.spread.set(tally.cycles, from);
    addTo(this.categories, tally.categories);
    addTo(this.mnemonics, tally.mnemonics);
    this.coreCycles += tally.coreCycles;
    this.stackBytes = Math.max(this.stackBytes, tally.stackBytes);
    this.measured += tally.cycles.length;
    for (const kind of FLAW_KINDS) {
      const [held, more] = [this.failures[kind], tally.failures[kind]];
      if (!more) continue;
      const first = held && held.sample < more.sample ? held : more;
      this.failures[kind] = { ...first, count: more.count + (held?.count ?? 0) };
    }
  }

  finish(): Row {
    const { spread, routine, outline } = this;
    const means = <Key extends string>(sums: Record<Key, number>, keys: Key[]): typeof sums =>
      Object.fromEntries(keys.map((key) => [key, sums[key] / spread.length])) as typeof sums;
    const sorted = spread.toSorted();
    const mean = spread.reduce((sum, cycles) => sum + cycles, 0) / spread.length;
    const failures = Object.entries(this.failures).sort(([, x], [, y]) => x.sample - y.sample);
    const first = failures.at(0)?.[1];
    return {
      id: routine.id,
      target: targetOf(routine.id).id,
      hash: outline.hash,
      cycles: { min: sorted[0], mean, max: sorted[sorted.length - 1] },
      coreCycles: this.coreCycles / spread.length,
      categories: means(this.categories, [...CATEGORIES]),
      mnemonics: means(this.mnemonics, Object.keys(this.mnemonics).sort()),
      flashBytes: outline.flashBytes,
      stackBytes: this.stackBytes,
      ...outline.synthesis,
      constantTime: outline.constantTime,
      proved: outline.proved ?? false,
      securityBits: routine.securityBits ?? null,
      fieldBits: routine.fieldBits ?? null,
      hardware: outline.hardware?.name ?? null,
      gates: outline.hardware?.gates ?? 0,
      hostConverts: routine.operation.hostConverts ?? null,
      calling: outline.calling,
      verified: !first && !outline.checkerProblem,
      wrongSamples: failures.reduce((sum, [, { count }]) => sum + count, 0),
      firstFailure: first && { sample: first.sample, problem: first.problem },
      failures: Object.fromEntries(failures),
      checkerProblem: outline.checkerProblem,
      spread,
    };
  }
}

/** What a link keeps of a row. */
export function seenIn(row: Row): Seen {
  const { hash, cycles, coreCycles, flashBytes, stackBytes, wrongSamples, spread } = row;
  return {
    hash,
    min: cycles.min,
    max: cycles.max,
    sum: Math.round(cycles.mean * spread.length),
    coreSum: Math.round(coreCycles * spread.length),
    flash: flashBytes,
    stack: stackBytes,
    wrong: wrongSamples,
  };
}
