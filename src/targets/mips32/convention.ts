// The o32 calling convention, for routines whose arguments are all pointers.
import { listOf } from '../../formats/units';
import type { Convention, Violation } from '../../machine/call';
import { unpreserved } from '../../machine/convention';
import type { ProcessorRun } from '../../machine/run';
import { register, REGISTERS, STACK_POINTER } from './places';

/** A caller leaves this much above the stack pointer, for the callee to keep $a0 to $a3 in. */
export const HOME_BYTES = 16;

export const O32: Convention = {
  rules: 'Keep $s0 to $s7, $gp, $sp and $fp, leave $k0 and $k1 alone, and return by jr $ra.',
  preserved: 's0 s1 s2 s3 s4 s5 s6 s7 k0 k1 gp sp fp'.split(' ').map(register),
  returned: register('v0'),
  zero: register('zero'),
  isZeroFixed: true,
  pointers: new Map(
    REGISTERS.filter(({ index, addressing }) => index > 0 && !addressing).map(({ index, name }) => [
      index,
      name,
    ]),
  ),
  argumentRegister: (position) => register('a0').index + position,
  pointerFrom: (number) => [REGISTERS[number]],
};

const FOR_INTERRUPTS = [register('k0'), register('k1')];

export function violationsOf(finished: ProcessorRun): Violation[] {
  const saved = O32.preserved.filter((each) => ![STACK_POINTER, ...FOR_INTERRUPTS].includes(each));
  const remedies = [
    [saved, 'save with sw at the start, and restore with lw at the end'],
    [[STACK_POINTER], 'add back all that was taken from it'],
    [FOR_INTERRUPTS, 'interrupt handlers may change $k0 and $k1 at any time, so use others'],
  ] as const;
  return remedies.flatMap(([preserved, remedy]) =>
    unpreserved(preserved, finished).map((violation) => {
      const names = violation.places.map(({ name }) => name);
      const are = names.length > 1 ? 'are' : 'is';
      return { ...violation, advice: `${listOf(names)} ${are} not preserved: ${remedy}.` };
    }),
  );
}
