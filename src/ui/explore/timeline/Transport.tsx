import type { ReactElement } from 'react';
import { CATEGORIES, targetOf, type Category } from '../../../catalog/types';
import { formatCount } from '../../../formats/units';
import type { Unit } from '../../../lab/inspect/moves';
import { Key } from '../../components/category';
import { seek, step, stepCall, togglePlay } from '../cursor';
import { isOnCircuit } from '../request';
import { useExplore, type AnyShown } from '../store';

/** What a target calls its long steps. */
export type UnitNames = Readonly<Partial<Record<Unit, string>>>;

const OF_PROCESSORS: UnitNames = { EIB: 'EIB', row: 'row', column: 'column', call: 'call' };
const SPEEDS = [0.5, 1, 4, 15, 60, 400, 10_000, 300_000];

const ICONS = {
  start: 'M3 3h2v10H3zM13 3v10L6 8z',
  farBack: 'M8 3v10L1 8zM15 3v10L8 8z',
  back: 'M10 3.5 5.5 8 10 12.5l1.2-1.2L7.9 8l3.3-3.3z',
  play: 'M4 2v12l10-6z',
  pause: 'M3.5 2.5h3v11h-3zM9.5 2.5h3v11h-3z',
} as const;

interface ControlProps {
  readonly label: string;
  readonly icon: keyof typeof ICONS;
  readonly mirrored?: boolean;
  readonly className?: string;
  readonly onClick: () => void;
}

function Control({ label, icon, mirrored, className = '', onClick }: ControlProps): ReactElement {
  return (
    <button className={`control ${className}`} aria-label={label} title={label} onClick={onClick}>
      <svg viewBox="0 0 16 16" aria-hidden style={mirrored ? { scale: '-1 1' } : undefined}>
        <path d={ICONS[icon]} />
      </svg>
    </button>
  );
}

export function StepButtons(): ReactElement {
  const name = useExplore(isOnCircuit) ? 'clock' : 'instruction';
  const playing = useExplore((state) => state.playing);
  return (
    <>
      {' '}
      <Control label={`Previous ${name}`} icon="back" onClick={() => step('instruction', false)} />
      <Control
        label={playing ? 'Pause' : 'Play'}
        icon={playing ? 'pause' : 'play'}
        className="primary"
        onClick={togglePlay}
      />
      <Control
        label={`Next ${name}`}
        icon="back"
        mirrored
        onClick={() => step('instruction', true)}
      />
    </>
  );
}

function speedName(speed: number, hertz: number): string {
  return speed === hertz ? 'real time' : `${formatCount(speed)} cycle${speed === 1 ? '' : 's'}/s`;
}

interface Props {
  readonly shown: AnyShown;
  readonly units?: UnitNames;
  readonly hasCalls?: boolean;
  readonly categories?: readonly Category[];
}

export function Transport({
  shown: { report, overview, moment },
  units = OF_PROCESSORS,
  hasCalls,
  categories = CATEGORIES,
}: Props): ReactElement {
  const { hertz } = targetOf(report.id).board;
  const speed = useExplore((state) => state.speed);
  const unit = useExplore((state) => state.unit);
  return (
    <div className="transport">
      <div className="controls main-controls">
        <Control label="Start" icon="start" onClick={() => seek(0)} />
        <Control
          label={`Previous ${units[unit]}`}
          icon="farBack"
          onClick={() => step(unit, false)}
        />
        <StepButtons />
        <Control
          label={`Next ${units[unit]}`}
          icon="farBack"
          mirrored
          onClick={() => step(unit, true)}
        />
        <Control label="End" icon="start" mirrored onClick={() => seek(overview.cycles)} />
      </div>
      <div className="controls">
        <select
          aria-label="Long step"
          value={unit}
          onChange={(event) => useExplore.setState({ unit: event.target.value as Unit })}
        >
          {Object.entries(units).map(([each, name]) => (
            <option key={each} value={each}>
              by {name}
            </option>
          ))}
        </select>
        <select
          aria-label="Speed"
          value={speed}
          onChange={(event) => useExplore.setState({ speed: Number(event.target.value) })}
        >
          {/* The present speed may be another chip's real time. */}
          {[...new Set([...SPEEDS, speed, hertz])].map((each) => (
            <option key={each} value={each}>
              {speedName(each, hertz)}
            </option>
          ))}
        </select>
        {hasCalls &&
          (['into', 'over', 'out'] as const).map((type) => (
            <button key={type} aria-label={`Step ${type}`} onClick={() => stepCall(type)}>
              {type}
            </button>
          ))}
      </div>
      <p className="position">
        cycle <output aria-live="off">{formatCount(moment.cycle)}</output>
      </p>
      <p className="keys note">
        {categories.map((category) => (
          <Key key={category} tone={category} />
        ))}
      </p>
    </div>
  );
}
