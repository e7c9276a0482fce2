import { useState, type ReactElement } from 'react';
import { CATALOG, findRoutine } from '../../catalog';
import { operationIdOf, type Routine } from '../../catalog/types';
import { HardwareMark } from './HardwareMark';
import './RoutineList.css';
import { TextField } from './TextField';

interface Props {
  /** Ids from outside the catalog. */
  readonly own?: readonly string[];
  readonly chosen: readonly string[];
  readonly onChange: (chosen: readonly string[]) => void;
}

function matches({ id, title }: Routine, search: string): boolean {
  const text = `${id} ${title}`.toLowerCase();
  return search
    .toLowerCase()
    .split(/\s+/)
    .every((word) => text.includes(word));
}

/** The catalog with a tick box for each routine, grouped by operation. */
export function RoutineList({ own = [], chosen, onChange }: Props): ReactElement {
  const [search, setSearch] = useState('');
  const found = [...CATALOG, ...own.map(findRoutine)].filter((routine) => matches(routine, search));
  const groups = [...new Set(found.map(({ id }) => operationIdOf(id)))];
  function box(ids: readonly string[], name: string): ReactElement {
    const others = chosen.filter((id) => !ids.includes(id));
    return (
      <input
        type="checkbox"
        aria-label={name}
        checked={ids.every((id) => chosen.includes(id))}
        onChange={({ target }) => onChange(target.checked ? [...others, ...ids] : others)}
      />
    );
  }
  return (
    <>
      <div className="toolbar">
        <TextField label="Search" value={search} onChange={setSearch} />
        <span className="soft">{chosen.length} chosen</span>
        <button onClick={() => onChange([])}>Clear</button>
      </div>
      <div className="routine-list">
        {groups.map((group) => {
          const members = found.filter(({ id }) => operationIdOf(id) === group);
          return (
            <div key={group} role="group" aria-label={group}>
              <label>
                {box(
                  members.map(({ id }) => id),
                  `Every ${group}`,
                )}
                <b className="mono">{group}</b>
              </label>
              <ul>
                {members.map(({ id, title, hardware }) => (
                  <li key={id}>
                    <label title={title}>
                      {box([id], id)}
                      <span className="mono">{id.slice(group.length + 1)}</span>
                      {hardware && <HardwareMark name={hardware.name} />}
                    </label>
                  </li>
                ))}
              </ul>
            </div>
          );
        })}
        {groups.length === 0 && <p className="empty">No routine has those words.</p>}
      </div>
    </>
  );
}
