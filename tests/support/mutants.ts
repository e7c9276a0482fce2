// Ways to spoil a routine by changing one word of its image.
import { carryUse } from '../../src/analysis/blame/carry-use';
import { Recording } from '../../src/analysis/replay/recording';
import { randomInputs } from '../../src/catalog/cases';
import { inspect } from '../../src/lab/inspect/inspection';
import { invoke } from '../../src/lab/invoke';
import type { Build } from '../../src/lab/library';
import type { Lifted } from '../../src/machine/operations';
import { Random } from '../../src/math/random';
import type { Decoded } from '../../src/targets/avr/decoded';
import { Watch } from '../../src/targets/avr/simulator/flash';
import { AvrProgram } from '../../src/targets/avr/simulator/machine';

export interface Mutant {
  readonly pc: number;
  readonly word: number;
  /** The instruction ignores the carry flag, or it is gone, or one of its operands is another. */
  readonly change: 'deaf' | 'removed' | 'register' | 'offset' | 'constant';
}

const NOP = 0;
/** The one bit by which adc, sbc and sbci differ from add, sub and subi. */
const WITH_CARRY = 0x1000;

/** The data flow of a run on random inputs. */
function flowOf(build: Build) {
  const { operation } = build.routine;
  const inputs = randomInputs(operation, new Random('flow'));
  const recording = new Recording(invoke(build, inputs));
  recording.record(Infinity);
  return inspect(build, recording).traces.of(recording.spans[0]).trace;
}

/**
 * Anything that reads the carry flag is removed in turn, which takes in every fix-up with a zero
 * register, every parking and every rotation. So is each instruction that the data flow finds to be
 * spent on carries, such as the masking and the re-entry of a parked one.
 */
export function mutantsOf(build: Build): Mutant[] {
  const program = build.program as AvrProgram;
  const { steps } = flowOf(build);
  const onCarries = new Set(steps.filter((s) => s.category === 'carry').map(({ pc }) => pc));
  return [...new Set(steps.map(({ pc }) => pc))].flatMap((pc): Mutant[] => {
    const { mnemonic } = program.instructionAt(pc)!.form;
    const mutants: Mutant[] = [];
    if (/^(adc|sbci?)$/.test(mnemonic))
      mutants.push({ pc, word: program.words[pc / 2] ^ WITH_CARRY, change: 'deaf' });
    if (carryUse(program, pc).taker || onCarries.has(pc) || /^[la]sr$/.test(mnemonic))
      mutants.push({ pc, word: NOP, change: 'removed' });
    return mutants;
  });
}

/** Each change of one bit that leaves the same instruction, with another operand. */
export function operandMutantsOf(build: Build): Mutant[] {
  const { words, isa, image } = build.program as AvrProgram;
  const decoded = (word: number) => isa.decode(new Uint8Array(Uint16Array.of(word, 0).buffer), 0);
  return [...new Set(flowOf(build).steps.map(({ pc }) => pc))].flatMap((pc) => {
    const { form, operands } = isa.decode(image.bytes, pc)!;
    return Array.from({ length: 16 }, (_, bit) => words[pc / 2] ^ (1 << bit)).flatMap(
      (word): Mutant[] => {
        const other = decoded(word);
        if (other?.form !== form || other.size > 2 || /^(br|rjmp|rcall)/.test(form.mnemonic))
          return [];
        const kind = form.operands[operands.findIndex((each, at) => each !== other.operands[at])];
        const change = kind.includes('+q')
          ? 'offset'
          : kind.startsWith('imm')
            ? 'constant'
            : 'register';
        return [{ pc, word, change }];
      },
    );
  });
}

/** One program that becomes each mutant in turn, as decoding a whole image anew is slow. */
export class MutableProgram extends AvrProgram {
  private changed?: { pc: number; original: number; instruction: Decoded; lifted: Lifted };

  constructor({ chip, isa, image }: AvrProgram) {
    super(chip, isa, image);
  }

  become({ pc, word }: Mutant): void {
    if (this.changed) this.rewrite(this.changed.pc, this.changed.original);
    const original = this.words[pc / 2];
    this.rewrite(pc, word);
    const instruction = this.isa.decode(new Uint8Array(this.words.buffer), pc)!;
    this.changed = { pc, original, instruction, lifted: this.isa.lift(instruction) };
  }

  override instructionAt(pc: number) {
    return pc === this.changed?.pc ? this.changed.instruction : super.instructionAt(pc);
  }

  override liftedAt(pc: number) {
    return pc === this.changed?.pc ? this.changed.lifted : super.liftedAt(pc);
  }

  private rewrite(pc: number, word: number): void {
    this.words[pc / 2] = word;
    // How an instruction is run depends on the one after it too.
    this.watches.fill(Watch.Undecoded, Math.max(0, pc / 2 - 1), pc / 2 + 1);
  }
}
