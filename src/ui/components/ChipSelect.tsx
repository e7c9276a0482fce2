import type { ReactElement } from 'react';
import type { TargetInfo } from '../../machine/target';
import { TARGETS } from '../../targets';

interface Props {
  /** A target's id. Without one, the routines in question are on several. */
  readonly chosen?: string;
  readonly among?: readonly TargetInfo[];
  readonly onChoose: (id: string) => void;
}

export function chipCaption({ name, board }: TargetInfo): string {
  return board.name === name ? name : `${name} (${board.name.split(' ').at(-1)})`;
}

export function ChipSelect({ chosen = '', among = TARGETS, onChoose }: Props): ReactElement {
  return (
    <select aria-label="Chip" value={chosen} onChange={({ target }) => onChoose(target.value)}>
      {!among.some(({ id }) => id === chosen) && (
        <option value={chosen}>{chosen || 'Several chips'}</option>
      )}
      {among.map((chip) => (
        <option key={chip.id} value={chip.id}>
          {chipCaption(chip)}
        </option>
      ))}
    </select>
  );
}
