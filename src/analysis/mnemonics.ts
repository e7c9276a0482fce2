import type { PublishedInstructions } from '../catalog/types';
import type { Machine } from '../machine/machine';
import { idiomatic } from '../toolchain/disassemble';

export interface MnemonicCount {
  readonly mnemonic: string;
  executions: number;
  cycles: number;
}

/** The costliest first. */
export function countMnemonics({ program, executions, cyclesAt }: Machine): MnemonicCount[] {
  const counts = new Map<string, MnemonicCount>();
  executions.forEach((times, pc) => {
    const instruction = times > 0 && program.instructionAt(pc);
    if (!instruction) return;
    const { mnemonic } = idiomatic(instruction).form;
    const count = counts.get(mnemonic) ?? { mnemonic, executions: 0, cycles: 0 };
    count.executions += times;
    count.cycles += cyclesAt[pc];
    counts.set(mnemonic, count);
  });
  return [...counts.values()].sort((left, right) => right.cycles - left.cycles);
}

/** Measured core cycles for each row of a paper's table. */
export function inPublishedRows(
  counts: readonly MnemonicCount[],
  coreCycles: number,
  { rows }: PublishedInstructions,
): number[] {
  const cyclesOf = (mnemonics: readonly string[]): number =>
    counts.reduce(
      (sum, { mnemonic, cycles }) => sum + (mnemonics.includes(mnemonic) ? cycles : 0),
      0,
    );
  const others = coreCycles - cyclesOf(rows.flatMap(({ mnemonics = [] }) => mnemonics));
  return rows.map(({ mnemonics }) => (mnemonics ? cyclesOf(mnemonics) : others));
}
