import { create } from 'zustand';
import type { View } from '../../formats/link';
import type { RunReport } from '../../lab/run';

export const FIRST_ROUTINE = 'int160/mul/hybrid5';

export interface ExploreState {
  /** The form: the chosen routine, and its inputs as typed. */
  readonly routine: string;
  readonly drafts: Readonly<Record<string, string>>;
  readonly littleEndian: boolean;
  /** The cycles so far of a run under way. */
  readonly progress?: number;
  /** The last run that finished. */
  readonly report?: RunReport;
  readonly notice?: string;
  readonly view: View;
}

export const useExplore = create<ExploreState>(() => ({
  routine: FIRST_ROUTINE,
  drafts: {},
  littleEndian: false,
  view: 'summary',
}));
