import { useEffect, type ReactElement } from 'react';
import { Columns } from '../components/Columns';
import { Notice } from '../components/Notice';
import { useIsNarrow } from '../components/size';
import { followAddress } from './address';
import { Contract } from './Contract';
import { CostPane } from './CostPane';
import './Edit.css';
import { EditBar } from './EditBar';
import { SourcePane } from './SourcePane';
import { StorageWarning } from './StorageWarning';
import { useEdit } from './store';
import { VerdictPane } from './VerdictPane';
import { checkWork, openFiles } from './working';

/** Files are caught before the editor, which would paste their text into the present work. */
function listenForFilesAndKeys(): () => void {
  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true };
  function take(event: Event, transfer: DataTransfer | null): void {
    if (!transfer?.files.length || transfer.types.includes('text/html')) return;
    event.preventDefault();
    event.stopPropagation();
    void openFiles([...transfer.files]);
  }
  addEventListener(
    'dragover',
    (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault(),
    options,
  );
  addEventListener('drop', (event) => take(event, event.dataTransfer), options);
  addEventListener('paste', (event) => take(event, event.clipboardData), options);
  addEventListener(
    'keydown',
    ({ key, ctrlKey, metaKey, defaultPrevented }) =>
      key === 'Enter' && (ctrlKey || metaKey) && !defaultPrevented && void checkWork(),
    { signal: listening.signal },
  );
  return () => listening.abort();
}

export function Edit(): ReactElement {
  useEffect(() => followAddress(), []);
  useEffect(() => listenForFilesAndKeys(), []);
  const work = useEdit((state) => state.work);
  // On a phone, going to a line must also bring up the tab that has it.
  const narrow = useIsNarrow();
  const revealed = useEdit(({ reveal }) =>
    narrow && reveal ? `${reveal.file}:${reveal.line}` : '',
  );
  return (
    <>
      <EditBar />
      <Notice
        text={useEdit((state) => state.notice)}
        onDismiss={() => useEdit.setState({ notice: undefined })}
      />
      <StorageWarning />
      <main>
        {work && (
          <Columns
            key={revealed}
            widths="53fr 25fr"
            first="Source"
            columns={[
              { Source: <SourcePane work={work} /> },
              {
                Cost: <CostPane work={work} />,
                Verdict: <VerdictPane work={work} />,
                Contract: <Contract as={work.as} />,
              },
            ]}
          />
        )}
      </main>
    </>
  );
}
