import { useState, type ReactElement } from 'react';
import { findRoutine } from '../../catalog';
import { attempt, InputError } from '../../formats/input-error';
import { packWork } from '../../formats/work';
import { linkTo, type Comparison } from '../../lab/compare';
import { DOCUMENTS } from '../../lab/compare/documents';
import { WRONG } from '../../lab/compare/method';
import { checkedText } from '../../lab/compare/request';
import { sampleInputs } from '../../lab/compare/samples';
import { Dialog } from '../components/Dialog';
import { download } from '../components/download';
import { ShareDialog } from '../components/ShareDialog';
import { TextField } from '../components/TextField';
import { downloadProfile } from '../profile';
import { siteUrl } from '../pages';
import { labelOf } from './form';
import { PLOTS, plotsFor } from './plots';
import { toSvgFile } from './plots/svg-file';
import { shownRows } from './rows';
import { amend } from './running';
import { useCompare } from './store';

interface Props {
  readonly comparison: Comparison;
  readonly onClose: () => void;
}

function LabelField(): ReactElement {
  const text = useCompare(({ form }) => labelOf(form));
  const checked = attempt(() => checkedText(text));
  const problem = checked instanceof InputError ? checked.message : undefined;
  return (
    <div className="toolbar">
      <TextField
        label="Label"
        value={text}
        problem={problem}
        onChange={(label) => amend({ label })}
      />
      {problem && (
        <span className="bad" role="alert">
          {problem}
        </span>
      )}
    </div>
  );
}

export function Share({ comparison, onClose }: Props): ReactElement {
  return (
    <ShareDialog fragment={linkTo(comparison)} onClose={onClose}>
      <p className="soft">
        The link holds the request and, after a run, each binary's hash and the figures. Opening it
        runs everything again, and says whether the figures are the same.
      </p>
      <LabelField />
    </ShareDialog>
  );
}

export function Export({ comparison, onClose }: Props): ReactElement {
  const rows = shownRows(
    comparison,
    useCompare((state) => state.sort),
  );
  const order = rows.map(({ id }) => id);
  const [profiled, setProfiled] = useState(order[0]);
  const [problem, setProblem] = useState('');
  const { seed, own } = comparison.request;
  function profile(): void {
    const inputs = sampleInputs(findRoutine(profiled), seed, 0).texts;
    downloadProfile(
      { id: profiled, code: own?.[profiled] && packWork(own[profiled]), inputs },
      `sample 0 of the seed "${seed}"`,
    ).catch((error: Error) => setProblem(error.message));
  }
  return (
    <Dialog title="Export" onClose={onClose}>
      <p className="soft">
        Each file states the version, the hashes, the seed and what was counted. Rows come in the
        table's order.
      </p>
      <LabelField />
      <div className="toolbar" role="group" aria-label="The table">
        <b>The table</b>
        {Object.values(DOCUMENTS).map((format) => (
          <button
            key={format.title}
            onClick={() =>
              download(`carrylab.${format.extension}`, format.write(comparison, siteUrl(), order))
            }
          >
            {format.title}
          </button>
        ))}
      </div>
      <div className="toolbar" role="group" aria-label="A plot as SVG">
        <b>A plot as SVG</b>
        {plotsFor(rows).map((name) => (
          <button
            key={name}
            disabled={!rows.some(({ verified }) => verified)}
            onClick={() =>
              download(
                `carrylab-${name}.svg`,
                toSvgFile(name, comparison, rows, useCompare.getState().figure),
              )
            }
          >
            {PLOTS[name].tab}
          </button>
        ))}
      </div>
      <div className="toolbar" role="group" aria-label="One run">
        <b>One run</b>
        <select
          className="mono"
          aria-label="Routine to profile"
          value={profiled}
          onChange={({ target }) => setProfiled(target.value)}
        >
          {rows.map(({ id, verified }) => (
            <option key={id} value={id}>
              {verified ? id : `${id} (${WRONG})`}
            </option>
          ))}
        </select>
        <button onClick={profile}>Profile for speedscope</button>
      </div>
      <p className="bad" role="alert">
        {problem}
      </p>
    </Dialog>
  );
}
