import { useRef, useState, type ReactElement, type ReactNode } from 'react';
import { siteUrl } from '../pages';
import { Dialog } from './Dialog';
import { QrCode } from './QrCode';

interface Props {
  readonly fragment: string;
  readonly onClose: () => void;
  /** What the link holds, and any choices about it. */
  readonly children: ReactNode;
}

export function ShareDialog({ fragment, onClose, children }: Props): ReactElement {
  const url = siteUrl() + fragment;
  const field = useRef<HTMLInputElement>(null);
  const [said, say] = useState<{ url: string; text: string }>();
  async function copy(): Promise<void> {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(url);
      say({ url, text: 'Copied.' });
    } catch {
      say({
        url,
        text: 'The browser does not let this page copy. The link is selected: copy it yourself.',
      });
    }
  }
  const action = (
    <button type="button" className="primary" onClick={() => void copy()}>
      Copy link
    </button>
  );
  return (
    <Dialog title="Share" action={action} onClose={onClose}>
      {children}
      <QrCode url={url} />
      <input ref={field} className="mono" aria-label="Link" readOnly value={url} />
      <p className="note" role="status">
        {said?.url === url && said.text}
      </p>
    </Dialog>
  );
}
