// What each call in a run computes, and where its arguments lie.
import { symbolOf, type Routine, type Signature, type ValueType } from '../../catalog/types';
import type { Memory, Place } from '../../machine/operations';
import { bytesAt, joinedValue, type ProcessorState } from '../../machine/run';
import type { Span } from './call-tree';
import type { Recording } from './recording';

export interface Argument {
  readonly name: string;
  readonly type: ValueType;
  readonly output: boolean;
  /** The registers that pointed at it on entry, if any did. */
  readonly pointer: readonly Place[];
  readonly memory: Memory;
  readonly address: number;
}

export function bytesOf({ memory, address, type }: Argument, state: ProcessorState): Uint8Array {
  return bytesAt(state, memory, address, type.bytes);
}

export class Signatures {
  private readonly bySymbol = new Map<string, Signature>();

  constructor(
    private readonly recording: Recording,
    private readonly root: Routine,
    callees: readonly Routine[] = [],
  ) {
    for (const routine of callees) this.bySymbol.set(symbolOf(routine), routine);
    for (const entry of Object.entries(root.subroutines ?? {})) this.bySymbol.set(...entry);
  }

  of(span: Span): Signature | undefined {
    return span.entry === this.recording.spans[0].entry
      ? this.root
      : this.bySymbol.get(this.recording.nameOf(span));
  }

  /** Empty for a subroutine that the catalog does not describe. */
  argumentsOf(span: Span): Argument[] {
    const signature = this.of(span);
    if (!signature) return [];
    const { outputs, inputs } = signature.operation;
    const machine = this.recording.replay(span.start);
    const { convention, isa } = machine.program;
    const { fixed } = signature;
    const registers =
      signature === this.root ? machine.call.calling?.pointers : signature.registers;
    const memory =
      isa.memories.find(({ name }) => name === fixed?.memory) ?? machine.regions[0].memory;
    return Object.entries({ ...outputs, ...inputs }).map(([name, type], position) => {
      // Only the routine itself takes one whose length varies.
      const sized = type.isVariable ? { ...type, bytes: machine.regions[position].size } : type;
      const argument = { name, type: sized, output: name in outputs, memory };
      if (fixed) return { ...argument, pointer: [], address: fixed.addresses[position] };
      const register = registers?.[position] ?? convention.argumentRegister(position);
      const pointer = convention.pointerFrom(register);
      return { ...argument, pointer, address: joinedValue(machine, pointer) };
    });
  }
}
