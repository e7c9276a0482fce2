// avr-gcc's calling convention, for routines whose arguments are all pointers.
import type { Convention, Violation } from '../../machine/call';
import { mayClobber, unpreserved } from '../../machine/convention';
import type { ProcessorRun } from '../../machine/run';
import { POINTERS } from './instructions/operands';
import { INTERRUPT, pairFrom, REGISTERS } from './places';

const ZERO_REGISTER = REGISTERS[1];

function pairName(low: number): string {
  return Object.keys(POINTERS).find((name) => POINTERS[name] === low) ?? `r${low + 1}:r${low}`;
}

export const AVR_GCC: Convention = {
  rules: 'Keep r2 to r17, r28, r29 and the interrupt flag, and return with r1 zero.',
  preserved: [...REGISTERS.slice(2, 18), ...pairFrom(28)],
  interruptFlag: INTERRUPT,
  returned: REGISTERS[24],
  zero: ZERO_REGISTER,
  pointers: new Map(
    REGISTERS.filter(({ index }) => index > 0 && index % 2 === 0).map(({ index }) => [
      index,
      pairName(index),
    ]),
  ),
  argumentRegister: (position) => 24 - 2 * position,
  pointerFrom: pairFrom,
};

export function violationsOf(onReturn: ProcessorRun): Violation[] {
  const { onEntry, call } = onReturn;
  const violations = unpreserved(AVR_GCC.preserved, onReturn);
  if (onReturn.read(ZERO_REGISTER) !== 0 && !mayClobber(call, ZERO_REGISTER)) {
    violations.push({
      places: [ZERO_REGISTER],
      problems: ['r1 is not zero on return'],
      advice: 'r1 is not zero on return: clear it after the last mul.',
    });
  }
  if (onReturn.read(INTERRUPT) !== onEntry.read(INTERRUPT)) {
    const [before, after] = onReturn.read(INTERRUPT) ? ['off', 'on'] : ['on', 'off'];
    violations.push({
      places: [INTERRUPT],
      problems: ['the interrupt flag is changed'],
      advice:
        `The interrupt flag is changed: called with interrupts ${before}, it returns with them ${after}. ` +
        'Save SREG first, and restore it at the end.',
    });
  }
  return violations;
}
