import { useMemo, useState, type ReactElement } from 'react';
import type { Overview } from '../../../lab/inspect/overview';
import { siteStack } from '../../../toolchain/image';
import { Pane } from '../../components/Pane';
import { Switch } from '../../components/Switch';
import type { Shown } from '../store';
import './code.css';
import { CodeRows } from './CodeRows';
import { expandedRows, listedAt, sourceRows, type CodeRow } from './rows';

const MODES = { expanded: 'Expanded', source: 'Source' };

/** The lines of a source file, or with no file the expanded instructions. */
function useRows(overview: Overview, file?: string): CodeRow[] {
  return useMemo(
    () => (file ? sourceRows(overview, file) : expandedRows(overview)),
    [overview, file],
  );
}

export function Listing({ shown: { overview, moment } }: { shown: Shown }): ReactElement {
  const [mode, setMode] = useState<keyof typeof MODES>('expanded');
  /** How many macro calls out from the instruction itself the source is shown. */
  const [level, setLevel] = useState(0);
  const present = listedAt(overview.listing, moment.address);
  const sites = siteStack(present.site);
  const shownLevel = Math.min(level, sites.length - 1);
  const { file, line } = sites[shownLevel];

  const rows = useRows(overview, mode === 'source' ? file : undefined);
  const index =
    mode === 'source' ? line - 1 : rows.findIndex((row) => row.address === present.address);
  return (
    <Pane
      title="Listing"
      className="fills"
      aside={<Switch label="Listing shows" choices={MODES} chosen={mode} onChoose={setMode} />}
    >
      {mode === 'source' && (
        <select
          className="level"
          aria-label="Macro call"
          value={shownLevel}
          onChange={(event) => setLevel(Number(event.target.value))}
        >
          {sites.map((site, depth) => (
            <option key={depth} value={depth}>
              {site.file}:{site.line}
              {site.expansion && `, in ${site.expansion.macro}`}
            </option>
          ))}
        </select>
      )}
      <CodeRows rows={rows} present={index} runCycles={overview.cycles} />
      <p className="note mnemonic">
        <b className="mono">{present.text.split(' ')[0]}</b> {present.summary}
      </p>
    </Pane>
  );
}
