import type { ReactElement } from 'react';

interface Props {
  readonly label: string;
  readonly checked?: boolean;
  readonly onChange: (checked: boolean) => void;
}

export function Tick({ label, checked = false, onChange }: Props): ReactElement {
  return (
    <label>
      <input
        type="checkbox"
        checked={checked}
        onChange={({ target }) => onChange(target.checked)}
      />
      {label}
    </label>
  );
}
