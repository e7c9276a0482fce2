import type { ReactElement } from 'react';
import { formatCount } from '../../formats/units';
import { RoutinePicker } from '../components/RoutinePicker';
import { Switch } from '../components/Switch';
import { TopBar, Verdict } from '../components/TopBar';
import { cancelRun, chooseRoutine } from './running';
import { useExplore } from './store';

export function Outcome(): ReactElement {
  const progress = useExplore((state) => state.progress);
  const report = useExplore((state) => state.shown?.report);
  if (progress !== undefined) {
    return (
      <div className="outcome">
        <progress aria-label="Running" />
        <span className="soft">{formatCount(progress)} cycles</span>
        <button onClick={cancelRun}>Cancel</button>
      </div>
    );
  }
  if (!report) return <p className="outcome soft">Not run</p>;
  return (
    <p className="outcome">
      <span>
        <strong>{formatCount(report.cycles)}</strong> cycles
      </span>
      <Verdict good={report.verified}>{report.verified ? 'Matches BigInt' : 'Wrong'}</Verdict>
    </p>
  );
}

const VIEW_NAMES = { summary: 'Summary', calls: 'Calls', inside: 'Inside', timing: 'Timing' };

export function ExploreBar(): ReactElement {
  const routine = useExplore((state) => state.routine);
  const view = useExplore((state) => state.view);
  return (
    <TopBar>
      <RoutinePicker
        label="Routine"
        chosen={routine}
        shortcut="/"
        onChoose={(id) => void chooseRoutine(id)}
      />
      <Switch
        label="View"
        choices={VIEW_NAMES}
        chosen={view}
        onChoose={(chosen) => useExplore.setState({ view: chosen })}
      />
      <Outcome />

      <button
        aria-label="Keys and words"
        title="Keys and words"
        onClick={() => useExplore.setState({ helping: true })}
      >
        ?
      </button>
    </TopBar>
  );
}
