import { useState, type ReactElement } from 'react';
import { CATALOG } from '../../../catalog';
import { Dialog } from '../../components/Dialog';
import { ask } from '../../lab-client';

async function download(ids: readonly string[]): Promise<void> {
  const [files, { zipSync, strToU8 }] = await Promise.all([
    ask((lab) => lab.export(ids)),
    import('fflate'),
  ]);
  const zip = zipSync(
    Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])),
  );
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([zip.slice()], { type: 'application/zip' }));
  link.download = 'carrylab.zip';
  link.click();
  URL.revokeObjectURL(link.href);
}

export function ExportDialog({
  first,
  onClose,
}: {
  first: string;
  onClose: () => void;
}): ReactElement {
  const [chosen, choose] = useState<readonly string[]>([first]);
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState('');
  function start(): void {
    setBusy(true);
    setProblem('');
    download(chosen).then(onClose, (error: Error) => {
      setBusy(false);
      setProblem(error.message);
    });
  }
  const action = (
    <button
      type="button"
      className="primary"
      disabled={busy || chosen.length === 0}
      onClick={start}
    >
      {busy ? 'Measuring…' : 'Download'}
    </button>
  );
  return (
    <Dialog title="Export for firmware" action={action} onClose={onClose}>
      <p className="soft">
        One assembly file for avr-gcc, with a C header, an example and an Intel HEX image.
      </p>
      <ul className="export-list mono">
        {CATALOG.map(({ id }) => (
          <li key={id}>
            <label>
              <input
                type="checkbox"
                checked={chosen.includes(id)}
                onChange={({ target }) =>
                  choose(target.checked ? [...chosen, id] : chosen.filter((each) => each !== id))
                }
              />
              {id}
            </label>
          </li>
        ))}
      </ul>
      <p className="bad" role="alert">
        {problem}
      </p>
    </Dialog>
  );
}
