import type { ReactElement } from 'react';

/** Text with its code between backticks. */
export function Ticked({ text }: { text: string }): ReactElement {
  return (
    <>
      {text.split('`').map((part, index) => (index % 2 ? <code key={index}>{part}</code> : part))}
    </>
  );
}
