import type { ReactElement } from 'react';
import './Explore.css';
import { useExplore } from './store';
import { Summary } from './summary/Summary';
import { TopBar } from './TopBar';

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
  return (
    <div className="explore">
      <TopBar />
      <Notice />
      <main>
        <Summary />
      </main>
    </div>
  );
}
