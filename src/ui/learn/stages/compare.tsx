import { useMemo, type ComponentType, type ReactElement, type ReactNode } from 'react';
import { damaged } from '../../../formats/fragment';
import { linkTo, type Comparison } from '../../../lab/compare';
import { checkedRequest, readComparison, type CompareRequest } from '../../../lab/compare/request';
import type { Row } from '../../../lab/compare/row';
import { DEFAULT_SEED } from '../../../lab/inputs';
import { Pane } from '../../components/Pane';
import { useIsNarrow } from '../../components/size';
import { BesidePaper } from '../../compare/BesidePaper';
import '../../compare/Compare.css';
import { Outcome } from '../../compare/CompareBar';
import { LongRunQuestion } from '../../compare/LongRunQuestion';
import { Pair } from '../../compare/Pair';
import { PlotPane } from '../../compare/PlotPane';
import { Results } from '../../compare/Results';
import { shownRows, type NamedRow } from '../../compare/rows';
import { presetOf, runComparison } from '../../compare/running';
import { useCompare, type PlotName } from '../../compare/store';
import type { Stage } from './stage';

const { getState, setState } = useCompare;

export interface CompareSetup extends Omit<CompareRequest, 'seed'> {
  readonly seed?: string;
  readonly plot?: PlotName;
  readonly pair?: readonly [string, string];
  /** The table's columns, by key. */
  readonly columns?: readonly string[];
}

export interface CompareFacts {
  row(id: string): Row;
}

async function enter({ plot = 'categories', pair, ...setup }: CompareSetup): Promise<void> {
  const request = checkedRequest({ seed: DEFAULT_SEED, ...setup });
  const isShown = (): boolean =>
    JSON.stringify(getState().comparison?.request) === JSON.stringify(request);
  setState({ plot, pair: pair ?? [], sort: undefined, notice: undefined, reproduction: undefined });
  if (!isShown() || getState().progress !== undefined) await runComparison(request);
  if (!isShown()) throw new Error(getState().notice ?? 'The comparison was cancelled.');
}

type Draw = (rows: NamedRow[], comparison: Comparison, setup: CompareSetup) => ReactNode;

function pane(draw: Draw): ComponentType<{ setup: CompareSetup }> {
  return function ComparisonPane({ setup }) {
    const comparison = useCompare((state) => state.comparison);
    const sort = useCompare((state) => state.sort);
    const rows = useMemo(() => comparison && shownRows(comparison, sort), [comparison, sort]);
    return comparison && rows && draw(rows, comparison, setup);
  };
}

function LargePlot({ rows }: { rows: NamedRow[] }): ReactElement {
  return <PlotPane rows={rows} scale={useIsNarrow() ? 1 : 1.3} />;
}

const panes = {
  table: pane((rows, comparison, { columns }) => (
    <Results comparison={comparison} rows={rows} only={columns} />
  )),
  plot: pane((rows) => <LargePlot rows={rows} />),
  pair: pane((rows) => (
    <Pane title="Side by side" className="fills">
      <Pair rows={rows} />
    </Pane>
  )),
  paper: pane((rows, { request }) => {
    const table = presetOf(request)?.table;
    return (
      <Pane title="Beside the paper" className="fills">
        {table ? (
          <BesidePaper table={table} rows={rows} />
        ) : (
          <p className="empty">This comparison follows no paper.</p>
        )}
      </Pane>
    );
  }),
};

export const stage: Stage<CompareSetup, CompareFacts, keyof typeof panes> = {
  enter,
  facts() {
    const { comparison } = getState();
    return comparison && { row: (id) => comparison.rows[comparison.request.routines.indexOf(id)] };
  },
  subscribe: useCompare.subscribe,
  panes,
  Outcome: () => (
    <>
      <Outcome />
      <LongRunQuestion />
    </>
  ),
  link() {
    const { comparison } = getState();
    return comparison && linkTo(comparison);
  },
  setupFrom(fragment) {
    const link = readComparison(fragment);
    if (!link) throw damaged();
    return link.request;
  },
};
