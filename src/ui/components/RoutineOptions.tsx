import type { ReactElement } from 'react';
import { OPERATION_IDS, variantsOf } from '../../catalog';

/** The whole catalog, for a select. */
export function RoutineOptions(): ReactElement[] {
  return OPERATION_IDS.map((group) => (
    <optgroup key={group} label={group}>
      {variantsOf(group).map(({ id, hardware }) => (
        <option key={id} value={id}>
          {id}
          {hardware && ' +hardware'}
        </option>
      ))}
    </optgroup>
  ));
}
