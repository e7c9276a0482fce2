import { writeHandshakeLink, type HandshakeLink } from '../../../formats/handshake-link';
import type { Handshake } from '../../../lab/handshake';
import { Clock } from '../../handshake/Clock';
import { Controls, Outcome } from '../../handshake/Controls';
import '../../handshake/handshake.css';
import { Nodes } from '../../handshake/Nodes';
import { FIRST_EXAMPLE, shakeHands, useHandshake, type Delivery } from '../../handshake/store';
import type { Stage } from './stage';

const { getState, setState } = useHandshake;

export type HandshakeFacts = Handshake & Delivery;

const panes = { nodes: Nodes, timeline: Clock };

export const stage: Stage<Partial<HandshakeLink>, HandshakeFacts, keyof typeof panes> = {
  async enter(setup) {
    setState({ notice: undefined });
    // The reader's message goes with them from step to step.
    await shakeHands({ ...FIRST_EXAMPLE, message: getState().message, ...setup });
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
