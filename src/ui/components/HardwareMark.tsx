import type { ReactElement } from 'react';

/** Follows the name of a routine that a stock chip cannot run. */
export function HardwareMark({ name }: { name: string }): ReactElement {
  return (
    <span className="hardware-mark" title={`Needs ${name}, which a stock ATmega128 lacks`}>
      +hardware
    </span>
  );
}
