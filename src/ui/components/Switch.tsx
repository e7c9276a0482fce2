import type { ReactElement } from 'react';

interface Props<Choice extends string> {
  readonly label: string;
  /** Each choice with its caption. */
  readonly choices: Readonly<Record<Choice, string>>;
  readonly chosen: Choice;
  readonly onChoose: (choice: Choice) => void;
}

export function Switch<Choice extends string>({
  label,
  choices,
  chosen,
  onChoose,
}: Props<Choice>): ReactElement {
  return (
    <div className="switch" role="group" aria-label={label}>
      {(Object.keys(choices) as Choice[]).map((choice) => (
        <button key={choice} aria-pressed={choice === chosen} onClick={() => onChoose(choice)}>
          {choices[choice]}
        </button>
      ))}
    </div>
  );
}
