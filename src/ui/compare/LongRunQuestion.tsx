import type { ReactElement } from 'react';
import { formatDuration, plural } from '../../formats/units';
import { Dialog } from '../components/Dialog';
import { cancelComparison } from './running';
import { useCompare } from './store';

export function LongRunQuestion(): ReactElement | undefined {
  const { question, routines, samples } = useCompare();
  const action = (
    <button type="button" className="primary" onClick={() => question?.answer(true)}>
      Run it
    </button>
  );
  return (
    question && (
      <Dialog title="This is a long run" action={action} onClose={cancelComparison}>
        <p>
          {plural(Number(samples), 'sample')} of {plural(routines.length, 'routine')} will take
          about <b>{formatDuration(question.seconds)}</b> on this device. You can cancel at any
          time.
        </p>
      </Dialog>
    )
  );
}
