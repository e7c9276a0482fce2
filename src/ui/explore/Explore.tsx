import { lazy, Suspense, type ComponentType, type ReactElement } from 'react';
import './Explore.css';
import { Help } from './Help';
import { Narration } from './Narration';
import { useExplore, type Shown } from './store';
import { Summary } from './summary/Summary';
import { Timeline } from './timeline/Timeline';
import { Transport } from './timeline/Transport';
import { TopBar } from './TopBar';

type ViewComponent = ComponentType<{ shown: Shown }>;

function Unavailable(): ReactElement {
  return <p className="empty">This view could not be fetched. Reload the page to try again.</p>;
}

/** The first result needs only the summary, so the other views are fetched when they are opened. */
function deferred(load: () => Promise<ViewComponent>): ViewComponent {
  return lazy(async () => ({ default: await load().catch(() => Unavailable) }));
}

const VIEWS = {
  summary: Summary,
  calls: deferred(async () => (await import('./calls/Calls')).Calls),
  inside: deferred(async () => (await import('./inside/Inside')).Inside),
  timing: deferred(async () => (await import('./timing/Timing')).Timing),
};

function Notice(): ReactElement {
  const notice = useExplore((state) => state.notice);
  return (
    <div role="alert">
      {notice && (
        <p className="notice">
          {notice}
          <button onClick={() => useExplore.setState({ notice: undefined })}>Dismiss</button>
        </p>
      )}
    </div>
  );
}

export function Explore(): ReactElement {
  const shown = useExplore((state) => state.shown);
  const Chosen = VIEWS[useExplore((state) => state.view)];
  const helping = useExplore((state) => state.helping);
  return (
    <div className="explore">
      <TopBar />
      <Notice />
      <main>
        {shown && <Narration shown={shown} />}
        <Suspense fallback={<div />}>{shown ? <Chosen shown={shown} /> : <Summary />}</Suspense>
      </main>
      {shown && (
        <footer>
          <Timeline shown={shown} />
          <Transport shown={shown} />
        </footer>
      )}
      {helping && <Help />}
    </div>
  );
}
