import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';

/** The first 16 hex digits of SHA-256: enough to tell binaries apart, and short enough to print. */
export function shortHash(bytes: Uint8Array): string {
  return bytesToHex(sha256(bytes)).slice(0, 16);
}
