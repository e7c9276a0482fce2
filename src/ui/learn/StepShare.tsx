import { useState, type ReactElement } from 'react';
import { writeEmbedLink } from '../../formats/lesson-link';
import { ShareDialog } from '../components/ShareDialog';
import { siteUrl } from '../pages';

interface Props {
  readonly fragment: string;
  readonly panes: readonly string[];
  readonly onClose: () => void;
}

export function StepShare({ fragment, panes, onClose }: Props): ReactElement {
  const [pane, setPane] = useState(panes[0]);
  const address = (siteUrl() + writeEmbedLink({ pane, of: fragment })).replaceAll('&', '&amp;');
  return (
    <ShareDialog fragment={fragment} onClose={onClose}>
      <div className="toolbar">
        <label className="text-field">
          To embed the pane
          <select value={pane} onChange={({ target }) => setPane(target.value)}>
            {panes.map((name) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        </label>
        <input
          className="mono"
          style={{ flex: 1 }}
          aria-label="HTML to embed"
          readOnly
          value={`<iframe src="${address}" title="Carrylab" width="720" height="480"></iframe>`}
          onFocus={({ target }) => target.select()}
        />
      </div>
    </ShareDialog>
  );
}
