import { useEffect, useMemo, type ReactElement } from 'react';
import { formatDuration, plural } from '../../formats/units';
import type { Comparison } from '../../lab/compare';
import { Columns } from '../components/Columns';
import { Dialog } from '../components/Dialog';
import { Notice } from '../components/Notice';
import { useIsNarrow } from '../components/size';
import { followAddress } from './address';
import './Compare.css';
import { CompareBar } from './CompareBar';
import { Form } from './Form';
import { PlotPane } from './PlotPane';
import { Results } from './Results';
import { shownRows } from './rows';
import { cancelComparison } from './running';
import { SidePane } from './SidePane';
import { useCompare } from './store';

function Panes({ comparison }: { comparison: Comparison }): ReactElement {
  const sort = useCompare((state) => state.sort);
  const rows = useMemo(() => shownRows(comparison, sort), [comparison, sort]);
  const table = <Results comparison={comparison} rows={rows} />;
  const below = [
    { Plots: <PlotPane rows={rows} /> },
    { Against: <SidePane comparison={comparison} rows={rows} /> },
  ];
  if (useIsNarrow())
    return <Columns widths="" first="Table" columns={[{ Table: table }, ...below]} />;
  return (
    <div className="stack compare-panes">
      {table}
      <Columns widths="1fr 1fr" first="Plots" columns={below} />
    </div>
  );
}

function LongRunQuestion(): ReactElement | undefined {
  const { question, routines, samples } = useCompare();
  const action = (
    <button type="button" className="primary" onClick={() => question?.answer(true)}>
      Run it
    </button>
  );
  return (
    question && (
      <Dialog title="This is a long run" action={action} onClose={cancelComparison}>
        <p>
          {plural(Number(samples), 'sample')} of {plural(routines.length, 'routine')} will take
          about <b>{formatDuration(question.seconds)}</b> on this device. You can cancel at any
          time.
        </p>
      </Dialog>
    )
  );
}

export function Compare(): ReactElement {
  useEffect(() => followAddress(), []);
  const comparison = useCompare((state) => state.comparison);
  const running = useCompare((state) => state.progress !== undefined);
  return (
    <>
      <CompareBar />
      <Notice
        text={useCompare((state) => state.notice)}
        onDismiss={() => useCompare.setState({ notice: undefined })}
      />
      <main>
        <Form />
        {comparison ? (
          <Panes comparison={comparison} />
        ) : (
          <div className="pane">
            <p className="empty">
              {running
                ? 'The figures appear when they have been measured on this device.'
                : 'Press Run, or choose a ready-made comparison.'}
            </p>
          </div>
        )}
      </main>
      <LongRunQuestion />
    </>
  );
}
