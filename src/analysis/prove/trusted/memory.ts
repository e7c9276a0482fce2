// Memory in a symbolic run. Addresses are known, and contents may not be.
import type { Memory } from '../../../machine/operations';
import type { ProcessorRun } from '../../../machine/run';
import { formatAddress } from '../../../formats/units';
import { Unsettled } from './problem';
import { join, known, type Word, type Words } from './words';

/** One byte of a word. A word is cut only if its bytes are loaded apart. */
interface Cell {
  readonly word: Word;
  readonly byte: number;
}

/** Bytes that a program starts with, such as its variables: those that were relied on, and those changed. */
export interface InitialBytes {
  readonly read: Set<string>;
  readonly written: Set<string>;
}

export class SymbolicMemory {
  private readonly cells = new Map<string, Cell>();

  constructor(
    private readonly words: Words,
    private readonly machine: ProcessorRun,
    private readonly initial: InitialBytes,
    /** What a byte holds before it is written, if the caller has put something there. */
    private readonly argumentAt: (memory: Memory, address: number) => Word | undefined,
    private readonly junk: (bits: number, name: string) => Word,
  ) {}

  store(memory: Memory, address: number, word: Word): void {
    for (let byte = 0; byte < word.bits / 8; byte++) {
      const key = this.keyOf(memory, address + byte);
      this.initial.written.add(key);
      this.cells.set(key, { word, byte });
    }
  }

  load(memory: Memory, address: number, bytes: number): Word {
    const cells = Array.from({ length: bytes }, (_, byte) => this.cellAt(memory, address + byte));
    const [{ word }] = cells;
    if (
      word.bits === 8 * bytes &&
      cells.every((cell, at) => cell.word === word && cell.byte === at)
    )
      return word;
    return join(cells.map((cell) => this.words.slice(cell.word, 8 * cell.byte, 8)));
  }

  private keyOf(memory: Memory, address: number): string {
    if (!this.machine.storageAt(memory, address))
      throw new Unsettled(`it uses ${formatAddress(address)}, which is a port and not memory`);
    return `${memory.name} at ${formatAddress(address)}`;
  }

  private cellAt(memory: Memory, address: number): Cell {
    const key = this.keyOf(memory, address);
    const written = this.cells.get(key);
    if (written) return written;
    const given = this.argumentAt(memory, address);
    if (given) return { word: given, byte: 0 };
    if (this.machine.storageAt(memory, address) === 'initialised') {
      this.initial.read.add(key);
      return { word: known(BigInt(this.machine.onEntry.byteAt(memory, address)), 8), byte: 0 };
    }
    const cell = { word: this.junk(8, key), byte: 0 };
    this.cells.set(key, cell);
    return cell;
  }
}
