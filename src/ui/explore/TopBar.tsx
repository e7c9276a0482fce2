import type { ReactElement } from 'react';
import { CATALOG } from '../../catalog';
import { formatCount } from '../../formats/units';
import { Switch } from '../components/Switch';
import { ThemeButton } from '../components/ThemeButton';
import { cancelRun, chooseRoutine } from './running';
import { useExplore } from './store';
import './TopBar.css';

const groupOf = (id: string): string => id.split('/').slice(0, 2).join(' · ');
const GROUPS = [...new Set(CATALOG.map(({ id }) => groupOf(id)))];

function RoutinePicker(): ReactElement {
  const routine = useExplore((state) => state.routine);
  return (
    <select
      className="mono"
      aria-label="Routine"
      value={routine}
      onChange={(event) => chooseRoutine(event.target.value)}
    >
      {GROUPS.map((group) => (
        <optgroup key={group} label={group}>
          {CATALOG.filter(({ id }) => groupOf(id) === group).map(({ id }) => (
            <option key={id}>{id}</option>
          ))}
        </optgroup>
      ))}
    </select>
  );
}

function Outcome(): ReactElement {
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
      <span className={`verdict ${report.verified ? '' : 'wrong'}`} role="status">
        {report.verified ? '✓ Matches BigInt' : '✗ Wrong'}
      </span>
    </p>
  );
}

const VIEW_NAMES = { summary: 'Summary', calls: 'Calls', inside: 'Inside', timing: 'Timing' };

export function TopBar(): ReactElement {
  const view = useExplore((state) => state.view);
  return (
    <header className="top-bar">
      <h1>
        <img src="icon.svg" alt="" />
        <span>Carrylab</span>
      </h1>
      <RoutinePicker />
      <Switch
        label="View"
        choices={VIEW_NAMES}
        chosen={view}
        onChoose={(chosen) => useExplore.setState({ view: chosen })}
      />
      <Outcome />
      <ThemeButton />
      <button
        aria-label="Keys and words"
        title="Keys and words"
        onClick={() => useExplore.setState({ helping: true })}
      >
        ?
      </button>
    </header>
  );
}
