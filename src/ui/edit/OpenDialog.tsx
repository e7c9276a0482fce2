import { useState, type ReactElement } from 'react';
import { InputError } from '../../formats/input-error';
import { writeEditLink } from '../../formats/work';
import { Dialog } from '../components/Dialog';
import { download } from '../components/download';
import { RoutinePicker } from '../components/RoutinePicker';
import { deleteDraft, listDrafts, useDrafts, type StoredDraft } from '../drafts';
import { downloadWork } from './download-work';
import { FIRST_START, useEdit } from './store';
import { openDraft, openFiles, openStart } from './working';

function DraftRow({ stored, onOpen }: { stored: StoredDraft; onOpen: () => void }): ReactElement {
  const { key, text, draft } = stored;
  const [sure, setSure] = useState(false);
  const isOpen = useEdit((state) => state.draft?.key === key);
  const readable = draft instanceof InputError ? undefined : draft;
  return (
    <li className="toolbar">
      {draft instanceof InputError ? (
        <span className="soft">A draft that cannot be opened: {draft.message}.</span>
      ) : (
        <button className="plain clipped" onClick={onOpen}>
          <b className="mono">{draft.work.files[0].name}</b>{' '}
          <span className="soft">
            {new Date(draft.saved).toLocaleString(undefined, {
              dateStyle: 'medium',
              timeStyle: 'short',
            })}
            {isOpen && ', open now'}
          </span>
        </button>
      )}
      <button
        onClick={() => (readable ? downloadWork(readable.work) : download('draft.json', text))}
      >
        Download
      </button>
      <button
        className={sure ? 'bad' : ''}
        onClick={() => (sure ? deleteDraft(key) : setSure(true))}
      >
        {sure ? 'Delete for good?' : 'Delete'}
      </button>
    </li>
  );
}

export function OpenDialog({ onClose }: { onClose: () => void }): ReactElement {
  useDrafts((state) => state.changes);
  const [start, setStart] = useState(FIRST_START);
  const drafts = listDrafts();
  function closeAfter(open: () => unknown): void {
    open();
    onClose();
  }
  function begin(): void {
    history.pushState(null, '', writeEditLink({ start }));
    void openStart(start);
  }
  return (
    <Dialog title="Open" onClose={onClose}>
      <div className="toolbar">
        <b>Start from</b>
        <RoutinePicker label="Starting point" chosen={start} onChoose={setStart} />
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
        GNU assembly with the files that it includes, an ELF from avr-gcc, Intel HEX, or a zip of
        them. You can also drop them on the page, or paste text into the editor. Nothing leaves this
        device.
      </p>
      <h3>Drafts in this browser</h3>
      <ul className="drafts">
        {drafts.map((stored) => (
          <DraftRow
            key={stored.key}
            stored={stored}
            onOpen={() => closeAfter(() => openDraft(stored))}
          />
        ))}
        {drafts.length === 0 && (
          <li className="soft">None yet. Whatever you change is saved as one.</li>
        )}
      </ul>
    </Dialog>
  );
}
