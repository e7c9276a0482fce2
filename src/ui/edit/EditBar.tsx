import { useState, type ReactElement } from 'react';
import { OPERATION_IDS } from '../../catalog';
import { formatCount } from '../../formats/units';
import { isSameCode, writeEditLink, type Work } from '../../formats/work';
import { ShareDialog } from '../components/ShareDialog';
import { TopBar, Verdict } from '../components/TopBar';
import { downloadWork } from './download-work';
import { tryLink } from './links';
import { OpenDialog } from './OpenDialog';
import { useEdit } from './store';
import { changeWork, checkWork } from './working';

export function CheckOutcome(): ReactElement {
  const { checking, attempt, work } = useEdit();
  if (checking || !attempt || !work) {
    return <div className="outcome">{checking && <progress aria-label="Checking" />}</div>;
  }
  if (!isSameCode(attempt.work, work)) return <p className="outcome soft">Not checked yet</p>;
  const { passed, costs } = attempt.review;
  return (
    <p className="outcome">
      {costs && (
        <span>
          <strong>{formatCount(costs.cycles)}</strong> cycles
        </span>
      )}
      <Verdict good={passed}>{passed ? 'Matches BigInt' : 'Fails'}</Verdict>
    </p>
  );
}

export function CheckButton(): ReactElement {
  return (
    <button className="primary" title="Ctrl+Enter or ⌘+Enter" onClick={() => void checkWork()}>
      Check
    </button>
  );
}

function Claim({ as }: Pick<Work, 'as'>): ReactElement {
  function claim(operationId: string): void {
    changeWork({ as: operationId });
    void checkWork();
  }
  return (
    <select
      className="mono"
      aria-label="The operation that it computes"
      title="The operation that the code claims to compute"
      value={as}
      onChange={({ target }) => claim(target.value)}
    >
      {[...new Set([...OPERATION_IDS, as])].map((id) => (
        <option key={id}>{id}</option>
      ))}
    </select>
  );
}

export function EditBar(): ReactElement {
  const work = useEdit((state) => state.work);
  const [opening, setOpening] = useState(false);
  const [shared, setShared] = useState<string>();
  if (!work)
    return (
      <TopBar>
        <CheckOutcome />
      </TopBar>
    );
  return (
    <TopBar>
      <Claim as={work.as} />
      <div className="actions">
        <button onClick={() => setOpening(true)}>Open…</button>
        <button className="wide-only" onClick={() => downloadWork(work)}>
          Download
        </button>
        <button onClick={() => setShared(tryLink(() => writeEditLink({ work })))}>Share…</button>
        <CheckButton />
      </div>
      <CheckOutcome />
      {opening && <OpenDialog onClose={() => setOpening(false)} />}
      {shared && (
        <ShareDialog fragment={shared} onClose={() => setShared(undefined)}>
          <p className="soft">
            The link holds the code as it is now. Whoever opens it gets a copy, and their own drafts
            stay as they are.
          </p>
        </ShareDialog>
      )}
    </TopBar>
  );
}
