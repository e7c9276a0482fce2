import type { ReactElement } from 'react';
import { OPERATION_IDS } from '../../catalog';
import { OPERATION_KEYS, partOf } from '../../formats/declaration';
import { claim } from './changing';
import { useEdit } from './store';

const ANOTHER = 'Another size or modulus…';

export function OperationSelect({ label, as }: { label: string; as: string }): ReactElement {
  const isAssigned = useEdit(({ work }) => work?.rules !== undefined);
  function choose(chosen: string): void {
    if (chosen === ANOTHER) useEdit.setState({ dialog: 'declaration' });
    else claim(partOf({ as: chosen }, OPERATION_KEYS));
  }
  return (
    <select
      className="mono"
      aria-label={label}
      title={
        isAssigned
          ? 'The operation that the assignment asks for'
          : 'The operation that the code claims to compute'
      }
      disabled={isAssigned}
      value={as}
      onChange={({ target }) => choose(target.value)}
    >
      {[...new Set([ANOTHER, ...OPERATION_IDS, as])].map((id) => (
        <option key={id}>{id}</option>
      ))}
    </select>
  );
}
