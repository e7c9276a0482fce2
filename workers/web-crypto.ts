// The browser's own X25519, as the other side of a handshake.
import { concatBytes, hexToBytes } from '@noble/hashes/utils.js';
import { FIRST_KEY_AGREEMENT } from '../src/formats/handshake-link';
import type { Outsider } from '../src/lab/handshake';
import { curveOf } from '../src/lab/handshake/choices';

const ALGORITHM = 'X25519';
/** WebCrypto takes no bare private key. This is all of its PKCS #8 form that comes before it. */
const PKCS8_HEADER = hexToBytes('302e020100300506032b656e04220420');
const BASE_POINT = Uint8Array.from({ length: 32 }, (_, at) => (at === 0 ? 9 : 0));

const multiply: Outsider = async (d, received = BASE_POINT) => {
  const { subtle } = crypto;
  const pkcs8 = concatBytes(PKCS8_HEADER, d);
  const key = await subtle.importKey('pkcs8', pkcs8, ALGORITHM, false, ['deriveBits']);
  const peer = await subtle.importKey('raw', received.slice(), ALGORITHM, false, []);
  return new Uint8Array(await subtle.deriveBits({ name: ALGORITHM, public: peer }, key, 256));
};

/** Undefined for another curve, in an older browser, and on a page that is not served securely. */
export async function webCryptoFor(id: string): Promise<Outsider | undefined> {
  if (curveOf(id)?.id !== FIRST_KEY_AGREEMENT) return undefined;
  return multiply(BASE_POINT).then(
    () => multiply,
    () => undefined,
  );
}
