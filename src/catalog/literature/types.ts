import type { PublishedFigure, Routine } from '../types';
import type { Figures } from './figures';

/** A count of cycles for code that is not ours. */
export interface OutsideFigure {
  /** `family/operation`. It is shown beside our routines for that. */
  readonly operation: string;
  /** A peer's figure is one that we measured on its code, outside Carrylab. */
  readonly kind: 'published' | 'peer';
  readonly name: string;
  readonly cycles: number;
  /** Its size, where that is known, and what that covers. */
  readonly flash?: string;
  readonly counts: string;
  /** The paper, or for a peer the version, the tools and the date. */
  readonly source: string;
}

export interface Quantity {
  readonly label: string;
  /** Cycles become seconds or joules on the MICAz. Without it, a quantity is a plain count. */
  readonly as?: 'seconds' | 'joules' | 'ratio' | 'share';
  /** For each subject; null where the paper gives none. */
  readonly published: readonly (number | null)[];
  /** `all` are those of every subject that has a routine. */
  measure(figures: Figures, all: readonly Figures[]): number;
}

/** A paper's table, with what it takes to fill the same table in from our routines. */
export interface PaperTable {
  readonly source: string;
  readonly note: string;
  /** What the paper ran on, if not an AVR. */
  readonly processor?: string;
  /** What our run shows, from each subject's mean cycles. */
  finding?(cycles: readonly number[], all: readonly Figures[]): string;
  /** What the paper compares, each with our routine of the same method, if we have one. */
  readonly subjects: readonly { readonly label: string; readonly routine?: string }[];
  readonly quantities: readonly Quantity[];
}

export type PlotName =
  'categories' | 'time' | 'flash' | 'spread' | 'size' | 'gates' | 'security' | 'area' | 'paper';

/** A paper's figure, drawn again from its formulas, with room for our routines as dots. */
export interface PaperPlot {
  /** "Figure 6.10", and what it shows. */
  readonly name: string;
  readonly title: string;
  readonly note: string;
  readonly x: { readonly label: string; readonly ticks: readonly number[] };
  readonly y: string;
  readonly curves: readonly {
    readonly name: string;
    readonly points: readonly (readonly [x: number, y: number])[];
  }[];
  /** By id, where a routine stands, and by index the curve that estimates it. */
  readonly places: Readonly<Record<string, { readonly x: number; readonly curve: number }>>;
  measure(figures: Figures): number;
}

/** A ready-made comparison. */
export interface Preset {
  /** Permanent, because links hold it. */
  readonly id: string;
  readonly title: string;
  /** What to look for. */
  readonly question: string;
  readonly routines: readonly string[];
  readonly samples: number;
  readonly table?: PaperTable;
  /** The plot that answers its question, if not the one of categories. */
  readonly plot?: PlotName;
}

export interface Literature {
  readonly presets: readonly Preset[];
  readonly figures: readonly OutsideFigure[];
  readonly plots?: readonly PaperPlot[];
}

/** The paper's figure that the routine with this id carries. */
export function publishedFor(
  routines: readonly Routine[],
  id: string,
): PublishedFigure | undefined {
  const routine = routines.find((each) => each.id === id);
  if (!routine) throw new Error(`a paper's table names ${id}, which is not among its routines`);
  return routine.published;
}

/** The comparison that runs just what a table needs. */
export function presetFor(table: PaperTable, rest: Omit<Preset, 'routines' | 'table'>): Preset {
  return { ...rest, table, routines: table.subjects.flatMap(({ routine }) => routine ?? []) };
}
