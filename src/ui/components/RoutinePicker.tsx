import { Suspense, useState, type ReactElement, type SyntheticEvent } from 'react';
import { deferred } from './deferred';
import { Dialog } from './Dialog';
import './RoutinePicker.css';
import { RoutineSearch } from './RoutineSearch';

/** The panel needs the whole catalog, which a first visit does without. */
const RoutinePanel = deferred(async () => (await import('./RoutinePanel')).RoutinePanel);

interface Props {
  readonly label: string;
  readonly chosen: string;
  /** The key by which the page opens it. */
  readonly shortcut?: string;
  /** Circuits are left out. */
  readonly onlyAssembly?: boolean;
  readonly onChoose: (id: string) => void;
}

/** A button that shows a routine's id, and opens a panel to choose another. */
export function RoutinePicker({
  label,
  chosen,
  shortcut,
  onlyAssembly,
  onChoose,
}: Props): ReactElement {
  const [isOpen, setOpen] = useState(false);
  const [search, setSearch] = useState('');
  const [isEntered, setEntered] = useState(false);
  function close(event?: SyntheticEvent): void {
    // React would pass the event on to a dialog around this one, and close that too.
    event?.stopPropagation();
    setOpen(false);
    setSearch('');
    setEntered(false);
  }
  return (
    <>
      <button
        className="routine-picker"
        aria-label={`${label}: ${chosen}`}
        aria-haspopup="dialog"
        aria-keyshortcuts={shortcut}
        title={shortcut && `Choose a routine (${shortcut})`}
        onClick={() => setOpen(true)}
      >
        <span className="mono clipped">{chosen}</span>
      </button>
      {isOpen && (
        <Dialog title="Choose a routine" onClose={close}>
          {/* People start typing before the panel has arrived. */}
          <Suspense
            fallback={
              <>
                <RoutineSearch
                  search={search}
                  onSearch={setSearch}
                  onKeyDown={({ key }) => setEntered(key === 'Enter')}
                />
                <p className="empty">Fetching the routines…</p>
              </>
            }
          >
            <RoutinePanel
              chosen={chosen}
              onlyAssembly={onlyAssembly}
              isEntered={isEntered}
              search={search}
              onSearch={setSearch}
              onChoose={onChoose}
            />
          </Suspense>
        </Dialog>
      )}
    </>
  );
}
