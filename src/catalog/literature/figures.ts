// Our figures, counted as a paper counts its own.
import type { Category, PublishedInstructions } from '../types';

/** Of one run, or means over many. */
export interface Figures {
  readonly cycles: number;
  readonly coreCycles: number;
  /** Of a circuit, in µm² and ns. */
  readonly area?: number;
  readonly criticalPath?: number;
  readonly blockAreas?: Readonly<Record<string, number>>;
  /** Cycles, by what they are spent on. A single run has none. */
  readonly categories?: Readonly<Record<Category, number>>;
  /** Cycles, by mnemonic. */
  readonly mnemonics: Readonly<Record<string, number>>;
}

export function cyclesIn({ mnemonics }: Figures, wanted: readonly string[]): number {
  return wanted.reduce((sum, mnemonic) => sum + (mnemonics[mnemonic] ?? 0), 0);
}

/** Measured core cycles for each row of a paper's table. */
export function inPublishedRows(figures: Figures, { rows }: PublishedInstructions): number[] {
  const named = rows.flatMap(({ mnemonics = [] }) => mnemonics);
  const others = figures.coreCycles - cyclesIn(figures, named);
  return rows.map(({ mnemonics }) => (mnemonics ? cyclesIn(figures, mnemonics) : others));
}
