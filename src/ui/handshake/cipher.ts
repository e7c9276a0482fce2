// The message's cipher. It runs in the browser, in place of a radio chip's own engine.
const NONCE_BYTES = 12;

export interface Sealed {
  readonly nonce: Uint8Array<ArrayBuffer>;
  /** With the tag at its end. */
  readonly ciphertext: Uint8Array<ArrayBuffer>;
}

/** A shared secret is not uniformly random, so it is hashed into a key. */
async function keyFrom(secret: Uint8Array): Promise<CryptoKey> {
  const material = await crypto.subtle.importKey('raw', secret.slice(), 'HKDF', false, [
    'deriveKey',
  ]);
  const info = new TextEncoder().encode('Carrylab handshake');
  return crypto.subtle.deriveKey(
    { name: 'HKDF', hash: 'SHA-256', salt: new Uint8Array(), info },
    material,
    { name: 'AES-GCM', length: 128 },
    false,
    ['encrypt', 'decrypt'],
  );
}

export async function seal(secret: Uint8Array, message: string): Promise<Sealed> {
  const nonce = crypto.getRandomValues(new Uint8Array(NONCE_BYTES));
  const ciphertext = await crypto.subtle.encrypt(
    { name: 'AES-GCM', iv: nonce },
    await keyFrom(secret),
    new TextEncoder().encode(message),
  );
  return { nonce, ciphertext: new Uint8Array(ciphertext) };
}

/** Undefined if the tag does not fit, as under any other secret. */
export async function unseal(
  secret: Uint8Array,
  { nonce, ciphertext }: Sealed,
): Promise<string | undefined> {
  return crypto.subtle
    .decrypt({ name: 'AES-GCM', iv: nonce }, await keyFrom(secret), ciphertext)
    .then(
      (plain) => new TextDecoder().decode(plain),
      () => undefined,
    );
}
