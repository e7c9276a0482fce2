import { useId, type ReactElement } from 'react';

interface Props {
  readonly label: string;
  readonly value: string;
  readonly problem?: string;
  /** In characters. Without it, the field takes the room there is. */
  readonly width?: number;
  readonly example?: string;
  readonly onChange: (text: string) => void;
}

/**
 * A one-line field. `problem` marks it as invalid; the caller shows the message, where it has room.
 */
export function TextField({
  label,
  value,
  problem,
  width,
  example,
  onChange,
}: Props): ReactElement {
  const id = useId();
  return (
    <span className="text-field" style={{ flex: width ? undefined : 1 }}>
      <label htmlFor={id}>{label}</label>
      <input
        id={id}
        value={value}
        style={width ? { width: `${width + 2}ch` } : { flex: 1 }}
        placeholder={example}
        spellCheck={false}
        autoCapitalize="off"
        aria-invalid={problem !== undefined}
        onChange={({ target }) => onChange(target.value)}
      />
    </span>
  );
}
