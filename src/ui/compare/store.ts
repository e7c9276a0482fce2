import { create } from 'zustand';
import type { Work } from '../../formats/work';
import type { Comparison } from '../../lab/compare';
import type { Reproduction } from '../../lab/compare/reproduce';

export type PlotName = 'categories' | 'flash' | 'spread' | 'size' | 'gates' | 'security';
export type SideName = 'paper' | 'published' | 'pair' | 'link';

export interface CompareState {
  /** The form, as typed. */
  readonly routines: readonly string[];
  /** The code of users' own routines that may be chosen, by id. */
  readonly own: Readonly<Record<string, Work>>;
  readonly samples: string;
  readonly seed: string;
  /** The fraction done of a run under way. */
  readonly progress?: number;
  /** A long run waits here for its answer. */
  readonly question?: { readonly seconds: number; answer(goOn: boolean): void };
  readonly comparison?: Comparison;
  /** If the comparison came from a link that held figures. */
  readonly reproduction?: Reproduction;
  readonly notice?: string;
  readonly sort?: { readonly key: string; readonly descending: boolean };
  readonly plot: PlotName;
  readonly side?: SideName;
  /** The two routines that are set side by side. */
  readonly pair: readonly string[];
}

export const useCompare = create<CompareState>(() => ({
  routines: [],
  own: {},
  samples: '',
  seed: '',
  plot: 'categories',
  pair: [],
}));
