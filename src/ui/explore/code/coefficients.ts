import type { MemoryBlock } from '../../../lab/inspect/moment';
import { wordsIn as valuesIn } from '../../../math/bytes';

export interface Word {
  /** Undefined in an output that has not been stored yet. */
  readonly value?: number;
  readonly touched: boolean;
}

export function holdsCoefficients(blocks: readonly MemoryBlock[]): boolean {
  return blocks.some(({ wordBytes }) => wordBytes);
}

export function wordsIn({ bytes, wordBytes = 1, written, touched = -1 }: MemoryBlock): Word[] {
  return valuesIn(bytes, wordBytes).map((value, index) => {
    const [from, to] = [index * wordBytes, (index + 1) * wordBytes];
    const isStored = written?.slice(from, to).includes(true) ?? true;
    return { value: isStored ? value : undefined, touched: touched >= from && touched < to };
  });
}
