import { proxy } from 'comlink';
import { useEffect, useState } from 'react';
import { formatCount } from '../../../formats/units';
import type { RunReport } from '../../../lab/report';
import type { TimingReport } from '../../../lab/timing';
import { ask } from '../../lab-client';

const finished = new WeakMap<RunReport, TimingReport>();

/** Surveys the routine while the view is open. Leaving the view cancels it. */
export function useTiming(report: RunReport): { timing?: TimingReport; status: string } {
  const [status, setStatus] = useState('');
  useEffect(() => {
    if (finished.has(report)) return;
    let wanted = true;
    const show = (text: string): boolean => {
      if (wanted) setStatus(text);
      return wanted;
    };
    const progress = proxy((cycles: number) =>
      show(`Running other inputs: ${formatCount(cycles)} cycles so far`),
    );
    ask((lab) => lab.timing({ id: report.id, inputs: report.inputs }, progress)).then(
      (timing) => {
        finished.set(report, timing);
        show('Done');
      },
      (error: Error) => show(error.message),
    );
    return () => void (wanted = false);
  }, [report]);
  return { timing: finished.get(report), status };
}
