import {
  useEffect,
  useEffectEvent,
  useId,
  useRef,
  useState,
  type KeyboardEvent,
  type ReactElement,
} from 'react';
import { PROOFS } from '../../catalog/proofs';
import { CATALOG, findRoutine, PROGRAMS } from '../../catalog';
import { isOwn } from '../../catalog/operations/own';
import { bestMatch, findGroups, routinesIn, searchRoutines } from '../../catalog/search';
import { COSTS, routinesFor, type Wish } from '../../catalog/search/wishes';
import { listedId, onRelative, targetOf, type Routine } from '../../catalog/types';
import { formatCount } from '../../formats/units';
import type { TargetInfo } from '../../machine/target';
import { DEFAULT_TARGET, PROCESSORS, TARGETS } from '../../targets';
import { HardwareMark } from './HardwareMark';
import { MisfitMark } from './MisfitMark';
import { ProvedMark } from './ProvedMark';
import './RoutineList.css';
import { NothingFound } from './NothingFound';
import { RoutineSearch, type Search } from './RoutineSearch';
import { scrollInDialog } from './scroll-in-dialog';
import { WishBar } from './WishBar';

interface Props extends Search {
  readonly chosen: string;
  /** Enter was pressed before the panel arrived. */
  readonly isEntered: boolean;
  readonly onlyAssembly?: boolean;
  readonly onChoose: (id: string) => void;
}

/** How many rows each key moves by. */
const MOVES: Readonly<Record<string, number>> = {
  ArrowDown: 1,
  ArrowUp: -1,
  PageDown: 10,
  PageUp: -10,
};

function costText({ id, circuit }: Routine): string | undefined {
  const cost = COSTS[id];
  return (
    cost && `${formatCount(cost.cycles)} cycles, ${formatCount(cost.size)} ${circuit ? 'µm²' : 'B'}`
  );
}

interface RowProps {
  readonly routine: Routine;
  readonly chip: TargetInfo;
  readonly showsCost: boolean;
}

function Row({ routine, chip, showsCost }: RowProps): ReactElement {
  const { id, title, constantTime, hardware } = routine;
  return (
    <>
      <span className="mono">{id}</span> <span className="title">{title}</span>{' '}
      <span className="marks">
        {showsCost && <span className="cost">{costText(routine)}</span>}{' '}
        {PROOFS[onRelative(id, chip)] && <ProvedMark />}{' '}
        {constantTime && <span className="constant-mark">constant time</span>}{' '}
        <MisfitMark id={onRelative(id, chip)} /> {hardware && <HardwareMark name={hardware.name} />}
      </span>
    </>
  );
}

/** The inside of the picker's dialog. The focus stays in the search box, which steers the list. */
export function RoutinePanel({
  chosen: chosenId,
  isEntered,
  onlyAssembly,
  search,
  onSearch,
  onChoose,
}: Props): ReactElement {
  // Each routine is listed once, and is chosen on the wished or the present chip if it can be.
  const [wish, setWish] = useState<Wish>({});
  const [chosen, chip] = [listedId(chosenId), wish.chip ?? targetOf(chosenId)];
  const listId = useId();
  const list = useRef<HTMLDivElement>(null);
  const [moved, setMoved] = useState<{ id: string; block: ScrollLogicalPosition }>();
  const shipped = onlyAssembly ? PROGRAMS : CATALOG;
  const all = isOwn(chosen) ? [...shipped, findRoutine(chosen)] : shipped;
  const isForProtocol = wish.aim !== undefined && wish.aim !== 'multiply';
  const kinds = findGroups(routinesFor(all, wish), search, isForProtocol);
  const showsCosts = wish.aim !== undefined || wish.preference !== undefined;
  const found = kinds.flatMap(routinesIn);
  const isNarrowed = search.trim() !== '' || Object.values(wish).some(Boolean);
  const active = moved?.id ?? (isNarrowed ? bestMatch(found, search)?.id : chosen);

  useEffect(
    () => scrollInDialog(list.current, '[aria-selected=true]', moved?.block),
    [moved, search, wish],
  );

  function choose(id: string): void {
    // Closed in this way, a dialog gives the focus back.
    list.current?.closest('dialog')?.close();
    if (id !== chosen || wish.chip) onChoose(onRelative(id, chip));
  }

  const obeyEarlyEnter = useEffectEvent(() => {
    if (isEntered && active !== undefined) choose(active);
  });
  useEffect(() => obeyEarlyEnter(), []);

  function steer(event: KeyboardEvent): void {
    if (active === undefined || event.nativeEvent.isComposing) return;
    if (event.key === 'Enter') choose(active);
    else if (event.key in MOVES) {
      const row = found.findIndex(({ id }) => id === active) + MOVES[event.key];
      setMoved({ id: found[Math.max(0, Math.min(found.length - 1, row))].id, block: 'nearest' });
    } else return;
    event.preventDefault();
    event.stopPropagation();
  }

  function jumpTo({ id }: Routine): void {
    setMoved({ id, block: 'start' });
    // On a touch screen the focus would raise a keyboard over the list.
    if (matchMedia('(pointer: coarse)').matches) return;
    list.current?.closest('dialog')?.querySelector('input')?.focus();
  }

  return (
    <>
      <WishBar
        wish={wish}
        chips={onlyAssembly ? PROCESSORS : TARGETS}
        onChange={(next) => {
          setMoved(undefined);
          setWish(next);
        }}
      />
      <RoutineSearch
        role="combobox"
        aria-autocomplete="list"
        aria-controls={listId}
        aria-expanded={found.length > 0}
        aria-activedescendant={active && `${listId}${active}`}
        search={search}
        onSearch={(text) => {
          setMoved(undefined);
          onSearch(text);
        }}
        onKeyDown={steer}
      />
      <div className="routine-kinds" role="group" aria-label="Go to">
        {kinds.map((kind) => (
          <button key={kind.title} onClick={() => jumpTo(routinesIn(kind)[0])}>
            {kind.title} <span className="soft">({routinesIn(kind).length})</span>
          </button>
        ))}
      </div>
      <div
        ref={list}
        id={listId}
        className="routine-list routine-rows"
        role="listbox"
        aria-label="Routines"
        hidden={found.length === 0}
        tabIndex={-1}
        onMouseDown={(event) => event.preventDefault()}
      >
        {kinds.map((kind) => (
          <div key={kind.title}>
            {/* A listbox may hold only groups of options, so each group's name tells its kind. */}
            <p className="kind" aria-hidden>
              <b>{kind.title}</b> <span className="soft">{kind.about}</span>
            </p>
            {kind.operations.map(({ title, routines }) => (
              <div key={title} role="group" aria-label={`${kind.title}: ${title}`}>
                <p className="operation" aria-hidden>
                  {title}
                </p>
                {routines.map((routine) => (
                  <div
                    key={routine.id}
                    id={`${listId}${routine.id}`}
                    role="option"
                    aria-selected={routine.id === active}
                    aria-current={routine.id === chosen}
                    onClick={() => choose(routine.id)}
                  >
                    <Row routine={routine} chip={chip} showsCost={showsCosts} />
                  </div>
                ))}
              </div>
            ))}
          </div>
        ))}
      </div>
      {found.length === 0 &&
        (searchRoutines(all, search).length > 0 ? (
          <p className="empty">No routine has all of that. Try another chip, or every variant.</p>
        ) : (
          <NothingFound search={search} />
        ))}
      <p className="routine-count soft">
        <span role="status">
          {found.length} of {all.length} routines
        </span>
        {showsCosts && ` · Costs are for the chip after the @, or else the ${DEFAULT_TARGET.name}`}
        <span className="wide-only"> · ↑ ↓ to move, Enter to choose, Esc to close</span>
      </p>
    </>
  );
}
