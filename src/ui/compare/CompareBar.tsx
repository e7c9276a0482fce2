import { useState, type ReactElement } from 'react';
import { PRESETS } from '../../catalog/literature';
import { plural } from '../../formats/units';
import { TopBar, Verdict } from '../components/TopBar';
import { cancelComparison, presetOf, runPreset } from './running';
import { Export, Share } from './Sharing';
import { useCompare } from './store';

export function Outcome(): ReactElement {
  const { progress, comparison, reproduction } = useCompare();
  if (progress !== undefined) {
    return (
      <div className="outcome">
        <progress aria-label="Running" value={progress || undefined} />
        <span className="soft">{Math.floor(100 * progress)}%</span>
        <button onClick={cancelComparison}>Cancel</button>
      </div>
    );
  }
  if (!comparison) return <p className="outcome soft">Not run</p>;
  const { request, rows } = comparison;
  const wrong = rows.reduce((sum, { wrongSamples }) => sum + wrongSamples, 0);
  return (
    <p className="outcome">
      <span className="wide-only">{plural(request.samples * rows.length, 'run')}</span>
      {reproduction && (
        <Verdict good={reproduction.reproduced}>
          {reproduction.reproduced ? 'Reproduced' : 'Differs'}
        </Verdict>
      )}
      <Verdict good={wrong === 0}>{wrong === 0 ? 'All match BigInt' : `${wrong} wrong`}</Verdict>
    </p>
  );
}

export function CompareBar(): ReactElement {
  const comparison = useCompare((state) => state.comparison);
  const [open, setOpen] = useState<'share' | 'export'>();
  const close = (): void => setOpen(undefined);
  function choose(id: string): void {
    const preset = presetOf({ preset: id });
    useCompare.setState({ notice: undefined });
    if (preset) void runPreset(preset);
  }
  return (
    <TopBar>
      <select
        aria-label="Ready-made comparison"
        value={(comparison && presetOf(comparison.request)?.id) ?? ''}
        onChange={({ target }) => choose(target.value)}
      >
        <option value="" disabled>
          Ready-made comparisons
        </option>
        {PRESETS.map(({ id, title }) => (
          <option key={id} value={id}>
            {title}
          </option>
        ))}
      </select>
      <Outcome />
      <div className="actions">
        <button disabled={!comparison} onClick={() => setOpen('share')}>
          Share…
        </button>
        <button disabled={!comparison} onClick={() => setOpen('export')}>
          Export…
        </button>
      </div>
      {comparison && open === 'share' && <Share comparison={comparison} onClose={close} />}
      {comparison && open === 'export' && <Export comparison={comparison} onClose={close} />}
    </TopBar>
  );
}
