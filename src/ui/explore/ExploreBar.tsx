import type { ReactElement } from 'react';
import { loadedRoutine } from '../../catalog/families';
import { isRefusal } from '../../catalog/types';
import { formatCount } from '../../formats/units';
import { ConversionMark } from '../components/ConversionMark';
import { RoutinePicker } from '../components/RoutinePicker';
import { Switch } from '../components/Switch';
import { TopBar, Verdict } from '../components/TopBar';
import { chooseRoutine } from './form';
import { currentRun, isOnCircuit } from './request';
import { cancelRun, showView } from './running';
import { useExplore } from './store';

export function Outcome(): ReactElement {
  const progress = useExplore((state) => state.progress);
  const report = useExplore((state) => currentRun(state)?.report);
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
  // A correct run can still reject a signature or a key. Show that too, or the tick would be read
  // as acceptance.
  const { operation } = loadedRoutine(report.id);
  const isRejected =
    report.verified && isRefusal(operation, report.outputs[operation.status?.name ?? '']);
  return (
    <p className="outcome">
      <span className={isRejected ? 'wide-only' : undefined}>
        <strong data-millions={report.cycles >= 1e6}>{formatCount(report.cycles)}</strong> cycles
      </span>
      {report.hostConverts && (
        <span className="wide-only">
          <ConversionMark converted={report.hostConverts} />
        </span>
      )}
      {isRejected && <Verdict good={false}>Rejected</Verdict>}
      <Verdict good={report.verified}>{report.verified ? 'Matches BigInt' : 'Wrong'}</Verdict>
    </p>
  );
}

const VIEW_NAMES = { summary: 'Summary', calls: 'Calls', inside: 'Inside', timing: 'Timing' };

export function ExploreBar(): ReactElement {
  const routine = useExplore((state) => state.routine);
  const view = useExplore((state) => state.view);
  const names = useExplore(isOnCircuit) ? { ...VIEW_NAMES, calls: 'Waves' } : VIEW_NAMES;
  return (
    <TopBar>
      <RoutinePicker
        label="Routine"
        chosen={routine}
        shortcut="/"
        onChoose={(id) => void chooseRoutine(id)}
      />
      <Switch label="View" choices={names} chosen={view} onChoose={showView} />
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
