import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import { fromLittleEndian } from './bytes';

/** SHA-256 in counter mode: the same seed gives the same numbers on every machine. Not for keys. */
export class Random {
  private counter = 0;
  private pool: number[] = [];

  constructor(private readonly seed: string) {}

  byte(): number {
    if (this.pool.length === 0)
      this.pool = [...sha256(utf8ToBytes(`${this.seed}/${this.counter++}`))];
    return this.pool.pop() ?? 0;
  }

  bytes(count: number): Uint8Array {
    return Uint8Array.from({ length: count }, () => this.byte());
  }

  below(limit: bigint): bigint {
    // Eight spare bytes make the bias of the remainder negligible.
    return fromLittleEndian(this.bytes(Math.ceil(limit.toString(16).length / 2) + 8)) % limit;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[Number(this.below(BigInt(items.length)))];
  }
}
