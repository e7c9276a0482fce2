import type { ReactElement } from 'react';
import { callingNote } from '../../catalog/types';

/** Follows the name of a routine that C could not call. */
export function CallingMark({ flags }: { flags: string }): ReactElement {
  return (
    <span className="caveat-mark" title={callingNote(flags)}>
      own ABI
    </span>
  );
}
