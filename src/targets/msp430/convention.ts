// The MSP430 EABI's calling convention, for routines whose arguments are all pointers.
import type { Convention, Violation } from '../../machine/call';
import { unpreserved } from '../../machine/convention';
import type { ProcessorRun } from '../../machine/run';
import { INTERRUPTS, PLACES, registerPlace, REGISTERS } from './places';

const FIRST_ARGUMENT = registerPlace(12);

export const EABI: Convention = {
  rules: 'Keep r4 to r10 and the interrupt flag.',
  preserved: [4, 5, 6, 7, 8, 9, 10].map(registerPlace),
  interruptFlag: INTERRUPTS,
  returned: FIRST_ARGUMENT,
  pointers: new Map(REGISTERS.map(({ index, name }) => [index, name])),
  argumentRegister: (position) => FIRST_ARGUMENT.index + position,
  pointerFrom: (register) => [PLACES[register]],
};

export function violationsOf(onReturn: ProcessorRun): Violation[] {
  const { onEntry } = onReturn;
  const violations = unpreserved(EABI.preserved, onReturn);
  if (onReturn.read(INTERRUPTS) === onEntry.read(INTERRUPTS)) return violations;
  const [before, after] = onReturn.read(INTERRUPTS) ? ['off', 'on'] : ['on', 'off'];
  const advice =
    `The interrupt flag is changed: called with interrupts ${before}, it returns with them ${after}. ` +
    'Push sr first, and pop it at the end.';
  return [
    ...violations,
    { places: [INTERRUPTS], problems: ['the interrupt flag is changed'], advice },
  ];
}
