import type { ReactElement } from 'react';

/** Follows the name of a routine that has a proof. */
export function ProvedMark(): ReactElement {
  return (
    <span className="proved-mark" title="Proved right for all inputs.">
      proved
    </span>
  );
}
