import { useEffect, useRef, type ReactElement, type ReactNode } from 'react';
import './Dialog.css';

interface Props {
  readonly title: string;
  /** A button to stand beside Close. */
  readonly action?: ReactNode;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

/** Modal for as long as it is rendered. */
export function Dialog({ title, action, onClose, children }: Props): ReactElement {
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => {
    dialog.current?.showModal();
  }, []);
  return (
    <dialog ref={dialog} aria-label={title} onClose={onClose}>
      <h2>{title}</h2>
      {children}
      <form method="dialog">
        {action}
        <button>Close</button>
      </form>
    </dialog>
  );
}
