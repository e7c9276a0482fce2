import { create } from 'zustand';
import type { CategoryCycles } from '../../analysis/categories';
import type { View } from '../../formats/link';
import type { Detail } from '../../lab/inspect/detail';
import type { Moment } from '../../lab/inspect/moment';
import type { Breakpoint, Unit } from '../../lab/inspect/moves';
import type { Overview } from '../../lab/inspect/overview';
import type { RunReport } from '../../lab/run';

/** A finished run and the cursor in it. They change together, so they never disagree. */
export interface Shown {
  readonly report: RunReport;
  readonly overview: Overview;
  readonly moment: Moment;
  /** Of the traced call that the cursor is in. */
  readonly detail?: Detail;
  /** Of the whole run. It takes a replay, so it comes a little later. */
  readonly activity?: readonly CategoryCycles[];
}

export interface ExploreState {
  /** The form: the chosen routine, once it is loaded, and its inputs as typed. */
  readonly routine: string;
  /** If the routine is the user's own. */
  readonly code?: string;
  readonly drafts: Readonly<Record<string, string>>;
  readonly littleEndian: boolean;
  /** The cycles so far of a run under way. */
  readonly progress?: number;
  readonly shown?: Shown;
  readonly notice?: string;
  readonly view: View;
  readonly playing: boolean;
  /** In cycles a second. */
  readonly speed: number;
  /** What Shift with an arrow key steps by. */
  readonly unit: Unit;
  readonly breakpoints: readonly Breakpoint[];
  readonly helping: boolean;
}

export const useExplore = create<ExploreState>(() => ({
  routine: '',
  drafts: {},
  littleEndian: false,
  view: 'summary',
  playing: false,
  speed: 4,
  unit: 'EIB',
  breakpoints: [],
  helping: false,
}));
