import type { Category } from '../catalog/types';
import type { Program } from '../machine/program';
import type { Instruction } from '../toolchain/encoding';
import { POINTERS } from '../toolchain/operands';

export type CategoryCycles = Record<Category, number>;

export function noCycles(): CategoryCycles {
  return { multiply: 0, accumulate: 0, carry: 0, memory: 0, control: 0 };
}

/** The category of an instruction whose operands mean nothing known. The data flow refines it. */
export function plainCategory({ form: { mnemonic }, operands }: Instruction): Category {
  if (mnemonic.includes('mul')) return 'multiply';
  if (/^(ld[ds]?|st[ds]?|e?lpm|push|pop)$/.test(mnemonic)) return 'memory';
  const arithmetic = /^(add|adc|sub|sbc|neg|com|lsr|ror|asr)$/.test(mnemonic);
  return arithmetic && operands[0] < POINTERS.X ? 'accumulate' : 'control';
}

/** One category for each instruction of a program, so that every cycle falls in exactly one. */
export class CategoryMap {
  private readonly byPc = new Map<number, Category>();

  constructor(private readonly program: Program) {}

  /** The first thing learnt about an instruction stands. */
  learn(pc: number, category: Category): void {
    if (!this.byPc.has(pc)) this.byPc.set(pc, category);
  }

  at(pc: number): Category {
    const instruction = this.program.instructionAt(pc);
    return this.byPc.get(pc) ?? (instruction ? plainCategory(instruction) : 'control');
  }

  total(cyclesAt: Uint32Array): CategoryCycles {
    const totals = noCycles();
    for (let pc = 0; pc < cyclesAt.length; pc++) {
      if (cyclesAt[pc] > 0) totals[this.at(pc)] += cyclesAt[pc];
    }
    return totals;
  }
}
