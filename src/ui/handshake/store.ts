import { create } from 'zustand';
import {
  FIRST_KEY_AGREEMENT,
  MAX_MESSAGE_LENGTH,
  type HandshakeLink,
} from '../../formats/handshake-link';
import { formatCount } from '../../formats/units';
import type { Handshake, HandshakeRequest } from '../../lab/handshake';
import { DEFAULT_SEED } from '../../lab/inputs';
import { seal, unseal, type Sealed } from './cipher';
import { ask } from './worker';

/** What became of the message. A party's text is missing if it could not decrypt the message. */
export interface Delivery {
  /** Missing where A has sent nothing. */
  readonly sealed?: Sealed;
  readonly readByB?: string;
  readonly readByGateway?: string;
  readonly problem?: string;
}

export interface HandshakeState extends HandshakeLink {
  /** The result for all of this state but its message. It is cleared when any of that changes. */
  readonly handshake?: Handshake;
  readonly delivery: Delivery;
  readonly running: boolean;
  readonly notice?: string;
}

export const FIRST_EXAMPLE: HandshakeLink = {
  routine: FIRST_KEY_AGREEMENT,
  seed: DEFAULT_SEED,
  message: 'Greenhouse 4: 21.5 °C',
  withBrowser: true,
  transit: 'untouched',
};

export const useHandshake = create<HandshakeState>(() => ({
  ...FIRST_EXAMPLE,
  delivery: {},
  running: false,
}));

const { getState, setState } = useHandshake;

async function deliver({ a, b, impostor }: Handshake, message: string): Promise<Delivery> {
  if (!a.secret.accepted) return {};
  if (message.length > MAX_MESSAGE_LENGTH) {
    return { problem: `A message may have ${formatCount(MAX_MESSAGE_LENGTH)} characters at most.` };
  }
  if (!isSecureContext) {
    return { problem: 'The browser offers AES-GCM only over HTTPS, or on this computer itself.' };
  }
  const sealed = await seal(a.secret.bytes, message);
  return {
    sealed,
    readByB: await unseal(b.secret.bytes, sealed),
    readByGateway: impostor && (await unseal(impostor.secret.bytes, sealed)),
  };
}

/** The chips need not run again for another message. */
export async function send(message: string): Promise<void> {
  setState({ message });
  const { handshake } = getState();
  const delivery = handshake && (await deliver(handshake, message));
  const now = getState();
  if (delivery && now.message === message && now.handshake === handshake) setState({ delivery });
}

function requestIn({ routine, seed, withBrowser, transit }: HandshakeLink): HandshakeRequest {
  return { routine, seed, withBrowser, transit };
}

function isAsked(request: HandshakeRequest): boolean {
  return JSON.stringify(request) === JSON.stringify(requestIn(getState()));
}

let latestRun: Promise<void> | undefined;

/** One request at a time, so that those which are passed over meanwhile are never run. */
async function runUntilCurrent(): Promise<void> {
  for (;;) {
    const request = requestIn(getState());
    try {
      const handshake = await ask((worker) => worker.run(request));
      while (isAsked(request)) {
        const { message } = getState();
        const delivery = await deliver(handshake, message);
        if (isAsked(request) && message === getState().message)
          return setState({ handshake, delivery, running: false });
      }
    } catch (error) {
      if (isAsked(request)) return setState({ running: false, notice: (error as Error).message });
    }
  }
}

/**
 * Applies the changes, and resolves when the store holds the result of its latest request, or an
 * error notice.
 */
export async function shakeHands(changes: Partial<HandshakeLink>): Promise<void> {
  const before = getState();
  const asked = { ...before, ...changes };
  if (before.handshake && isAsked(requestIn(asked))) return send(asked.message);
  setState({ ...changes, handshake: undefined, delivery: {}, running: true });
  if (!before.running) latestRun = runUntilCurrent();
  return latestRun;
}
