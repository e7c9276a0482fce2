import type { ReactElement } from 'react';
import { create } from 'zustand';
import { writeLink } from '../../../formats/link';
import { formatCount } from '../../../formats/units';
import type { Leak } from '../../../lab/leak';
import { Verdict } from '../../components/TopBar';
import { ask } from '../../lab-client';
import { StopwatchPane } from '../Stopwatch';
import type { Stage } from './stage';

export interface LeakSetup {
  readonly routine: string;
  /** One secret is drawn from each, and each has a pane. */
  readonly seeds: readonly string[];
  /** Whether each bar says what it is. */
  readonly labelled?: boolean;
}

const useLeaks = create<{ readonly leaks?: readonly Leak[] }>(() => ({}));
let latestSetup: LeakSetup | undefined;

async function enter(setup: LeakSetup): Promise<void> {
  latestSetup = setup;
  const leaks = await Promise.all(
    setup.seeds.map((seed) => ask((lab) => lab.leak({ id: setup.routine, seed }))),
  );
  if (setup === latestSetup) useLeaks.setState({ leaks });
}

function pane(index: number, title: string) {
  return function LeakPane({ setup }: { setup: LeakSetup }): ReactElement | undefined {
    const leak = useLeaks(({ leaks }) => leaks?.[index]);
    return leak && <StopwatchPane title={title} leak={leak} labelled={setup.labelled} />;
  };
}

const panes = {
  stopwatch: pane(0, 'Stopwatch'),
  'second-stopwatch': pane(1, 'Stopwatch, another secret'),
};

function Outcome(): ReactElement {
  const reports = useLeaks(({ leaks }) => leaks)?.map(({ report }) => report) ?? [];
  const verified = reports.every((report) => report.verified);
  return (
    <p className="outcome">
      <span>
        <strong>{formatCount(reports[0]?.cycles ?? 0)}</strong> cycles
      </span>
      <Verdict good={verified}>{verified ? 'Matches BigInt' : 'Wrong'}</Verdict>
    </p>
  );
}

export const stage: Stage<LeakSetup, readonly Leak[], keyof typeof panes> = {
  enter,
  facts: () => useLeaks.getState().leaks,
  subscribe: useLeaks.subscribe,
  panes,
  Outcome,
  link() {
    const report = useLeaks.getState().leaks?.[0].report;
    return report && writeLink({ routine: report.id, inputs: report.inputs, at: 0, view: 'calls' });
  },
};
