import type { ReactElement } from 'react';
import { useDrafts } from '../drafts';
import { downloadWork } from './download-work';
import { useEdit } from './store';

export function StorageWarning(): ReactElement {
  const { work, draft } = useEdit();
  const isUnsaved = useDrafts(({ unsaved }) => draft !== undefined && draft.key in unsaved);
  return (
    <div role="alert">
      {isUnsaved && work && (
        <p className="notice">
          This draft is not saved, because the browser's storage is full or turned off. Download it,
          or delete other drafts under Open.
          <button onClick={() => downloadWork(work)}>Download</button>
        </p>
      )}
    </div>
  );
}
