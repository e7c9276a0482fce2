import { useEffect, useLayoutEffect, useRef, type ReactElement } from 'react';
import type { Work } from '../../formats/work';
import { Columns } from '../components/Columns';
import { useIsNarrow } from '../components/size';
import { followAddress } from './address';
import { checkWork } from './checking';
import { Contract } from './Contract';
import { CostPane } from './CostPane';
import { DeclarationDialog } from './DeclarationDialog';
import './Edit.css';
import { EditBar } from './EditBar';
import { Notices } from './Notices';
import { openFiles } from './picked-files';
import { Refusal } from './Refusal';
import { useProving } from './proving';
import { RulesDialog } from './RulesDialog';
import { RulesPane } from './RulesPane';
import { SourcePane } from './SourcePane';
import { currentReview, useEdit } from './store';
import { VerdictPane } from './VerdictPane';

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

const TYPING_PAUSE_MS = 600;

/** An assignment's rules follow the typing. Any other work is checked when its user asks. */
function useCheckWhileTyping(): void {
  const unchecked = useEdit((state) =>
    state.work?.rules && !state.checking && !currentReview(state) ? state.work : undefined,
  );
  // If the worker fails, the same work is not tried again and again.
  const tried = useRef<Work>(undefined);
  useEffect(() => {
    if (!unchecked || unchecked === tried.current) return;
    const timer = setTimeout(() => {
      tried.current = unchecked;
      void checkWork({ isAsked: false });
    }, TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [unchecked]);
}

export function Edit(): ReactElement {
  // Before the first paint, since a lesson may have left its own work on the bench.
  useLayoutEffect(() => followAddress(), []);
  useEffect(() => listenForFilesAndKeys(), []);
  const work = useEdit((state) => state.work);
  const dialog = useEdit((state) => state.dialog);
  const close = (): void => useEdit.setState({ dialog: undefined });
  useCheckWhileTyping();
  useProving();
  const refusal = useEdit((state) => state.refusal);
  // On a phone, going to a line must also bring up the tab that has it.
  const narrow = useIsNarrow();
  const revealed = useEdit(({ reveals }) => (narrow ? reveals : 0));
  return (
    <>
      <EditBar />
      <Notices />
      <main>
        {refusal && <Refusal reason={refusal} />}
        {!work && !refusal && (
          <div className="pane">
            <p className="empty">Opening…</p>
          </div>
        )}
        {work && (
          <Columns
            key={revealed}
            widths="53fr 25fr"
            first="Source"
            columns={[
              { Source: <SourcePane work={work} standalone /> },
              {
                Cost: <CostPane work={work} />,
                Rules: work.rules && <RulesPane rules={work.rules} />,
                Verdict: <VerdictPane work={work} />,
                Contract: <Contract work={work} />,
              },
            ]}
          />
        )}
      </main>
      {work && dialog === 'declaration' && <DeclarationDialog work={work} onClose={close} />}
      {work && dialog === 'rules' && <RulesDialog work={work} onClose={close} />}
    </>
  );
}
