// The limits of a search. They count terms, not seconds or bytes, so every computer gives the same verdict.
import { formatCount } from '../../../formats/units';
import { Unsettled } from '../trusted/problem';

export const MOST_WORK = 40_000_000;
export const MOST_KEPT = 1_500_000;

export class Effort {
  work = 0;
  private kept = 0;

  spend(terms: number): void {
    this.work += terms;
    if (this.work > MOST_WORK)
      throw new Unsettled(`it passes the time limit of ${formatCount(MOST_WORK)} steps of algebra`);
  }

  keep(terms: number): void {
    this.expectRoom(terms);
    this.kept += terms;
  }

  expectRoom(terms: number): void {
    if (this.kept + terms > MOST_KEPT)
      throw new Unsettled(`it passes the memory limit of ${formatCount(MOST_KEPT)} terms`);
  }

  /** For the next path, as the last one's proof has been replayed and let go. */
  release(): void {
    this.kept = 0;
  }
}
