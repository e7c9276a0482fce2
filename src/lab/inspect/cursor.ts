import { detailOf, type Detail } from './detail';
import type { Inspection } from './inspection';
import { momentAt, type Moment } from './moment';
import { destination, type Move } from './moves';

export interface CursorUpdate {
  readonly moment: Moment;
  /** Only when the cursor has come into another traced call. */
  readonly detail?: Detail;
  readonly atBreakpoint: boolean;
}

/** The one position in a run that all views share. */
export class Cursor {
  private moment?: Moment;

  constructor(readonly inspection: Inspection) {}

  move(move: Move): CursorUpdate {
    const { inspection } = this;
    const { cycle, atBreakpoint = false } = destination(inspection, this.moment?.cycle ?? 0, move);
    const moment = momentAt(inspection, cycle);
    const call =
      moment.focus === this.moment?.focus ? undefined : inspection.traces.at(moment.cycle);
    this.moment = moment;
    return { moment, detail: call && detailOf(inspection, call), atBreakpoint };
  }
}
