import { useState, type ReactElement } from 'react';
import { variantsOf } from '../../catalog';
import { isFor, onTarget, operationIdOf } from '../../catalog/types';
import { chipOf } from '../../lab/work/chip';
import { TARGETS } from '../../targets';
import { Dialog } from '../components/Dialog';
import { RoutinePicker } from '../components/RoutinePicker';
import type { ReadableDraft } from '../drafts';
import { navigate } from './address';
import { DraftList } from './DraftList';
import { openDraft, openStart } from './opening';
import { openFiles } from './picked-files';
import { FIRST_START, useEdit } from './store';

function switchTo(stored: ReadableDraft): void {
  if (stored.key !== useEdit.getState().draft?.key) navigate(() => openDraft(stored));
}

/** The plainest multiplier for the open work's chip, which is the one listed first. */
function firstStart(): string {
  const chip = TARGETS.find(({ id }) => id === chipOf(useEdit.getState().work ?? {}));
  const start = chip && variantsOf(operationIdOf(FIRST_START)).find(({ id }) => isFor(id, chip));
  return chip && start ? onTarget(start.id, chip.id) : FIRST_START;
}

export function OpenDialog({ onClose }: { onClose: () => void }): ReactElement {
  const [start, setStart] = useState(firstStart);
  function closeAfter(open: () => unknown): void {
    open();
    onClose();
  }
  const begin = (): void => navigate(() => openStart(start));
  return (
    <Dialog title="Open" onClose={onClose}>
      <div className="toolbar">
        <b>Start from</b>
        <RoutinePicker onlyAssembly label="Starting point" chosen={start} onChoose={setStart} />
        <button onClick={() => closeAfter(begin)}>Start</button>
      </div>
      <label className="toolbar">
        <b>Your files</b>
        <input
          type="file"
          multiple
          onChange={({ target }) => closeAfter(() => openFiles([...(target.files ?? [])]))}
        />
      </label>
      <p className="note">
        GNU assembly with the files that it includes, an ELF file, Intel HEX, or a zip of them. You
        can also drop them on the page. Files of the open work update it. Nothing leaves this
        device.
      </p>
      <DraftList onOpen={(stored) => closeAfter(() => switchTo(stored))} />
    </Dialog>
  );
}
