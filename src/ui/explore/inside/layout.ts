// Which panes Inside shows. A pane with nothing to show is left out, and its room goes to the others.
// The columns depend on the call that the cursor is in, and not on where in that call it is.
import type { Sight } from '../../../lab/inspect/sight';
import { holdsCoefficients } from '../code/coefficients';
import { isFolding, isInMontgomery } from './reducing';

export type PaneName =
  | 'refusal'
  | 'chain'
  | 'picture'
  | 'hardware'
  | 'cycles'
  | 'terms'
  | 'bars'
  | 'products'
  | 'multiplications'
  | 'folds'
  | 'montgomery'
  | 'carryChain'
  | 'pipeline'
  | 'carries'
  | 'formula'
  | 'stack'
  | 'memory'
  | 'listing'
  | 'registers';

export interface Column {
  /** Its share of the width. */
  readonly width: number;
  readonly panes: readonly PaneName[];
}

const CODE: Column = { width: 21.5, panes: ['listing', 'registers'] };
const [WIDE, NARROW, CHART] = [57, 22.5, 28];

/** What is done to the bytes of a sum at this moment, if the data flow knows. */
export function workPane(sight: Sight): PaneName | undefined {
  if (isFolding(sight)) return 'folds';
  if (isInMontgomery(sight)) return 'montgomery';
  if (sight.moment.chain) return 'carryChain';
  return sight.moment.pipeline && 'pipeline';
}

/** A formula serves between its own calls, and in the loop that calls it. Not in a hash, say. */
function isAtFormula({ formula, cycle, stack }: Sight['moment']): boolean {
  if (!formula) return false;
  const isUnderWay = cycle >= formula.start && cycle <= formula.end;
  return isUnderWay
    ? formula.lines.every(({ start, end }) => cycle <= start || cycle > end)
    : stack.length <= formula.depth;
}

/** For where the meaning is unknown. */
function plainPane({ moment, stack }: Sight): PaneName | undefined {
  if (isAtFormula(moment)) return 'formula';
  return stack.bytes.length > 0 ? 'stack' : undefined;
}

/** The one pane that says most. */
export function mainPane(sight: Sight): PaneName | undefined {
  const { moment, detail, pictures } = sight;
  if (pictures.picture) return 'picture';
  if (moment.peripheral) return 'hardware';
  if (detail?.terms) return 'terms';
  if (holdsCoefficients(moment.memory)) return 'bars';
  return workPane(sight) ?? plainPane(sight);
}

function columnsFor(sight: Sight): Column[] {
  const { moment, detail, pictures } = sight;
  const shown = (name: PaneName, count = 0): PaneName[] => (count > 0 ? [name] : []);
  const refusal = shown('refusal', pictures.refusals.length);
  const memory = shown('memory', moment.memory.length);
  const main = mainPane(sight);
  const followsBytes = main !== undefined && main === workPane(sight);
  const carries = followsBytes ? shown('carries', detail?.carries.length) : [];

  const beside = main === 'bars' ? shown('multiplications', detail?.plainProducts.length) : carries;

  if (!main) {
    return [
      { width: WIDE, panes: [...refusal, pictures.chain ? 'chain' : 'listing', ...memory] },
      pictures.chain ? CODE : { ...CODE, panes: ['registers'] },
    ];
  }
  if (pictures.chain) {
    return [
      { width: NARROW, panes: ['chain'] },
      { width: WIDE - NARROW, panes: [...refusal, main, ...beside, ...memory] },
      CODE,
    ];
  }
  if (pictures.besideHardware && moment.peripheral) {
    return [
      { width: WIDE / 2, panes: [...refusal, main, ...memory] },
      { width: WIDE / 2, panes: ['hardware'] },
      CODE,
    ];
  }
  if (followsBytes && detail?.products.length) {
    return [
      { width: NARROW, panes: ['products', ...memory] },
      { width: WIDE - NARROW, panes: [...refusal, main, ...carries] },
      CODE,
    ];
  }
  return [{ width: WIDE, panes: [...refusal, main, ...beside, ...memory] }, CODE];
}

/** The chart of cycles has a column of its own if there is room, and else goes under the first pane. */
export function layoutOf(sight: Sight): Column[] {
  const columns = columnsFor(sight);
  if (!sight.moment.cycleChart) return columns;
  const [{ width, panes }, ...others] = columns;
  if (others.length > 1) return [{ width, panes: panes.toSpliced(1, 0, 'cycles') }, ...others];
  return [{ width: width - CHART, panes }, { width: CHART, panes: ['cycles'] }, ...others];
}
