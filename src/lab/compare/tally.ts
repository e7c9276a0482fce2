// What a worker is asked for in a comparison, and what it sends back.
import type { CategoryCycles } from '../../analysis/profile/categories';
import type { Figures } from '../../catalog/literature/figures';
import type { Hardware } from '../../catalog/types';
import type { Work } from '../../formats/work';
import type { Failures } from './flaws';
import type { Checked } from './subject';

/** What the first sample tells of a routine. */
export interface Outline extends Checked {
  readonly hash: string;
  readonly flashBytes: number;
  readonly cycles: number;
  readonly hardware?: Hardware;
  readonly synthesis?: Pick<Figures, 'area' | 'criticalPath' | 'blockAreas'>;
  /** By address, an index into CATEGORIES. Following the data is slow, so it is done once. */
  readonly categoryAt: Uint8Array;
}

export interface Batch {
  readonly id: string;
  readonly seed: string;
  /** If the routine is a user's own. */
  readonly work?: Work;
  readonly from: number;
  readonly count: number;
  readonly categoryAt: Uint8Array;
}

/** Whole numbers only, so that tallies add up to the same in any order. */
export interface Tally {
  /** Of each sample. */
  readonly cycles: Uint32Array;
  readonly coreCycles: number;
  readonly categories: CategoryCycles;
  readonly mnemonics: Record<string, number>;
  readonly stackBytes: number;
  readonly failures: Failures;
}
