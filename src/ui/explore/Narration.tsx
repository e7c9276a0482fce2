import { useEffect, useState, type ReactElement } from 'react';
import { loadedRoutine } from '../../catalog/families';
import { deferred, useIsFetched } from '../components/deferred';
import { listedAt } from './code/rows';
import { seek } from './cursor';
import { shortName } from './names';
import { requestOf } from './request';
import { useExplore, type ExploreState, type Shown } from './store';

const WhyNoCarry = deferred(async () => (await import('./proof/WhyNoCarry')).WhyNoCarry);

/** A proof fetches much code and takes a core, so the first result and its pictures come first. */
const PROOF_DELAY_MS = 1000;

function useIsProofDue(): boolean {
  const [isDue, setDue] = useState(WhyNoCarry.isFetched);
  useEffect(() => {
    const timer = setTimeout(() => setDue(true), PROOF_DELAY_MS);
    return () => clearTimeout(timer);
  }, []);
  return isDue;
}

function nextStep(state: ExploreState): string {
  if (state.progress !== undefined) return 'The simulation is running.';
  return requestOf(state)?.unfinished
    ? 'An input cannot be used as it is. Correct it, then press Run.'
    : 'Press Run, or Enter, to run these inputs.';
}

/** Stands where the narration will, so that the form holds still under the first keystroke. */
export function NoNarration(): ReactElement {
  return (
    <div className="narration">
      <p>{useExplore(nextStep)}</p>
    </div>
  );
}

/** Where the cursor is, and one sentence on what has just happened. */
export function Narration({ shown: { report, overview, moment } }: { shown: Shown }): ReactElement {
  const playing = useExplore((state) => state.playing);
  const code = useExplore((state) => state.code);
  const isProvable =
    useIsProofDue() && moment.cycle > 0 && Boolean(loadedRoutine(report.id).operation.congruence);
  const explains = useIsFetched(WhyNoCarry, isProvable) && isProvable;
  const { flame, profile, listing } = overview;
  const present = listedAt(listing, moment.address);
  return (
    <div className="narration">
      {profile.length > 1 && (
        <nav aria-label="Call stack">
          {moment.stack.map((span) => (
            <button key={span} className="plain" onClick={() => seek(flame.start[span] + 1)}>
              {shortName(profile[flame.routine[span]].name)}
            </button>
          ))}
        </nav>
      )}
      <p aria-live={playing ? 'off' : 'polite'}>
        {moment.cycle > 0 && <code data-tone={present.category}>{present.text}</code>}
        <span>
          {explains ? (
            <WhyNoCarry
              id={report.id}
              code={code}
              address={moment.address}
              sentence={moment.sentence}
            />
          ) : (
            moment.sentence
          )}
        </span>
      </p>
    </div>
  );
}
