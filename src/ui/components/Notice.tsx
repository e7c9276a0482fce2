import type { ReactElement } from 'react';

export function Notice({
  text,
  onDismiss,
}: {
  text?: string;
  onDismiss: () => void;
}): ReactElement {
  return (
    <div role="alert">
      {text && (
        <p className="notice">
          {text}
          <button onClick={onDismiss}>Dismiss</button>
        </p>
      )}
    </div>
  );
}
