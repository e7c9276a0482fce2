import { useState, type ReactElement } from 'react';
import { variantsOf } from '../../catalog';
import { isFor, onTarget, operationIdOf } from '../../catalog/types';
import { readCount } from '../../formats/amount';
import { attempt, InputError } from '../../formats/input-error';
import { chipOf } from '../../lab/work/chip';
import { findStart } from '../../lab/work/starts';
import { DEFAULT_TARGET, relativesOf, TARGETS } from '../../targets';
import { Dialog } from '../components/Dialog';
import { RoutinePicker } from '../components/RoutinePicker';
import { TextField } from '../components/TextField';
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

/** It is written for the default architecture, and keeps the open work's chip if that is one of those. */
function PlainStart({ onStart }: { onStart: (id: string) => void }): ReactElement {
  const [bits, setBits] = useState('256');
  const chip = useEdit(({ work }) =>
    relativesOf(DEFAULT_TARGET).find(({ id }) => id === work?.chip),
  );
  const id = attempt(() =>
    findStart(
      onTarget(
        `int${readCount(bits.replace(/bits?/i, ''))}/mul/plain`,
        (chip ?? DEFAULT_TARGET).id,
      ),
    ),
  );
  const problem = id instanceof InputError ? id.message : undefined;
  return (
    <div className="toolbar">
      <b>Or from</b>
      <TextField
        label="a plain multiplier, in bits"
        value={bits}
        width={4}
        problem={problem}
        onChange={setBits}
      />
      <button
        disabled={problem !== undefined}
        onClick={() => typeof id === 'string' && onStart(id)}
      >
        Start at this size
      </button>
      <span className="bad note" role="status">
        {problem}
      </span>
    </div>
  );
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
      <PlainStart onStart={(id) => closeAfter(() => navigate(() => openStart(id)))} />
      <label className="toolbar">
        <b>Your files</b>
        <input
          type="file"
          multiple
          onChange={({ target }) => closeAfter(() => openFiles([...(target.files ?? [])]))}
        />
      </label>
      <p className="note">
        GNU or Atmel assembly with the files that it needs, an ELF file, Intel HEX, or a zip of
        them. You can also drop them on the page. Files of the open work update it. Nothing leaves
        this device.
      </p>
      <DraftList onOpen={(stored) => closeAfter(() => switchTo(stored))} />
    </Dialog>
  );
}
