import { useLayoutEffect, useState, type ReactElement } from 'react';
import { Columns } from '../components/Columns';
import { Notice } from '../components/Notice';
import { ShareDialog } from '../components/ShareDialog';
import { TopBar } from '../components/TopBar';
import { followAddress, linkOf } from './address';
import { Clock } from './Clock';
import { Controls, Outcome } from './Controls';
import './handshake.css';
import { Nodes } from './Nodes';
import { useHandshake } from './store';

export function HandshakePage(): ReactElement {
  // Before the first paint, which would otherwise show what a lesson has left in the store.
  useLayoutEffect(() => followAddress(), []);
  const state = useHandshake();
  const [sharing, setSharing] = useState(false);
  return (
    <>
      <TopBar>
        <Outcome />
      </TopBar>
      <Notice text={state.notice} onDismiss={() => useHandshake.setState({ notice: undefined })} />
      <main className="handshake">
        <Controls anyChip>
          <button onClick={() => setSharing(true)}>Share…</button>
        </Controls>
        <Columns widths="1fr" first="Nodes" columns={[{ Nodes: <Nodes />, Timeline: <Clock /> }]} />
      </main>
      {sharing && (
        <ShareDialog fragment={linkOf(state)} onClose={() => setSharing(false)}>
          <p>
            The link holds the curve, both nodes, the seed of the keys, what the gateway does, and
            your message.
          </p>
        </ShareDialog>
      )}
    </>
  );
}
