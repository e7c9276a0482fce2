// The address holds the curve, the seed, the message and what the gateway does.
import {
  MAX_MESSAGE_LENGTH,
  readHandshakeLink,
  writeHandshakeLink,
  type HandshakeLink,
} from '../../formats/handshake-link';
import { attempt, InputError } from '../../formats/input-error';
import { keyAgreementOf } from '../../lab/handshake';
import { isAt, onAddress } from '../pages';
import { FIRST_EXAMPLE, shakeHands, useHandshake, type HandshakeState } from './store';

/** Browsers limit how often a page may change its address. */
const TYPING_PAUSE_MS = 400;

function linkIn(fragment: string): HandshakeLink {
  const link = readHandshakeLink(fragment) ?? FIRST_EXAMPLE;
  return { ...link, routine: keyAgreementOf(link.routine).id };
}

function openAddress(): void {
  const link = attempt(() => linkIn(location.hash));
  const refused = link instanceof InputError;
  useHandshake.setState({
    notice: refused
      ? `This link cannot be opened: ${link.message}. Here is the first example instead.`
      : undefined,
  });
  void shakeHands(refused ? FIRST_EXAMPLE : link);
}

export function followAddress(): () => void {
  let timer: number | undefined;
  function writeAddress(state: HandshakeState): void {
    clearTimeout(timer);
    timer = window.setTimeout(() => {
      if (isAt('handshake') && state.message.length <= MAX_MESSAGE_LENGTH) {
        history.replaceState(null, '', writeHandshakeLink(state));
      }
    }, TYPING_PAUSE_MS);
  }
  const stops = [useHandshake.subscribe(writeAddress), onAddress('handshake', openAddress)];
  return () => stops.forEach((stop) => stop());
}
