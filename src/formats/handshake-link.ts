// The fragment of the handshake demo. docs/links.md defines it.
import { damaged, readFragment, writeFragment } from './fragment';

/** What the gateway does to the key that B sends to A. */
export const TRANSITS = ['untouched', 'flipped', 'replaced'] as const;
export type Transit = (typeof TRANSITS)[number];

/** What the page opens on. It is the one curve for which the browser can be node B. */
export const FIRST_KEY_AGREEMENT = 'x25519/ecdh/fast';

export const MAX_MESSAGE_LENGTH = 2000;

export interface HandshakeLink {
  /** An `ecdh`. The chip that it names is node A's. */
  readonly routine: string;
  /** The private keys are drawn from it. */
  readonly seed: string;
  readonly message: string;
  /** Node B is the browser's own cryptography, where that has the curve. Otherwise it is a chip. */
  readonly withBrowser?: boolean;
  readonly transit: Transit;
}

export function writeHandshakeLink(link: HandshakeLink): string {
  const { routine, seed, message, withBrowser, transit } = link;
  const fields = {
    routine,
    seed,
    message: message.toWellFormed(),
    ...(withBrowser && { b: 'browser' }),
  };
  // The required field `transit` goes last, so that a truncated link lacks it and is refused.
  return writeFragment('handshake', { ...fields, transit });
}

/** Undefined for a fragment that asks for nothing in particular. */
export function readHandshakeLink(fragment: string): HandshakeLink | undefined {
  const fields = readFragment('handshake', fragment);
  if (!fields) return undefined;
  const { routine, seed, message = '' } = fields;
  const transit = TRANSITS.find((known) => known === fields.transit);
  if (!routine || !seed || !transit) throw damaged();
  return { routine, seed, message, withBrowser: fields.b === 'browser', transit };
}
