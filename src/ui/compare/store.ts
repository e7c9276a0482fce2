import { create } from 'zustand';
import type { PlotName } from '../../catalog/literature/types';
import { EMPTY_FORM, type CompareForm } from './form';

export type SideName = 'paper' | 'published' | 'pair' | 'link';

/** How the figures are shown. A lesson sets this too. */
export interface CompareView {
  readonly sort?: { readonly key: string; readonly descending: boolean };
  readonly plot: PlotName;
  /** Of a paper's figures, by name. */
  readonly figure?: string;
  readonly side?: SideName;
  /** The two routines that are set side by side. */
  readonly pair: readonly string[];
}

export interface CompareState extends CompareView {
  /** The page's request. A lesson has its own, and leaves this one alone. */
  readonly form: CompareForm;
  readonly notice?: string;
}

export const useCompare = create<CompareState>(() => ({
  form: EMPTY_FORM,
  plot: 'categories',
  pair: [],
}));
