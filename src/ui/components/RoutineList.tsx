import { useEffect, useRef, useState, type ReactElement } from 'react';
import { CATALOG, findRoutine } from '../../catalog';
import { findGroups } from '../../catalog/search';
import { isFor, onTarget } from '../../catalog/types';
import { DEFAULT_TARGET, findTarget } from '../../targets';
import { HardwareMark } from './HardwareMark';
import { MisfitMark } from './MisfitMark';
import './RoutineList.css';
import { NothingFound } from './NothingFound';
import { scrollInDialog } from './scroll-in-dialog';
import { TextField } from './TextField';

interface Props {
  /** Routines from outside the catalog, by id. */
  readonly own?: Readonly<Record<string, { readonly title: string }>>;
  /** The chip that the shipped routines are listed for. */
  readonly chip?: string;
  readonly chosen: readonly string[];
  readonly onChange: (chosen: readonly string[]) => void;
}

/** The catalog with a tick box for each routine, grouped and searched as in the picker. */
export function RoutineList({
  own = {},
  chip = DEFAULT_TARGET.id,
  chosen,
  onChange,
}: Props): ReactElement {
  const [search, setSearch] = useState('');
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => scrollInDialog(list.current, 'li :checked'), []);
  const added = Object.entries(own).map(([id, { title }]) => ({ ...findRoutine(id), title }));
  const shipped = CATALOG.filter(({ id }) => isFor(id, findTarget(chip)));
  const kinds = findGroups([...shipped, ...added], search);
  const idOf = (id: string): string => (id in own ? id : onTarget(id, chip));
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
      <div ref={list} className="routine-list routine-boxes">
        {kinds.map((kind) => (
          <div key={kind.title}>
            <h3 className="kind">
              <b>{kind.title}</b> <span className="soft">{kind.about}</span>
            </h3>
            {kind.operations.map(({ title, routines }) => (
              <div key={title} role="group" aria-label={`${kind.title}: ${title}`}>
                <label>
                  {box(
                    routines.map(({ id }) => idOf(id)),
                    `${title}, all in ${kind.title}`,
                  )}
                  {title}
                </label>
                <ul>
                  {routines.map(({ id, title, hardware }) => (
                    <li key={id}>
                      <label title={title}>
                        {box([idOf(id)], idOf(id))}
                        <span className="mono">{id}</span>
                        {id in own && <span className="soft clipped">{title}</span>}
                        <MisfitMark id={idOf(id)} />
                        {hardware && <HardwareMark name={hardware.name} />}
                      </label>
                    </li>
                  ))}
                </ul>
              </div>
            ))}
          </div>
        ))}
        {kinds.length === 0 && <NothingFound search={search} />}
      </div>
    </>
  );
}
