import { useState, type ReactElement } from 'react';
import { formatCount } from '../../formats/units';
import { writeEditLink } from '../../formats/work';
import { isRight } from '../../lab/check/findings';
import { ShareDialog } from '../components/ShareDialog';
import { TopBar, Verdict } from '../components/TopBar';
import { checkWork } from './checking';
import { downloadWork } from './download-work';
import { tryLink } from './links';
import { OpenDialog } from './OpenDialog';
import { OperationSelect } from './OperationSelect';
import { currentReview, useEdit } from './store';

export function CheckOutcome(): ReactElement {
  const { checking, work } = useEdit();
  const review = useEdit(currentReview);
  if (checking || !work) {
    return <div className="outcome">{checking && <progress aria-label="Checking" />}</div>;
  }
  if (!review) return <p className="outcome soft">Not checked yet</p>;
  const { passed, costs } = review;
  const failure = isRight(review) ? 'Breaks a rule' : 'Fails';
  return (
    <p className="outcome">
      {costs && (
        <span>
          <strong>{formatCount(costs.cycles)}</strong> cycles
        </span>
      )}
      <Verdict good={passed}>{passed ? 'Matches BigInt' : failure}</Verdict>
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

export function EditBar(): ReactElement {
  const work = useEdit((state) => state.work);
  const [opening, setOpening] = useState(false);
  const [shared, setShared] = useState<string>();
  return (
    <TopBar>
      {work && <OperationSelect label="The operation that it computes" as={work.as} />}
      <div className="actions">
        <button onClick={() => setOpening(true)}>Open…</button>
        {work && (
          <>
            <button className="wide-only" onClick={() => downloadWork(work)}>
              Download
            </button>
            <button onClick={() => setShared(tryLink(() => writeEditLink({ work })))}>
              Share…
            </button>
            <CheckButton />
          </>
        )}
      </div>
      <CheckOutcome />
      {opening && <OpenDialog onClose={() => setOpening(false)} />}
      {shared && (
        <ShareDialog fragment={shared} onClose={() => setShared(undefined)}>
          <p className="soft">
            The link holds the code as it is now{work?.rules && ', with its rules'}. Whoever opens
            it gets a copy, and their own drafts stay as they are.
          </p>
        </ShareDialog>
      )}
    </TopBar>
  );
}
