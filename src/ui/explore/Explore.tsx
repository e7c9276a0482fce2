import { Suspense, useEffect, type ReactElement } from 'react';
import { deferred, useIsFetched } from '../components/deferred';
import { Notice } from '../components/Notice';
import { followAddress } from './address';
import './Explore.css';
import { ExploreBar } from './ExploreBar';
import { listenForKeys } from './keys';
import { Narration, NoNarration } from './Narration';
import { currentRun, isOnCircuit } from './request';
import { isCircuit, useExplore, type Shown } from './store';
import './summary/Summary.css';
import { Timeline } from './timeline/Timeline';
import { Transport } from './timeline/Transport';
import { Welcome } from './Welcome';

const Summary = deferred(async () => (await import('./summary/Summary')).Summary);

/** Each is fetched when it is opened. */
const VIEWS = {
  summary: Summary,
  calls: deferred(async () => (await import('./calls/Calls')).Calls),
  inside: deferred(async () => (await import('./inside/Inside')).Inside),
  timing: deferred(async () => (await import('./timing/Timing')).Timing),
};

const CircuitBody = deferred(async () => (await import('./circuit/CircuitBody')).CircuitBody);
const Help = deferred(async () => (await import('./Help')).Help);

/** The page's main part and its footer, for a routine on a processor. */
function ProcessorBody({ shown }: { shown?: Shown }): ReactElement {
  const view = useExplore((state) => state.view);
  const Chosen = VIEWS[view];
  const welcoming = useExplore((state) => state.welcoming);
  const isLoaded = useExplore((state) => state.routine !== '');
  // Fetched while the first run is under way.
  useEffect(() => void (isLoaded && VIEWS[view].fetch()), [view, isLoaded]);
  // The summary holds the form, which stands in for any view until there is a run.
  const wantsForm = isLoaded && !(welcoming && view !== 'summary');
  const hasForm = useIsFetched(Summary, wantsForm) && wantsForm;
  return (
    <>
      <main>
        {shown ? <Narration shown={shown} /> : <NoNarration />}
        <Suspense fallback={<div />}>
          {shown ? <Chosen shown={shown} /> : hasForm && <Summary />}
        </Suspense>
      </main>
      {shown && (
        <footer>
          <Timeline shown={shown} />
          <Transport shown={shown} hasCalls={shown.overview.profile.length > 1} />
        </footer>
      )}
    </>
  );
}

export function Explore(): ReactElement {
  useEffect(() => followAddress(), []);
  useEffect(() => listenForKeys(), []);
  const notice = useExplore((state) => state.notice);
  const shown = useExplore(currentRun);
  const welcoming = useExplore((state) => state.welcoming);
  const helping = useExplore((state) => state.helping);
  return (
    <>
      <ExploreBar />
      <Notice text={notice} onDismiss={() => useExplore.setState({ notice: undefined })} />
      {welcoming && <Welcome />}
      <Suspense fallback={<main />}>
        {useExplore(isOnCircuit) ? (
          <CircuitBody shown={shown && isCircuit(shown) ? shown : undefined} />
        ) : (
          <ProcessorBody shown={shown && !isCircuit(shown) ? shown : undefined} />
        )}
      </Suspense>
      <Suspense>{helping && <Help />}</Suspense>
    </>
  );
}
