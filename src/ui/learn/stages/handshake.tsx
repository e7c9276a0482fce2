import type { ReactElement } from 'react';
import { writeHandshakeLink, type HandshakeLink } from '../../../formats/handshake-link';
import type { Handshake } from '../../../lab/handshake';
import { Clock } from '../../handshake/Clock';
import { Controls, Outcome } from '../../handshake/Controls';
import '../../handshake/handshake.css';
import { Nodes, TURNS, type Turn } from '../../handshake/Nodes';
import { FIRST_EXAMPLE, shakeHands, useHandshake, type Delivery } from '../../handshake/store';
import { isAt } from '../../pages';
import { tabMemory } from '../../storage';
import { usePresenting } from '../presenting';
import type { Stage } from './stage';

const { getState, setState } = useHandshake;

/** Its points have an x and a y, so a changed key is seen to be off the curve. */
const LESSON_CURVE = 'secp160r1/ecdh/fast';

export type HandshakeFacts = Handshake & Delivery;

export interface HandshakeSetup extends Partial<Pick<HandshakeLink, 'routine' | 'transit'>> {
  /**
   * The two turns that the step's text is about. Later turns are hidden, and on a projector earlier
   * ones too.
   */
  readonly turns?: readonly [Turn, Turn];
}

/** The reader's message goes with them from step to step. */
const messageMemory = tabMemory<string>('lesson-message');
let message = messageMemory.read() ?? FIRST_EXAMPLE.message;

useHandshake.subscribe((now, before) => {
  if (now.message === before.message || !isAt('learn')) return;
  message = now.message;
  messageMemory.write(message);
});

function NodesSoFar({ setup: { turns } }: { setup: HandshakeSetup }): ReactElement {
  const { presenting } = usePresenting();
  return (
    <Nodes turns={presenting || !turns ? turns : TURNS.slice(0, TURNS.indexOf(turns[1]) + 1)} />
  );
}

const panes = { nodes: NodesSoFar, timeline: Clock };

export const stage: Stage<HandshakeSetup, HandshakeFacts, keyof typeof panes> = {
  async enter({ routine = LESSON_CURVE, transit = FIRST_EXAMPLE.transit }, afresh) {
    setState({ notice: undefined });
    await shakeHands({
      ...FIRST_EXAMPLE,
      ...(!afresh && { message }),
      routine,
      withBrowser: false,
      transit,
    });
    if (!getState().handshake) throw new Error(getState().notice);
  },
  facts() {
    const { handshake, delivery } = getState();
    return handshake && { ...handshake, ...delivery };
  },
  subscribe: useHandshake.subscribe,
  panes,
  Outcome,
  Controls,
  link: () => writeHandshakeLink(getState()),
};
