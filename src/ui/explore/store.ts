import { create } from 'zustand';
import type { CategoryCycles } from '../../analysis/profile/categories';
import type { View } from '../../formats/link';
import { EMPTY_FORM, type FormContents } from '../../lab/form';
import type { CircuitSight } from '../../lab/circuit/cursor';
import type { Sight } from '../../lab/inspect/sight';
import type { Breakpoint, Unit } from '../../lab/inspect/moves';
import type { Overview } from '../../lab/inspect/overview';
import type { RunReport } from '../../lab/report';
import type { Window } from './calls/flame';

/** A finished run and the cursor in it. They change together, so they never disagree. */
export interface Shown extends Sight {
  readonly report: RunReport;
  readonly overview: Overview;
  /** Of the whole run. It takes a replay, so it comes a little later. */
  readonly activity?: readonly CategoryCycles[];
}

export type AnyShown = Shown | CircuitSight;

export function isCircuit(shown: AnyShown): shown is CircuitSight {
  return 'synthesis' in shown.overview;
}

export interface ExploreState extends FormContents {
  /** The chosen routine, once it is loaded. */
  readonly routine: string;
  /** If the routine is the user's own. */
  readonly code?: string;
  /** The cycles so far of a run under way. */
  readonly progress?: number;
  /** The run that the worker holds. `currentRun` says whether it is still the form's. */
  readonly shown?: Shown;
  /** The same for a circuit. */
  readonly circuit?: CircuitSight;
  /**
   * Counts the runs finished through the Run button. On a phone, each one switches to the result's
   * tab.
   */
  readonly answers: number;
  /** The cycles that the flame chart shows, if not all. */
  readonly zoom?: Window;
  readonly notice?: string;
  readonly view: View;
  readonly playing: boolean;
  /** In cycles a second. */
  readonly speed: number;
  /** What Shift with an arrow key steps by. */
  readonly unit: Unit;
  readonly breakpoints: readonly Breakpoint[];
  readonly helping: boolean;
  readonly welcoming: boolean;
}

export const useExplore = create<ExploreState>(() => ({
  routine: '',
  ...EMPTY_FORM,
  answers: 0,
  view: 'summary',
  playing: false,
  speed: 4,
  unit: 'EIB',
  breakpoints: [],
  helping: false,
  welcoming: false,
}));
