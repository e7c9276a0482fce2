import { useEffect, useMemo, type ReactElement } from 'react';
import type { Comparison } from '../../lab/compare';
import { Columns } from '../components/Columns';
import { Notice } from '../components/Notice';
import { useIsNarrow } from '../components/size';
import { followAddress } from './address';
import './Compare.css';
import { CompareBar } from './CompareBar';
import { Form } from './Form';
import { LongRunQuestion } from './LongRunQuestion';
import { PlotPane } from './PlotPane';
import { Results } from './Results';
import { shownRows } from './rows';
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
