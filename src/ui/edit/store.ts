import { create } from 'zustand';
import type { Work } from '../../formats/work';
import type { Costs, Mark } from '../../lab/check/findings';
import type { Review } from '../../lab/work/review';
import type { StoredDraft } from '../drafts';

export const FIRST_START = 'int160/mul/plain';

/** A check, with the work as it was then. */
export interface Attempt {
  readonly work: Work;
  readonly review: Review;
}

export interface EditState {
  readonly work?: Work;
  /** Counts the works opened, so that the editor knows when to start afresh. */
  readonly opened: number;
  /** A starting point or a link becomes a draft only when it is changed. */
  readonly draft?: StoredDraft;
  /** The name of the file in the editor. */
  readonly file?: string;
  /** A line for the editor to go to. */
  readonly reveal?: Mark['site'];
  readonly checking: boolean;
  readonly attempt?: Attempt;
  /** The latest other attempt that ran to its end. */
  readonly previous?: Attempt;
  /** Of shipped routines, by id. */
  readonly costs: Readonly<Record<string, Costs>>;
  readonly notice?: string;
}

export const useEdit = create<EditState>(() => ({ opened: 0, checking: false, costs: {} }));
