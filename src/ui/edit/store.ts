import { create } from 'zustand';
import { isSameCode, type Work } from '../../formats/work';
import type { Costs, Mark } from '../../lab/check/findings';
import type { Review } from '../../lab/work/review';
import type { ReadableDraft } from '../drafts';

export const FIRST_START = 'int160/mul/plain';

/** A check, with the work as it was then. */
export interface Attempt {
  readonly work: Work;
  readonly review: Review;
}

export interface EditNotice {
  readonly text: string;
  /** Offered until the work is next changed. */
  readonly undo?: () => void;
}

/** All that belongs to one open work, and goes when another is opened. */
export interface Bench {
  readonly work?: Work;
  /** Why there is no work, where an address could not be opened. */
  readonly refusal?: string;
  /** The fragment that opens this work again. A lesson's has none until it is changed. */
  readonly address?: string;
  /** A starting point or a link becomes a draft only when it is changed. */
  readonly draft?: ReadableDraft;
  /** The keys of the drafts just made from files, whose operation the user has yet to confirm. */
  readonly unconfirmed?: readonly string[];
  /** The name of the file in the editor. */
  readonly file?: string;
  /** A line for the editor to go to. */
  readonly reveal?: Mark['site'];
  readonly checking: boolean;
  readonly proving?: boolean;
  /** The latest check, which may be of earlier code. What shows as current comes from `currentReview`. */
  readonly attempt?: Attempt;
  /** The latest other attempt that ran to its end. */
  readonly previous?: Attempt;
  readonly notice?: EditNotice;
  readonly dialog?: 'declaration' | 'rules';
}

export interface EditState extends Bench {
  /** Counts the works opened. An answer that was asked for under an earlier count is dropped. */
  readonly opened: number;
  /** Counts the lines gone to, since the same one may be asked for twice. */
  readonly reveals: number;
  /** Of shipped routines, by id. */
  readonly costs: Readonly<Record<string, Costs>>;
}

export const useEdit = create<EditState>(() => ({
  opened: 0,
  reveals: 0,
  checking: false,
  costs: {},
}));

export function replaceBench(bench: Bench): void {
  const { opened, reveals, costs } = useEdit.getState();
  useEdit.setState({ ...bench, opened: opened + 1, reveals, costs }, true);
}

/** The review of just what is on screen, if there is one. */
export function currentReview({ work, attempt }: Bench): Review | undefined {
  return work && attempt && isSameCode(attempt.work, work) ? attempt.review : undefined;
}

export function revealLine(site: Mark['site']): void {
  useEdit.setState(({ reveals }) => ({
    file: site.file,
    reveal: { ...site },
    reveals: reveals + 1,
  }));
}

export function notify(text: string, undo?: () => void): void {
  useEdit.setState({ notice: { text, undo } });
}
