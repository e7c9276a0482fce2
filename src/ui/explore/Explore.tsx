import type { ReactElement } from 'react';
import { Calls } from './calls/Calls';
import './Explore.css';
import { Help } from './Help';
import { Inside } from './inside/Inside';
import { Narration } from './Narration';
import { useExplore } from './store';
import { Summary } from './summary/Summary';
import { Timeline } from './timeline/Timeline';
import { Transport } from './timeline/Transport';
import { Timing } from './timing/Timing';
import { TopBar } from './TopBar';

const VIEWS = { summary: Summary, calls: Calls, inside: Inside, timing: Timing };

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
        {shown ? <Chosen shown={shown} /> : <Summary />}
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
