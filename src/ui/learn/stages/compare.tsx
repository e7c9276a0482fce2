import type { PlotName } from '../../../catalog/literature/types';
import { useMemo, type ComponentType, type ReactElement, type ReactNode } from 'react';
import { damaged } from '../../../formats/fragment';
import { linkTo } from '../../../lab/compare';
import {
  checkedRequest,
  isSameMeasurement,
  readComparison,
  type CompareRequest,
} from '../../../lab/compare/request';
import type { Row } from '../../../lab/compare/row';
import { DEFAULT_SEED } from '../../../lab/inputs';
import { Pane } from '../../components/Pane';
import { useIsNarrow } from '../../components/size';
import { BesidePaper } from '../../compare/BesidePaper';
import '../../compare/Compare.css';
import { presetOf } from '../../compare/form';
import { LongRunQuestion } from '../../compare/LongRunQuestion';
import { Outcome } from '../../compare/Outcome';
import { Pair } from '../../compare/Pair';
import { PlotPane } from '../../compare/PlotPane';
import { Results } from '../../compare/Results';
import { shownRows, type NamedRow } from '../../compare/rows';
import { createRunner, type Run } from '../../compare/runner';
import { useCompare } from '../../compare/store';
import type { Stage } from './stage';

/** Apart from the page's, whose form and run a lesson must not disturb. */
const { useRun, start, cancel } = createRunner();

export interface CompareSetup extends Omit<CompareRequest, 'seed'> {
  readonly seed?: string;
  readonly plot?: PlotName;
  readonly pair?: readonly [string, string];
  /** The table's columns, by key. */
  readonly columns?: readonly string[];
  /**
   * Whether to ask before a long run. A link may ask for hours of work, while a lesson's step never
   * does.
   */
  readonly asks?: boolean;
}

export interface CompareFacts {
  row(id: string): Row;
}

function finishedRun({ run } = useRun.getState()): Run | undefined {
  return run?.status === 'finished' ? run : undefined;
}

async function enter(setup: CompareSetup): Promise<void> {
  const { plot = 'categories', pair = [], asks = false } = setup;
  const request = checkedRequest({ seed: DEFAULT_SEED, ...setup });
  useCompare.setState({ plot, pair, sort: undefined });
  const before = finishedRun();
  if (before && isSameMeasurement(before.request, request)) {
    return useRun.setState({ run: { ...before, request } });
  }
  // The next step cannot start until this one has finished, so cancel the run if the reader leaves.
  const address = location.hash;
  const cancelIfLeft = (): void => {
    if (location.hash !== address) cancel();
  };
  addEventListener('hashchange', cancelIfLeft);
  const { status, problem } = await start(request, { asks });
  removeEventListener('hashchange', cancelIfLeft);
  if (status !== 'finished') throw new Error(problem ?? 'The comparison was cancelled.');
}

type Draw = (rows: NamedRow[], request: CompareRequest, setup: CompareSetup) => ReactNode;

function pane(draw: Draw): ComponentType<{ setup: CompareSetup }> {
  return function ComparisonPane({ setup }) {
    const run = useRun(finishedRun);
    const sort = useCompare((state) => state.sort);
    const rows = useMemo(() => run && shownRows(run, sort), [run, sort]);
    return run && rows && draw(rows, run.request, setup);
  };
}

function StageOutcome(): ReactElement {
  const { run } = useRun();
  return (
    <>
      <Outcome run={run} onCancel={cancel} />
      <LongRunQuestion run={run} onCancel={cancel} />
    </>
  );
}

function LargePlot({ rows }: { rows: NamedRow[] }): ReactElement {
  return <PlotPane rows={rows} scale={useIsNarrow() ? 1 : 1.3} />;
}

const panes = {
  table: pane((rows, request, { columns }) => (
    <Results routines={request.routines} request={request} rows={rows} only={columns} />
  )),
  plot: pane((rows) => <LargePlot rows={rows} />),
  pair: pane((rows) => (
    <Pane title="Side by side" className="fills">
      <Pair rows={rows} />
    </Pane>
  )),
  paper: pane((rows, request) => {
    const table = presetOf(request)?.table;
    return (
      <Pane title="Beside the paper" className="fills">
        {table ? (
          <BesidePaper table={table} rows={rows} platform={request.platform} />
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
    const run = finishedRun();
    return run && { row: (id) => run.rows[run.request.routines.indexOf(id)] };
  },
  subscribe: useRun.subscribe,
  panes,
  Outcome: StageOutcome,
  link() {
    const { run } = useRun.getState();
    return run && linkTo(run);
  },
  setupFrom(fragment) {
    const link = readComparison(fragment);
    if (!link) throw damaged();
    return { ...link.request, asks: true };
  },
};
