// The address holds the curve with A's chip, who B is, the seed, the message and what the gateway does.
import {
  MAX_MESSAGE_LENGTH,
  readHandshakeLink,
  writeHandshakeLink,
  type HandshakeLink,
} from '../../formats/handshake-link';
import { attempt, InputError } from '../../formats/input-error';
import { keyAgreementOf } from '../../lab/handshake/choices';
import { formAddress } from '../form-address';
import { onAddress } from '../pages';
import { FIRST_EXAMPLE, shakeHands, useHandshake, type HandshakeState } from './store';

const address = formAddress<HandshakeLink>('handshake');

function linkIn(fragment: string): HandshakeLink {
  const link = readHandshakeLink(fragment) ?? FIRST_EXAMPLE;
  return { ...link, routine: keyAgreementOf(link.routine).id };
}

function openAddress(): void {
  const link = address.recall() ?? attempt(() => linkIn(location.hash));
  const refused = link instanceof InputError;
  void shakeHands(refused ? FIRST_EXAMPLE : { withBrowser: false, ...link });
  useHandshake.setState({
    notice: refused
      ? `This link cannot be opened: ${link.message}. Here is the first example instead.`
      : undefined,
  });
}

/** A message that is too long for a link is left out of it, and only this tab keeps it. */
export function linkOf(link: HandshakeLink): string {
  const fits = link.message.length <= MAX_MESSAGE_LENGTH;
  return writeHandshakeLink(fits ? link : { ...link, message: '' });
}

function writeAddress({ routine, seed, message, withBrowser, transit }: HandshakeState): void {
  const link = { routine, seed, message, withBrowser, transit };
  address.keep(link, linkOf(link));
}

export function followAddress(): () => void {
  const stops = [useHandshake.subscribe(writeAddress), onAddress('handshake', openAddress)];
  return () => stops.forEach((stop) => stop());
}
